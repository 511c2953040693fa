// The examples in the README of `@plyforge/protocol`.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { connect } from '@plyforge/protocol';
import { Game } from '@plyforge/shogi';
import { game } from '@plyforge/shogi/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { describeWith } from './programs.ts';

const readme = readFileSync(new URL('../../packages/protocol/README.md', import.meta.url), 'utf8');
const [driver, server] = Array.from(readme.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => [
  '--input-type=module',
  '--eval',
  code,
]);

describeWith('the example that drives an engine', ['stockfish'], () => {
  test('prints a reply of Black, and an analysis', () => {
    const lines = execFileSync(process.execPath, driver, { encoding: 'utf8' }).split('\n');
    expect(lines[0]).toMatch(/^[a-h][78][a-h][56] \{ cp: -?\d+ \}$/);
    expect(lines.filter((line) => line.startsWith('12 '))).toHaveLength(1);
  });
});

test('the example that serves an engine plays a legal move', async () => {
  const engine = await connect([process.execPath, ...server], { game });
  onTestFinished(() => engine.close());
  const { move } = await engine.search({}, { depth: 1 });
  expect([engine.name, new Game().moves().map(String)]).toEqual(['Random', expect.arrayContaining([move])]);
});
