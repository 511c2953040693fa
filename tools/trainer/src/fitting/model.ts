// One thread's steps in fitting the weights. A batch touches only the rows that its samples select, and the
// factors of those.

import { OUTPUT_ROWS, PHASE_LANE } from '@plyforge/network/layout';
import { type FittingBuild, type FittingKernel, startFittingKernel } from '@plyforge/network-generator/fitting';
import { MEAN_LANE, TREND_LANE } from '@plyforge/network-generator/quantise';
import type { Breadth } from './factors.ts';
import type { Sample } from './stream.ts';
import { logistic } from './targets.ts';
import type { Seat, Weights } from './weights.ts';

/** How hard each factor is pulled towards zero, against the evidence of all samples together; and how long its steps are. */
const PRIORS: Readonly<Record<Breadth, { hidden: number; lanes: number; pace: number }>> = {
  row: { hidden: 200, lanes: 600, pace: 0.7 },
  line: { hidden: 40, lanes: 100, pace: 0.7 },
  piece: { hidden: 2, lanes: 2, pace: 1 },
  output: { hidden: 2, lanes: 2, pace: 10 },
};

export class Model {
  /** The factors are held back so many times harder than those of a new network. */
  readonly caution: number;

  private readonly weights: Weights;
  private readonly seat: Seat;
  private readonly kernel: FittingKernel;
  private readonly floats: Float32Array;
  private readonly words: Int32Array;

  private step = 1;
  /** The last step in which each row and each factor took part. */
  private readonly rowSteps: Int32Array;
  private readonly factorSteps: Int32Array;
  private readonly touched: number[] = [];

  constructor(weights: Weights, build: FittingBuild, caution: number = 1, seat: number = 0) {
    const { rows, factors, shared, width } = weights;
    this.weights = weights;
    this.caution = caution;
    this.seat = weights.seat(seat);
    this.kernel = startFittingKernel(build, shared.memory);
    this.floats = new Float32Array(shared.memory.buffer).fill(0, this.seat.table * width, this.seat.sums * width);
    this.words = new Int32Array(shared.memory.buffer);
    this.rowSteps = new Int32Array(rows);
    this.factorSteps = new Int32Array(factors.breadths.length);
  }

  /** Between batches, takes note of weights that others have changed. */
  refresh(): void {
    this.touched.length = 0;
    this.step++;
  }

  /** The network's rows as they now stand. */
  table(): Float32Array {
    const { rows, width } = this.weights;
    for (let row = 0; row < rows; row++) this.fold(row);
    return this.floats.slice(this.seat.table * width, this.seat.rowGradients * width);
  }

  /** Returns the sample's logit. If it `learns`, adds its gradient to those of the batch. */
  visit({ listedRows, end, target, firstRow }: Sample, learns: boolean): number {
    const { kernel, floats, words } = this;
    const { table, rowGradients, sums } = this.seat;
    const { width, shared } = this.weights;
    const lists = this.seat.lists * width;
    const middle = listedRows[0];
    const output = firstRow + OUTPUT_ROWS[0];
    this.touch(output);
    this.touch(output + 1);
    for (let i = 1; i < end; i++) {
      words[lists + i] = firstRow + listedRows[i];
      this.touch(words[lists + i]);
    }
    kernel.gather(sums, 4 * (lists + 1), middle - 1, table);
    kernel.gather(sums + 1, 4 * (lists + middle), end - middle, table);

    const ours = sums * width + shared.hidden;
    const theirs = ours + width;
    const tempo = output * width + shared.hidden + MEAN_LANE;
    const earliness = Math.min(floats[ours + PHASE_LANE], 1) - 0.5;
    const mean = floats[ours + MEAN_LANE] - floats[theirs + MEAN_LANE];
    const trend = floats[ours + TREND_LANE] - floats[theirs + TREND_LANE];
    const neurons = kernel.activate(sums, table + output);
    const logit = neurons + mean + trend * earliness + floats[table * width + tempo];
    if (!learns) return logit;

    // The slope of the cross-entropy.
    const slope = logistic(logit) - target;
    kernel.backpropagate(sums, table + output, rowGradients + output, slope);
    floats[rowGradients * width + tempo] += slope;
    floats[ours + MEAN_LANE] = slope;
    floats[theirs + MEAN_LANE] = -slope;
    floats[ours + TREND_LANE] = slope * earliness;
    floats[theirs + TREND_LANE] = -slope * earliness;
    floats[ours + PHASE_LANE] = floats[theirs + PHASE_LANE] = 0;
    kernel.scatter(sums, 4 * (lists + 1), middle - 1, rowGradients);
    kernel.scatter(sums + 1, 4 * (lists + middle), end - middle, rowGradients);
    return logit;
  }

  /** Ends a batch that held this `share` of all samples. */
  descend(rate: number, share: number): void {
    const { kernel, factorSteps, step } = this;
    const { rowGradients, factorGradients } = this.seat;
    const { terms, factors, rows } = this.weights;
    const { breadths, ofRow } = factors;
    for (const row of this.touched) {
      kernel.scatter(rowGradients + row, 4 * (terms[row] + 1), ofRow[row].length, factorGradients - rows);
      kernel.gather(rowGradients + row, 0, 0, 0);
    }
    for (const row of this.touched) {
      for (const factor of ofRow[row]) {
        if (factorSteps[factor] === step) continue;
        // The pull makes up for the steps that the factor sat out.
        const pull = this.caution * Math.min(1, share * (step - factorSteps[factor]));
        const { hidden, lanes, pace } = PRIORS[breadths[factor]];
        const gradient = factorGradients + factor;
        kernel.descend(rows + factor, gradient, breadths.length, rate * pace, pull * hidden, pull * lanes);
        factorSteps[factor] = step;
      }
    }
    this.refresh();
  }

  private touch(row: number): void {
    if (this.rowSteps[row] === this.step) return;
    this.rowSteps[row] = this.step;
    this.touched.push(row);
    this.fold(row);
  }

  private fold(row: number): void {
    const { terms } = this.weights;
    this.kernel.gather(this.seat.table + row, 4 * terms[row], terms[row + 1] - terms[row], 0);
  }
}
