// The verifier must find faults, not only pass good cores: here it is given broken ones.

import { loadRules, rulesFromSpec } from '@plyforge/games';
import { loadCore } from '@plyforge/package-generator';
import { PerftEngine, verifyAgainstEngine, verifyAgainstInterpreter } from '@plyforge/verifier';
import { expect, test } from 'vitest';

const OPTIONS = { games: 9, plies: 30, seed: 1 };
const chess = await loadCore('chess');

test('a core for other rules is caught at the first position where they matter', () => {
  const RULES = rulesFromSpec({ extends: 'chess', pieces: { pawn: { doubleStep: 'ranks 2-3' } } });
  const fen = '7k/8/8/8/8/8/P7/7K w - - 0 1';
  const { difference } = verifyAgainstInterpreter({ ...chess, RULES }, { ...OPTIONS, games: 30, fen });
  expect(difference.moves).toEqual(['a2a3']);
  expect(difference.problem).toBe('after a null move, the legal moves: only the interpreter has a3a5');
});

test.each([
  ['givesCheck', () => false],
  ['isLegal', (_, move) => move !== chess.NO_MOVE],
  ['hasLegalMove', () => false],
  ['generateCaptures', (_, __, start) => start],
  ['effectCount', (position, square, side) => Math.min(chess.effectCount(position, square, side), 1)],
  ['boardChanges', () => 0],
  ['mateInOne', (position) => chess.parseMove(position, 'e2e4')],
  ['unmakeNull', () => {}],
])('a wrong %s is named', (name, wrong) => {
  expect(verifyAgainstInterpreter({ ...chess, [name]: wrong }, OPTIONS).difference.problem).toContain(name);
});

test('effects that are not kept up are caught', () => {
  const { difference } = verifyAgainstInterpreter({ ...chess, makeWithEffects: chess.make }, OPTIONS);
  expect(difference.problem).toMatch(/^after \w+, effectCount/);
});

/** Answers `go perft` from a core, as an engine would. */
const engineOf = (core) => ({
  name: 'the peer',
  async divide(fen: string, line: string[], depth: number) {
    const position = core.parseFen(fen);
    const [moves, trail] = [new Int32Array(core.MAX_MOVES), new Int32Array(core.UNDO_SIZE)];
    for (const text of line) core.make(position, core.parseMove(position, text), trail, 0);
    const counts = [...moves.subarray(0, core.generateMoves(position, moves, 0))].map((move) => {
      const next = position.slice();
      core.make(next, move, trail, 0);
      return [core.formatMove(position, move), core.perft(next, depth - 1)];
    });
    return new Map(counts);
  },
});

test("another engine's unequal count is followed down to the moves that differ", async () => {
  const peer = engineOf(await loadCore('nocastle'));
  const options = { ...OPTIONS, depth: 2, plies: 0, fen: '4k2r/8/8/8/8/8/8/K7 w k - 0 1' };
  const { difference } = await verifyAgainstEngine(chess, peer, options);
  expect(difference).toMatchObject({ moves: [expect.any(String)], problem: 'only Plyforge has e8g8' });
});

test('a pawn drop that mates is allowed for', async () => {
  const peer = engineOf(
    await loadCore(rulesFromSpec({ extends: 'minishogi', pieces: { pawn: { drop: { mayNotMate: false } } } })),
  );
  const fen = '3rk/5/3G1/5/K4[P] w - - 0 1';
  expect((await peer.divide(fen, [], 1)).has('P@e4')).toBe(true);
  const core = await loadCore(loadRules('minishogi'));
  expect(await verifyAgainstEngine(core, peer, { ...OPTIONS, depth: 2, plies: 0, games: 1, fen })).toEqual({
    positions: 1,
  });
});

test('an engine that cannot start, or quits, is named', async () => {
  await expect(PerftEngine.start(['no-such-engine'])).rejects.toThrow(/cannot start "no-such-engine"/);
  await expect(PerftEngine.start([process.execPath, '-e', ''])).rejects.toThrow(/quit without answering "uci"/);
});
