// The examples in the README of `@plyforge/protocol`.

import { execFileSync } from 'node:child_process';
import { connect } from '@plyforge/protocol';
import { Game } from '@plyforge/shogi';
import { game } from '@plyforge/shogi/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { scriptsOf } from '../support/pages.ts';
import { describeWith } from './programs.ts';

const [driver, server] = scriptsOf('packages/protocol/README.md').map((code) => [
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
