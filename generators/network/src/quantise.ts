// Converts between a network's integers and the floats that are fitted. In floats, scores are
// logits and the phase runs from 0 to 1. The early and late lanes become their mean and their
// difference, so that what holds throughout a game is learned once.

import type { Network } from '@plyforge/network/file';
import {
  BIAS_ROW,
  EARLY_LANE,
  FULL_PHASE,
  HIDDEN_ONE,
  LANES,
  LATE_LANE,
  PHASE_LANE,
  rowBytes,
  SCORE_ONE,
} from '@plyforge/network/layout';

export const MEAN_LANE = 0;
export const TREND_LANE = 1;

/** `scale` is the score that is worth one logit. */
export function quantise(floats: Float32Array, hidden: number, scale: number): Network {
  const rows = floats.length / (hidden + LANES);
  const table = new Uint8Array(rows * rowBytes(hidden));
  for (let row = 0; row < rows; row++) {
    const { weights, lanes, unit } = partsOf(table, hidden, row, scale);
    const from = floats.subarray(row * (hidden + LANES));
    for (let i = 0; i < hidden; i++) weights[i] = Math.max(-0x7fff, Math.min(0x7fff, Math.round(from[i] * unit)));
    const [mean, trend] = [from[hidden + MEAN_LANE], from[hidden + TREND_LANE]];
    lanes[EARLY_LANE] = Math.round((mean + trend / 2) * scale * SCORE_ONE);
    lanes[LATE_LANE] = Math.round((mean - trend / 2) * scale * SCORE_ONE);
    lanes[PHASE_LANE] = Math.round(from[hidden + PHASE_LANE] * FULL_PHASE);
  }
  return { hidden, table };
}

export function dequantise(network: Network, scale: number): Float32Array {
  const { hidden } = network;
  // A copy, since a file's table need not be aligned.
  const table = new Uint8Array(network.table);
  const rows = table.length / rowBytes(hidden);
  const floats = new Float32Array(rows * (hidden + LANES));
  for (let row = 0; row < rows; row++) {
    const { weights, lanes, unit } = partsOf(table, hidden, row, scale);
    const to = floats.subarray(row * (hidden + LANES));
    for (let i = 0; i < hidden; i++) to[i] = weights[i] / unit;
    // The tempo has only an early lane.
    const [early, late] = [lanes[EARLY_LANE], lanes[row < BIAS_ROW ? EARLY_LANE : LATE_LANE]];
    to[hidden + MEAN_LANE] = (early + late) / 2 / scale / SCORE_ONE;
    to[hidden + TREND_LANE] = (early - late) / scale / SCORE_ONE;
    to[hidden + PHASE_LANE] = lanes[PHASE_LANE] / FULL_PHASE;
  }
  return floats;
}

interface RowParts {
  readonly weights: Int16Array;
  readonly lanes: Int32Array;
  /** The integer weight that stands for 1. */
  readonly unit: number;
}

function partsOf(table: Uint8Array, hidden: number, row: number, scale: number): RowParts {
  const at = row * rowBytes(hidden);
  return {
    weights: new Int16Array(table.buffer, at, hidden),
    lanes: new Int32Array(table.buffer, at + 2 * hidden, LANES),
    unit: row < BIAS_ROW ? scale * SCORE_ONE : HIDDEN_ONE,
  };
}
