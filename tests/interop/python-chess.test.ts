// python-chess as the client: the strictest in common use.

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { binaryOf, PLYFORGE } from '../support/commands.ts';
import { run } from '../support/run.ts';
import { describeWith } from './programs.ts';

const SCRIPT = fileURLToPath(new URL('python-chess.py', import.meta.url));

/** An XBoard engine gets two seconds for its first line, which Node itself may overstep on a busy machine. */
const SLOW_START = { retry: { count: 2, condition: /Timeout during initialization/ } };

async function drive(python: string, protocol: string, command: readonly string[]) {
  const { code, stdout, stderr } = await run([python, SCRIPT, protocol, ...command]);
  // python-chess logs whatever it finds amiss but can live with.
  expect(stderr, stderr).toBe('');
  expect(code).toBe(0);
  const seen = JSON.parse(stdout);
  expect(seen).toMatchObject({ mate: [2, 'c4f7'], only: 'h2h4', chess960: 'b1a1', pondered: 8 });
  expect(seen.plies).toBeGreaterThanOrEqual(4);
  expect(seen.depth).toBeGreaterThanOrEqual(4);
  expect(seen.limited).toHaveLength(4);
  return seen;
}

describeWith('python-chess', ['python-chess'], (python) => {
  test('plays and analyses through popen_uci', async () => {
    const { name, lines } = await drive(python, 'uci', binaryOf('chess'));
    expect(name).toMatch(/^Plyforge/);
    expect(new Set(lines).size).toBe(3);
  });

  test('plays and analyses through popen_xboard', SLOW_START, async () => {
    expect((await drive(python, 'xboard', binaryOf('chess'))).name).toMatch(/^Plyforge/);
  });
});

describeWith('python-chess and adapt', ['python-chess', 'stockfish'], (python, stockfish) => {
  test('drives Stockfish as an XBoard engine', SLOW_START, async () => {
    const { name } = await drive(python, 'xboard', [...PLYFORGE, 'adapt', 'chess', '--engine', stockfish]);
    expect(name).toMatch(/^Stockfish/);
  });
});
