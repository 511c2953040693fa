// Networks with random weights, in which any wrong or missing input changes the score.

import type { Rules } from '@plyforge/contract';
import { writeNetwork } from '@plyforge/network/file';
import { Inputs } from '@plyforge/network/inputs';
import { BIAS_ROW, EARLY_LANE, LANES, LATE_LANE, PHASE_LANE, rowBytes } from '@plyforge/network/layout';
import { Lehmer } from '@plyforge/random';

export function randomNetwork(rules: Rules, hidden: number, seed = 1): Uint8Array {
  const random = new Lehmer(seed);
  const within = (bound: number): number => random.below(2 * bound + 1) - bound;
  const { rowCount: rows, firstEffect } = new Inputs(rules);
  const table = new Uint8Array(rows * rowBytes(hidden));
  for (let row = 0; row < rows; row++) {
    const weights = new Int16Array(table.buffer, row * rowBytes(hidden), hidden);
    const lanes = new Int32Array(table.buffer, row * rowBytes(hidden) + 2 * hidden, LANES);
    for (let i = 0; i < hidden; i++) weights[i] = within(row <= BIAS_ROW ? 1000 : 150);
    lanes[EARLY_LANE] = within(1000);
    lanes[LATE_LANE] = within(1000);
    lanes[PHASE_LANE] = row < firstEffect ? 50 : 0;
  }
  return writeNetwork({ hidden, table }, rules);
}
