import { expect, test } from 'vitest';
import { LINE_LIMIT, LineSplitter } from './lines.ts';

function split(chunks: readonly (string | Uint8Array)[]) {
  const heard: string[] = [];
  const splitter = new LineSplitter({
    line: (text) => heard.push(text),
    overflow: (head) => heard.push(`too long: ${head[0]}`),
  });
  for (const chunk of chunks) splitter.push(chunk);
  splitter.flush();
  return heard;
}

test('lines are whole wherever the bytes are cut, even inside a character', () => {
  const bytes = new TextEncoder().encode('\ufeffusi\r\n\n  id name 将棋 \nlast');
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(split([bytes.slice(0, cut), bytes.slice(cut)])).toEqual(['usi', 'id name 将棋', 'last']);
  }
});

test('a line past the limit is reported once, and the next is read', () => {
  const long = 'x'.repeat(LINE_LIMIT);
  expect(split([`${long}\n`])).toEqual([long]);
  expect(split([long, long, `${long}\nisready\n`])).toEqual(['too long: x', 'isready']);
});
