import { loadCore } from '@plyforge/package-generator';
import { Lehmer } from '@plyforge/random';
import { describe, expect, test } from 'vitest';
import { expectedPicks, pickAll, SCORER } from './picking.ts';
import { listMoves, randomPositions } from './random-games.ts';

test.each(['chess', 'shogi', 'xiangqi'])(
  'in %s the picker gives each legal move once, stage by stage',
  async (game) => {
    const core = await loadCore(game);
    const picker = core.createPicker();
    const random = new Lehmer(1);
    const positions = randomPositions(core, 800);
    expect(positions.filter(core.inCheck).length).toBeGreaterThan(10);
    for (const position of positions) {
      // As in a search, a remembered move may come from another position, or be none.
      const remembered = () => random.pick([position, position, random.pick(positions), undefined]);
      const [hash, killer, other] = [remembered(), remembered(), remembered()].map((source) =>
        source ? random.pick(listMoves(core, source)) : core.NO_MOVE,
      );
      const killers = [killer, random.pick([other, other, killer, hash])];
      const skip = ['skipQuiets', 'skipBadCaptures'].filter(() => random.below(4) === 0);
      const options = { hash, killers, skip };
      expect(pickAll(core, picker, position, options), core.formatFen(position)).toEqual(
        expectedPicks(core, position, options),
      );
    }
  },
);

describe('in a chess position with 8 captures and 40 quiet moves', async () => {
  const core = await loadCore('chess');
  const position = core.parseFen('r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1');
  const picker = core.createPicker();

  test('a stage is scored only when reached, and a capture judged only in its turn', () => {
    const calls = { capture: 0, quiet: 0, isGoodCapture: 0 };
    const scorer = Object.fromEntries(Object.keys(calls).map((name) => [name, () => ++calls[name]]));
    const pick = (times) => Array.from({ length: times }, () => core.pickMove(picker, position, scorer));
    core.startPicking(picker, core.parseMove(position, 'a2a3'), core.parseMove(position, 'e1g1'), core.NO_MOVE);
    pick(1);
    expect(calls).toEqual({ capture: 0, quiet: 0, isGoodCapture: 0 });
    pick(1);
    expect(calls).toEqual({ capture: 8, quiet: 0, isGoodCapture: 1 });
    expect(core.formatMove(position, pick(8)[7])).toBe('e1g1');
    expect(calls).toEqual({ capture: 8, quiet: 0, isGoodCapture: 8 });
    pick(1);
    expect(calls.quiet).toBe(38);
  });

  test('skipping quiet moves midway goes on to the bad captures, and then to nothing for good', () => {
    const scorer = { ...SCORER, isGoodCapture: () => false };
    const pick = () => core.pickMove(picker, position, scorer);
    core.startPicking(picker, core.NO_MOVE, core.NO_MOVE, core.NO_MOVE);
    expect(core.capturedPiece(position, pick())).toBe(core.EMPTY);
    core.skipQuiets(picker);
    expect(Array.from({ length: 8 }, pick).sort()).toEqual(listMoves(core, position, core.generateCaptures).sort());
    expect([pick(), pick()]).toEqual([core.NO_MOVE, core.NO_MOVE]);
  });
});

test('capturing evasions come before quiet ones, whatever the scores', async () => {
  const core = await loadCore('chess');
  const position = core.parseFen('4k3/8/8/8/8/8/4r3/4K3 w - - 0 1');
  const scorer = { capture: () => -Infinity, quiet: () => Infinity, isGoodCapture: () => false };
  const picked = pickAll(core, core.createPicker(), position, { scorer, skip: ['skipQuiets', 'skipBadCaptures'] });
  const [first, ...rest] = picked.map((move) => core.formatMove(position, move));
  expect([first, rest.sort()]).toEqual(['e1e2', ['e1d1', 'e1f1']]);
});

test.each([
  ['chess', 218, 'R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1'],
  ['shogi', 593, 'R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1'],
])(
  'the longest list of %s, %i moves, comes whole and in order from the picker and the lazy heap',
  async (game, count, fen) => {
    const core = await loadCore(game);
    const position = core.parseFen(fen);
    const picked = pickAll(core, core.createPicker(), position);
    expect(picked).toHaveLength(count);
    expect(picked).toEqual(expectedPicks(core, position));

    const keys = Int32Array.from(listMoves(core, position), (move, index) => core.packSortKey(move % 97, index));
    const expected = keys.toSorted().reverse();
    core.buildHeap(keys, 0, count);
    expect(expected.map((_, taken) => core.popHeap(keys, 0, count - taken))).toEqual(expected);
  },
);
