// Runs a model over shuffled samples, in ever smaller steps.

import type { Model } from './model.ts';
import type { Samples } from './stream.ts';
import { logistic } from './targets.ts';

const BATCH = 1024;
const RATE = 0.001;
/** For a model that holds to a trained start. */
const CAUTIOUS_RATE = RATE / 2;
/** The loss is measured on at most this many samples. */
const MEASURED = 100_000;

export interface FitLimits {
  readonly epochs: number;
  /** The steps shrink faster if the epochs would take longer than this. */
  readonly milliseconds: number;
}

export interface Course {
  /** The samples in one epoch, of all threads together. */
  readonly count: number;
  /** How many this thread is to visit. */
  readonly visits: number;
  readonly milliseconds: number;
  readonly batch?: number;
  readonly rate?: number;
}

/** Other threads may meanwhile fit the same weights to other samples. */
export function fit(model: Model, samples: Samples, course: Course): void {
  const { count, milliseconds, rate = model.caution > 1 ? CAUTIOUS_RATE : RATE } = course;
  const batch = Math.min(course.batch ?? BATCH, count);
  const began = performance.now();
  for (let sample = samples.next(), visits = 0; sample; ) {
    const done = Math.max(visits / course.visits, (performance.now() - began) / milliseconds);
    if (done >= 1) return;
    for (const end = visits + batch; sample && visits < end; visits++, sample = samples.next())
      model.visit(sample, true);
    model.descend(rate * (1 - done), batch / count);
  }
}

/** The mean cross-entropy, less that of a perfect fit; `undefined` without samples. */
export function lossOf(model: Model, samples: Samples): number | undefined {
  let total = 0;
  let count = 0;
  model.refresh();
  for (let sample = samples.next(); sample && count < MEASURED; sample = samples.next(), count++) {
    const expected = logistic(model.visit(sample, false));
    total += surprise(sample.target, expected) + surprise(1 - sample.target, 1 - expected);
  }
  return count > 0 ? total / count : undefined;
}

function surprise(actual: number, expected: number): number {
  return actual > 0 ? actual * Math.log(actual / Math.max(expected, 1e-9)) : 0;
}
