// The network that all fitting starts from: it only counts material.

import type { Rules } from '@plyforge/contract';
import { readFen } from '@plyforge/fen';
import { HAND_DEPTH, type Inputs, manOf, royalTypeOf } from '@plyforge/network/inputs';
import { LANES, PHASE_LANE } from '@plyforge/network/layout';
import { trustsMaterial } from '@plyforge/network/material';
import { Reach } from '@plyforge/network/reach';
import { MEAN_LANE } from './quantise.ts';

/** A table of floats. `scale` is the score that is worth one logit. */
export function materialTable(rules: Rules, inputs: Inputs, hidden: number, scale: number): Float32Array {
  const table = new Float32Array(inputs.rowCount * (hidden + LANES));
  const lanesOf = (row: number): number => row * (hidden + LANES) + hidden;
  const reach = new Reach(rules);
  const values = rules.pieces.map((_, type) =>
    type === royalTypeOf(rules) ? 0 : (reach.movingValue(type, 0) + reach.movingValue(type, 1)) / 2,
  );
  const army = readFen(rules, rules.start).board.reduce((sum, piece) => sum + (piece ? values[piece.type] : 0), 0);
  // Both sides see every piece, so each counts half.
  const share = trustsMaterial(rules) ? 1 / 2 / scale : 0;

  for (const viewer of [0, 1] as const) {
    const view = 2 * viewer;
    for (const owner of [0, 1] as const) {
      values.forEach((value, type) => {
        const man = manOf(type, owner);
        const worth = (owner === viewer ? share : -share) * value;
        for (let index = 0; index < rules.files * rules.ranks; index++) {
          const lanes = lanesOf(inputs.placed(view, man, index));
          table[lanes + MEAN_LANE] = worth;
          table[lanes + PHASE_LANE] = value / Math.max(army, ...values, 1);
        }
        for (let before = 0; rules.hands && before < HAND_DEPTH; before++) {
          table[lanesOf(inputs.held(view, man, before)) + MEAN_LANE] = worth;
        }
      });
    }
  }
  return table;
}
