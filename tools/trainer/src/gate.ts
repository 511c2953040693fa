// Judges a candidate's match against the champion. The two games of an opening are one observation,
// since an unbalanced opening decides both.

export interface MatchResult {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly elo: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
}

/** The candidate's points in the two games. */
export type Pair = readonly [number, number];

/** Standard errors: a candidate that is no better gets this far one time in twenty. */
const CONVINCING = 1.645;
/** Far enough to stop early, however often one has looked. */
const BEYOND_DOUBT = 4;
const LEAST_PAIRS = 50;

export function isBetter(pairs: readonly Pair[]): boolean {
  const { mean, error } = estimate(pairs);
  return mean - CONVINCING * error > 0.5;
}

export function isDecided(pairs: readonly Pair[]): boolean {
  const { mean, error } = estimate(pairs);
  return pairs.length >= LEAST_PAIRS && Math.abs(mean - 0.5) > BEYOND_DOUBT * error;
}

export function resultOf(pairs: readonly Pair[]): MatchResult {
  const { mean, error } = estimate(pairs);
  const count = (points: number): number => pairs.flat().filter((game) => game === points).length;
  const eloPerLogit = 400 / Math.LN10;
  return {
    wins: count(1),
    draws: count(0.5),
    losses: count(0),
    elo: Math.round(eloPerLogit * Math.log(mean / (1 - mean))),
    margin: Math.round((1.96 * eloPerLogit * error) / (mean * (1 - mean))),
  };
}

/** One pair won and one lost are counted in, so that a short or one-sided match claims no certainty. */
function estimate(pairs: readonly Pair[]): { mean: number; error: number } {
  const scores = [0, 1, ...pairs.map(([first, second]) => (first + second) / 2)];
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1);
  return { mean, error: Math.sqrt(variance / scores.length) };
}
