// The fast test for mate in one, against playing every move.

import { loadCore } from '@plyforge/package-generator';
import { describe, expect, test } from 'vitest';
import { countMates, randomGamePositions } from '../../benchmarks/mates/count.ts';
import { dataLines, describeWithData } from '../support/data.ts';

describe('mateInOne', () => {
  test.each([
    ['chess', 'a queen beside the king', '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1', 'g1g7'],
    ['chess', 'a smothered mate', '6rk/6pp/8/6N1/8/8/8/K7 w - - 0 1', 'g5f7'],
    ['chess', 'nothing if the queen can be taken', '6rk/8/5K2/8/8/8/8/6Q1 w - - 0 1', undefined],
    ['shogi', 'a gold dropped on the head', '4k4/9/4P4/9/9/9/9/9/4K4 b G 1', 'G*5b'],
    ['shogi', 'no pawn drop', '7nk/9/7G1/9/9/9/9/9/4K4 b P 1', undefined],
  ])('in %s finds %s', async (game, _what, fen, expected) => {
    const core = await loadCore(game);
    const position = core.parseFen(fen);
    core.computeEffects(position);
    const move = core.mateInOne(position);
    expect(move === core.NO_MOVE ? undefined : core.formatMove(position, move)).toBe(expected);
  });

  test.each(['chess', 'shogi', 'xiangqi', 'minishogi'])('is never wrong in random games of %s', async (game) => {
    const core = await loadCore(game);
    const { found, faults } = countMates(core, randomGamePositions(core, 20_000));
    expect(faults).toEqual([]);
    expect(found).toBeGreaterThan(10);
  });
});

describeWithData('mateInOne on shogi problems', () => {
  const count = async (file) => {
    const core = await loadCore('shogi');
    return countMates(
      core,
      dataLines('shogi-tsume', file).map((sfen) => core.parseFen(sfen)),
    );
  };

  test('finds most of the mates in one, and only mates', async () => {
    const { mates, found, faults } = await count('mate-1.sfen');
    expect({ mates, faults }).toEqual({ mates: 500, faults: [] });
    expect(found).toBeGreaterThan(mates / 2);
  });

  test('finds nothing where there is no mate', async () => {
    expect(await count('no-mate-1.sfen')).toEqual({ positions: 500, mates: 0, found: 0, faults: [] });
  });
});
