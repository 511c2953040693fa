// A network without inputs from the effects is fitted without them. They would win its matches, which give both sides
// the same nodes, even in a game where they cost more time than they are worth.

import type { Rules } from '@plyforge/contract';
import { Inputs } from '@plyforge/network/inputs';
import type { Lister } from './stream.ts';
import type { Weights } from './weights.ts';

/** A lister of the inputs that the start of these weights has. */
export function listerFor(weights: Weights, rules: Rules, lister: Lister): Lister {
  const { firstEffect } = new Inputs(rules);
  if (weights.base.subarray(firstEffect * weights.width).some((weight) => weight !== 0)) return lister;
  const rows = lister.listedRows;
  const keep = (start: number, end: number, to: number): number => {
    let kept = to;
    for (let at = start; at < end; at++) if (rows[at] < firstEffect) rows[kept++] = rows[at];
    return kept;
  };
  function listRowsAfter(from: number, to: number, mirror: number): number {
    const end = lister.listRowsAfter(from, to, mirror);
    const middle = rows[0];
    rows[0] = keep(1, middle, 1);
    return keep(middle, end, rows[0]);
  }
  return { ...lister, listRowsAfter };
}
