// The clients, against the servers of the real binaries and against mocks.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { game as chess } from '@plyforge/chess/protocol';
import { connect } from '@plyforge/protocol';
import { game as shogi } from '@plyforge/shogi/protocol';
import { game as xiangqi } from '@plyforge/xiangqi/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { binaryOf, commandLine, PLYFORGE } from '../support/commands.ts';
import { run } from '../support/run.ts';
import { mock, scratch } from './mocks.ts';

async function open(command: readonly string[], options = {}) {
  const engine = await connect(command, { timeout: 60_000, ...options });
  onTestFinished(() => engine.close());
  return engine;
}

/** Each game, and for some a position with its only mate in one. */
const MATES = {
  chess: [chess, '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'a1a8'],
  shogi: [shogi, '4k4/9/4P4/9/9/9/9/9/4K4 b G 1', 'G*5b'],
  xiangqi: [xiangqi],
};

test.each([
  ['chess', 'uci'],
  ['shogi', 'usi'],
  ['xiangqi', 'ucci'],
  ['shogi', 'xboard'],
])('%s over %s: limits, chosen moves, analysis and pondering', async (name, protocol) => {
  const [game, start, mate] = MATES[name];
  const engine = await open(binaryOf(name), { game, protocol, options: { Hash: 1 } });
  const [first, second, ...others] = game.board().moves();

  expect((await engine.search({}, { depth: 2, searchMoves: [first] })).move).toBe(first);
  expect((await engine.search({}, { nodes: 300, banMoves: [first, ...others] })).move).toBe(second);
  expect(await engine.search({}, { depth: 1, searchMoves: [first], banMoves: [first] })).toEqual({});
  await expect(engine.search({ moves: [first, first] }, { depth: 1 })).rejects.toThrow('illegal move');

  const analysis = engine.search({});
  for await (const { depth } of analysis) if (depth >= 2) break;
  expect(game.board().moves()).toContain((await analysis).move);

  const pondering = engine.search({ moves: [first] }, { ponder: true, clock: { remaining: 200 } });
  pondering.ponderHit();
  expect(game.board().after(first).moves()).toContain((await pondering).move);

  if (mate) expect(await engine.findMate({ start })).toEqual({ status: 'mate', moves: [mate] });
  if (protocol === 'usi') expect(await engine.findMate({})).toEqual({ status: 'none' });
  if (protocol === 'uci') expect((await engine.search({}, { depth: 2, multiPv: 3 })).lines).toHaveLength(3);

  await engine.close();
  await expect(engine.newGame()).rejects.toThrow('closed');
});

test('without a game or a protocol, an engine is detected and its text passes as it is', async () => {
  const engine = await open(mock('sound', 'Mock 1.0'));
  expect([engine.name, engine.protocol]).toEqual(['Mock 1.0', 'uci']);
  expect(await engine.search({ moves: ['e2e4'] }, { depth: 1 })).toMatchObject({ move: 'a7a5', score: { cp: 7 } });
});

test('a program that says nothing, and an option that is not there, keep an engine from starting', async () => {
  await expect(connect(mock('mute'), { timeout: 300 })).rejects.toMatchObject({
    kind: 'cannot start',
    message: expect.stringContaining('did not answer'),
  });
  await expect(open(mock('sound'), { options: { Elo: 9 } })).rejects.toThrow(
    'unknown option "Elo": the engine has Hash',
  );
});

test('adapt serves a UCI engine over XBoard, and logs both dialogues', async () => {
  const log = join(await scratch(), 'log');
  const adapter = [...PLYFORGE, 'adapt', 'chess', '--engine', commandLine(mock('sound')), '-xboard', '--debug', log];
  const engine = await open(adapter, { game: chess, protocol: 'xboard' });
  expect((await engine.search({ moves: ['e2e4'] }, { depth: 1 })).move).toBe('a7a5');
  expect(await readFile(log, 'utf8')).toMatch(
    /\d > usermove e2e4\n[\s\S]*\d engine > position startpos moves e2e4\n[\s\S]*\d < move a7a5\n/,
  );
});

test('a binary exits when its input closes in mid-search, and refuses an unknown flag', async () => {
  const { code, stdout } = await run(binaryOf('chess'), { input: 'uci\r\ngo infinite\r\n' });
  expect([code, stdout]).toEqual([0, expect.stringContaining('uciok')]);
  expect(await run([...binaryOf('chess'), '-fast'])).toMatchObject({
    code: 2,
    stderr: 'error: unknown argument "-fast"\n',
  });
});

test('a generated game teaches XBoard its board and pieces', async () => {
  const { stdout } = await run([...PLYFORGE, 'engine', 'minishogi', '-xboard'], { input: 'new\nvariant minishogi\n' });
  // The table is that of XBoard's own settings for this game.
  expect(stdout).toContain(
    'setup (P.BR.S...G.+.++.+....Kp.br.s...g.+.++.+....k) 5x5+5_shogi rbsgk/4p/5/P4/KGSBR[-] w 0 1\n',
  );
  expect(stdout).toContain('piece +B& BW\n');
});

test("an XBoard engine's late claim is not taken for its answer to the next search", async () => {
  const script = `
    const say = (line) => require('fs').writeSync(1, line + '\\n');
    require('readline').createInterface(process.stdin).on('line', (line) => {
      if (line.startsWith('protover')) say('feature ping=1 setboard=1 done=1');
      if (line.startsWith('ping')) say(line.replace('ping', 'pong'));
      if (line !== 'go') return;
      say('move a1a8');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
      say('1-0 {White mates}');
    });`;
  const engine = await open([process.execPath, '-e', script], { game: chess, protocol: 'xboard' });
  const [, start, move] = MATES.chess;
  expect(await engine.search({ start }, { depth: 1 })).toMatchObject({ move });
  expect(await engine.search({ start }, { depth: 1 })).toMatchObject({ move });
});
