// What a training folder remembers of its generations.

import type { MatchResult } from './gate.ts';

export interface Generation {
  /** Played for this generation. */
  readonly games: number;
  readonly positions: number;
  readonly trainingLoss?: number;
  readonly heldOutLoss?: number;
  /** The candidate's match against the best evaluation before it. */
  readonly match: MatchResult;
  readonly kept: boolean;
  readonly seconds: number;
}

export interface History {
  readonly hidden: number;
  /** The score that is worth one logit, from the first generation on. */
  readonly scale?: number;
  readonly generations: readonly Generation[];
}

/** The best evaluation's Elo over the first after these generations. Winners were picked, so it flatters. */
export function gainOf(generations: readonly Generation[]): number {
  return generations.reduce((sum, { kept, match }) => sum + (kept ? match.elo : 0), 0);
}
