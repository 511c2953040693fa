// Where a fit starts: from a network of any size, or from where an earlier fit ended.

import type { Rules } from '@plyforge/contract';
import type { Network } from '@plyforge/network/file';
import { Inputs } from '@plyforge/network/inputs';
import { BIAS_ROW, LANES, OUTPUT_ROWS } from '@plyforge/network/layout';
import { dequantise } from '@plyforge/network-generator/quantise';
import type { Lehmer } from '@plyforge/random';
import { factorise } from './factors.ts';
import type { Weights } from './weights.ts';

/** The spread of a new neuron's weights, for each factor. */
const NOISE = 0.04;
/** It starts about half on. */
export const FIRST_BIAS = 0.3;
/** Its say in the score is little, since it joins neurons that know their work. */
const FIRST_SAY = 0.01;

export const noiseOf = (random: Lehmer, spread: number): number => (random.below(2001) / 1000 - 1) * spread;

/** Neurons take turns to speak for their side and against it. `row` is 0 for the side to move. */
export const firstOutput = (row: number, neuron: number, say: number): number =>
  (row + neuron) % 2 === 0 ? say : -say;

/** A smaller size keeps the network's weightiest neurons, and a larger one adds new ones. */
export function startingTable(
  rules: Rules,
  hidden: number,
  scale: number,
  network: Network,
  random: Lehmer,
): Float32Array {
  const inputs = new Inputs(rules);
  const width = hidden + LANES;
  const table = new Float32Array(inputs.rowCount * width);
  const old = dequantise(network, scale);
  const oldWidth = network.hidden + LANES;
  const say = (i: number): number => OUTPUT_ROWS.reduce((sum, row) => sum + Math.abs(old[row * oldWidth + i]), 0);
  const kept = Array.from({ length: network.hidden }, (_, i) => i)
    .sort((a, b) => say(b) - say(a))
    .slice(0, hidden);
  for (let row = 0; row < inputs.rowCount; row++) {
    const from = old.subarray(row * oldWidth, (row + 1) * oldWidth);
    table.set(
      kept.map((i) => from[i]),
      row * width,
    );
    table.set(from.subarray(network.hidden), row * width + hidden);
  }

  // Only factors that rows share get noise, as only they unlearn it fast.
  const { breadths, ofRow } = factorise(rules);
  for (let i = network.hidden; i < hidden; i++) {
    const noise = breadths.map((breadth) => (breadth === 'row' ? 0 : noiseOf(random, NOISE)));
    for (let row = inputs.firstPlaced; row < inputs.firstEffect; row++) {
      table[row * width + i] = ofRow[row].reduce((sum, factor) => sum + noise[factor], 0);
    }
    for (const row of OUTPUT_ROWS) table[row * width + i] = firstOutput(row, i, FIRST_SAY);
    table[BIAS_ROW * width + i] = FIRST_BIAS;
  }
  return table;
}

/** Takes the `state` of an earlier fit, and tells whether it was of this game and size. It may lack the later rows. */
export function restore(weights: Weights, rules: Rules, state: Float32Array): boolean {
  const { width, factors } = weights;
  const { firstCounted, firstEffect, rowCount } = new Inputs(rules);
  const lengthWith = (rows: number): number => (rows + new Set(factors.ofRow.slice(0, rows).flat()).size) * width;
  const rows = [rowCount, firstEffect, firstCounted].find((count) => lengthWith(count) === state.length);
  if (rows === undefined) return false;
  weights.rebase(state.subarray(0, rows * width));
  weights.state.set(state.subarray(rows * width), weights.base.length);
  return true;
}
