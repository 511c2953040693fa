// Looks for a mate in one in each position whose side to move is not in check. The answer is how many it finds.

import { computeEffects, inCheck, mateInOne, NO_MOVE, parseFen } from '#core';
import type { Workload } from '../harness/comparison.ts';
import { searchMateInOne } from './mate-search.ts';

export function prepare(fens: readonly string[], method: 'effects' | 'computed' | 'search'): Workload[] {
  const positions = fens.map((fen) => parseFen(fen)).filter((position) => !inCheck(position));
  for (const position of positions) computeEffects(position);
  const run = (): number => {
    let mates = 0;
    for (const position of positions) {
      if (method === 'computed') computeEffects(position);
      if ((method === 'search' ? searchMateInOne(position) : mateInOne(position)) !== NO_MOVE) mates++;
    }
    return mates;
  };
  return [{ name: 'searched positions', operations: positions.length, run }];
}
