// Runs a model over shuffled samples, in ever smaller steps.

import type { Lehmer } from '@plyforge/random';
import type { Model } from './model.ts';
import { countSamples, type Samples, targetOfSample } from './samples.ts';
import { logistic } from './targets.ts';

const BATCH = 1024;
const RATE = 0.003;
/** For a model that holds to a trained start. */
const CAUTIOUS_RATE = RATE / 2;
/** The loss is measured on at most about this many samples. */
const MEASURED = 50_000;

export interface FitLimits {
  readonly epochs: number;
  /** The steps shrink faster if the epochs would take longer than this. */
  readonly milliseconds: number;
}

export function fit(model: Model, sets: readonly Samples[], limits: FitLimits, random: Lehmer): void {
  // Each entry tells a set and a sample in it.
  const order = Float64Array.from(sets.flatMap(({ starts }, set) => starts.map((at) => at * sets.length + set)));
  const batch = Math.min(BATCH, order.length);
  const rate = model.caution > 1 ? CAUTIOUS_RATE : RATE;
  const began = performance.now();
  for (let visits = 0; visits < limits.epochs * order.length; ) {
    const done = Math.max(visits / (limits.epochs * order.length), (performance.now() - began) / limits.milliseconds);
    if (done >= 1) return;
    for (const end = visits + batch; visits < end; visits++) {
      // A Fisher-Yates shuffle, one draw at a time.
      const next = visits % order.length;
      const drawn = next + random.below(order.length - next);
      const entry = order[drawn];
      order[drawn] = order[next];
      order[next] = entry;
      const at = Math.floor(entry / sets.length);
      model.visit(sets[entry - at * sets.length].words, at, random.below(2), true);
    }
    model.descend(rate * (1 - done), batch / order.length);
  }
}

/** The mean cross-entropy, less that of a perfect fit; `undefined` without samples. */
export function lossOf(model: Model, sets: readonly Samples[]): number | undefined {
  const stride = Math.ceil(countSamples(sets) / MEASURED);
  let total = 0;
  let count = 0;
  for (const { starts, words } of sets) {
    for (let i = 0; i < starts.length; i += stride, count++) {
      const target = targetOfSample(words, starts[i]);
      const expected = logistic(model.visit(words, starts[i], 0, false));
      total += surprise(target, expected) + surprise(1 - target, 1 - expected);
    }
  }
  return count > 0 ? total / count : undefined;
}

function surprise(actual: number, expected: number): number {
  return actual > 0 ? actual * Math.log(actual / Math.max(expected, 1e-9)) : 0;
}
