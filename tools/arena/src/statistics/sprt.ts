// The sequential probability ratio test, on pairs of games, in its normal approximation.

import type { SprtPlan } from '../plan.ts';
import { type GameResult, pointsOf } from '../result.ts';
import { expectedScore, PRIOR_VARIANCE, pairsOf } from './elo.ts';

export interface SprtState extends SprtPlan {
  /** The log-likelihood ratio, and the bounds at which it decides. */
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  /** `H1`: the first engine is `elo1` stronger rather than `elo0`. `H0`: the reverse. */
  readonly verdict?: 'H0' | 'H1';
}

/** With fewer pairs the variance is too uncertain for the approximation. */
const LEAST_PAIRS = 10;

/** Takes the pairs in order and stops at the first that decides, so later games cannot undo a verdict. */
export function sequentialTest(plan: SprtPlan, results: readonly GameResult[]): SprtState {
  const { elo0, elo1, alpha, beta } = plan;
  const bounds = { lower: Math.log(beta / (1 - alpha)), upper: Math.log((1 - beta) / alpha) };
  const [mean0, mean1] = [elo0, elo1].map((elo) => 2 * expectedScore(elo));
  let [count, sum, squares, llr] = [0, 0, 0, 0];
  for (const pair of pairsOf(results)) {
    // A pair that is still being played holds up those after it: short games must not get ahead of long ones.
    if (pair.length < 2 || pair[1].number !== 2 * (count + 1)) break;
    const points = pointsOf(pair[0], 0) + pointsOf(pair[1], 0);
    count++;
    sum += points;
    squares += points ** 2;
    const variance = (squares - sum ** 2 / count + PRIOR_VARIANCE) / count;
    llr = ((mean1 - mean0) * (2 * sum - count * (mean0 + mean1))) / (2 * variance);
    const verdict = llr >= bounds.upper ? 'H1' : llr <= bounds.lower ? 'H0' : undefined;
    if (verdict && count >= LEAST_PAIRS) return { ...plan, ...bounds, llr, verdict };
  }
  return { ...plan, ...bounds, llr };
}
