// A handwritten game's effects, kept up by loops over tables.

import { CELLS, EFFECTS, HANDWRITTEN, listOf } from '../handwritten/index.ts';
import type { Workload } from '../harness/comparison.ts';
import { effectsWorkloads } from './effects-workload.ts';

export function prepare(fens: readonly string[], name: string): Workload[] {
  const game = HANDWRITTEN[name];
  const [whiteKing, blackKing] = [listOf(game.king | 1), listOf(game.king | 2)];
  const read = (pos: Int32Array): number => {
    const white = EFFECTS + pos[whiteKing];
    const black = EFFECTS + pos[blackKing];
    return pos[white + CELLS] + pos[white + 2 * CELLS] + pos[black + CELLS] + pos[black + 2 * CELLS];
  };
  return effectsWorkloads({ ...game, make: game.makeWithEffects, unmake: game.unmakeWithEffects, read }, fens);
}
