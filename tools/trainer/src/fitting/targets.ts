// What a position should have been scored, in hindsight: a blend of its own search, the searches
// that followed it, and the result. Scores alone teach nothing new, and results alone are noisy.

import type { PlayedGame } from '../games.ts';

/** Each ply further on counts this much of the one before: the lambda of TD(lambda). */
const HINDSIGHT = 0.8;
const RESULT_SHARE = 0.1;

const LEAST_SCALE = 100;
const GREATEST_SCALE = 1000;

export function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** White's expected result, from 0 to 1, before each searched move. */
export function targetsOf({ scores, result }: PlayedGame, scale: number): number[] {
  const targets = new Array<number>(scores.length);
  let outlook = result;
  for (let ply = scores.length - 1; ply >= 0; ply--) {
    outlook = HINDSIGHT * outlook + (1 - HINDSIGHT) * logistic(scores[ply] / scale);
    targets[ply] = (1 - RESULT_SHARE) * outlook + RESULT_SHARE * result;
  }
  return targets;
}

/**
 * The score that is worth one logit in these games. Fitting to it keeps the network's scores in the
 * units of the evaluation before it, on which the search's margins depend.
 */
export function calibrate(games: readonly PlayedGame[]): number {
  let best = { scale: LEAST_SCALE, error: Number.POSITIVE_INFINITY };
  for (let scale = LEAST_SCALE; scale <= GREATEST_SCALE; scale = Math.round(1.1 * scale)) {
    let error = 0;
    for (const { scores, result } of games) {
      for (const score of scores) error += (logistic(score / scale) - result) ** 2;
    }
    if (error < best.error) best = { scale, error };
  }
  return best.scale;
}
