// Whatever an engine does, the runner ends the game, says why, and leaves no process behind.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkPlan, runLeague, summariseMatch } from '@plyforge/arena';
import { expect, test } from 'vitest';
import { mock, pidsIn, running, scratch } from './mocks.ts';

/** The first engine has the first move. Only its clock is short, so that load cannot make the other lose. */
function play(first: string[], tc: string, more: object = {}) {
  const engines = [
    { command: first, protocol: 'uci', tc },
    { command: mock('sound'), protocol: 'uci' },
  ];
  return runLeague(
    checkPlan({ game: 'chess', engines, games: 1, tc: '600', margin: 0, timeout: 60, openings: { plies: 0 }, ...more }),
  );
}

test.concurrent.each([
  ['illegal', '600', 'illegal move', 'played the illegal move "e2e5"'],
  ['empty', '600', 'illegal move', 'gave no move'],
  ['boastful', '600', 'false claim', 'claimed a win'],
  ['chatter', '600', 'flood', 'flooded its output'],
  ['endless', '600', 'flood', 'more than 1 MB'],
  ['silent', '0.1', 'stall', 'gave no move in 100 ms'],
  ['silent', 'depth=1', 'stall', 'gave no move in 200 ms'],
])('a %s engine at %s loses by %s', async (habit, tc, reason, message) => {
  const { results } = await play(mock(habit), tc, { moveTimeout: 0.2 });
  expect(results).toMatchObject([
    { result: '0-1', reason, fault: { side: 0, message: expect.stringContaining(message) } },
  ]);
});

test('overrunning a fixed time loses', async () => {
  expect((await play(mock('slow'), 'time=0.1')).results).toMatchObject([{ result: '0-1', reason: 'time forfeit' }]);
});

test('an engine that is alive but never ready has stalled, not crashed', async () => {
  const { results } = await play(mock('unready'), '600', { timeout: 5 });
  expect(results).toMatchObject([
    { result: '0-1', reason: 'stall', fault: { message: expect.stringContaining('isready') } },
  ]);
});

test('an engine that crashes loses, and is started again for the next game', async () => {
  const pids = join(await scratch(), 'pids');
  const league = await play(mock('crash', 'Crash', pids), '600', { games: 2 });
  expect(summariseMatch(league)).toMatchObject({
    wins: 0,
    draws: 0,
    losses: 2,
    faults: 2,
    played: { losses: 0 },
    balance: { games: 0 },
  });
  expect(league.results[1].fault).toEqual({
    side: 1,
    kind: 'crash',
    message: 'exited with code 3, saying "out of cheese"',
  });
  expect(await pidsIn(pids)).toHaveLength(2);
});

test.each([
  ['4k3/8/8/8/8/8/8/4K2R w - - 0 1', '1/2-1/2'],
  ['1n2k3/8/8/8/8/8/7P/4K3 w - - 0 1', '0-1'],
])('a flag fall in %s is %s', async (fen, result) => {
  const file = join(await scratch(), 'book.epd');
  await writeFile(file, fen);
  expect((await play(mock('slow'), '0.05', { openings: { file } })).results).toMatchObject([
    { result, fault: { side: 0 } },
  ]);
});

test('an engine that will not end is killed, with what it started', async () => {
  const pids = join(await scratch(), 'pids');
  await play(mock('stubborn', 'Stubborn', pids), '0.05');
  const started = await pidsIn(pids);
  expect(started).toHaveLength(2);
  await expect.poll(() => running(started), { timeout: 30_000 }).toEqual([]);
});

test.each([
  [['no-such-engine; true'], /cannot start "no-such-engine; true": there is no such program/],
  [[process.execPath, '-e', 'process.exit(4)'], /cannot start .*exited with code 4/],
])('%j is reported before any game', async (command, message) => {
  await expect(play(command, '600')).rejects.toThrow(message);
});
