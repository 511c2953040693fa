// The scale of scores. A score is for the side to move, in about hundredths of a chess pawn.

export const MAX_PLY = 128;

export const DRAW = 0;
/** Evaluations stay below this. */
export const DECISIVE = 20_000;
/** A win that a table promises, though the move count may make it longer than the shortest mate. Distances count down from it. */
export const TABLE_WIN = 24_000;
/** A win by repetition. It is no mate, since the loser can break off the cycle before it counts. */
export const REPETITION_WIN = 25_000;
/** A game that is won `n` plies from the root, in whatever way, scores `MATE - n`. */
export const MATE = 32_000;
export const INFINITE = 32_001;
export const NO_SCORE = 32_002;

const LONGEST_MATE = 1000;

export function isDecisive(score: number): boolean {
  return score >= DECISIVE || score <= -DECISIVE;
}

export function isMate(score: number): boolean {
  return score >= MATE - LONGEST_MATE || score <= LONGEST_MATE - MATE;
}

/** The winner's moves up to the end of the game, negative for the side that loses. */
export function movesToMate(score: number): number {
  return score > 0 ? (MATE - score + 1) >> 1 : 0 - ((MATE + score + 1) >> 1);
}

/** The same score, seen from `plies` further down the line. */
export function shiftMate(score: number, plies: number): number {
  if (!isMate(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

/** Exact in integers: unary minus can give -0, which would make V8 treat every score as a double. */
export function negate(score: number): number {
  return (0 - score) | 0;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** 1 if a number that is not negative is 0. It takes no branch, which would be mispredicted. */
export function isZero(count: number): number {
  return (count - 1) >>> 31;
}
