// Scores in each protocol's units.

import type { Score } from '../engine/engine.ts';

/** UCCI has no mate scores; by ElephantEye's custom they count down from here, by plies. */
const UCCI_MATE = 10_000;
const UCCI_LONGEST_MATE = 500;
/** XBoard's count up from here, by moves. */
const XBOARD_MATE = 100_000;

export function mateToPlies(moves: number): number {
  return moves > 0 ? 2 * moves - 1 : 2 * moves;
}

export function mateFromPlies(plies: number): number {
  return plies > 0 ? Math.ceil(plies / 2) : Math.floor(plies / 2);
}

export function toUcciScore({ cp, mate }: Score): number {
  if (mate !== undefined) return (mate > 0 ? UCCI_MATE : -UCCI_MATE) - mateToPlies(mate);
  const limit = UCCI_MATE - UCCI_LONGEST_MATE;
  return Math.max(-limit, Math.min(limit, Math.round(cp)));
}

export function fromUcciScore(score: number): Score {
  const plies = UCCI_MATE - Math.abs(score);
  return plies >= 0 && plies < UCCI_LONGEST_MATE
    ? { mate: mateFromPlies(score > 0 ? plies : 0 - plies) }
    : { cp: score };
}

export function toXboardScore({ cp, mate }: Score): number {
  if (mate === undefined) return Math.round(cp);
  return (mate > 0 ? XBOARD_MATE : -XBOARD_MATE) + mate;
}

export function fromXboardScore(score: number): Score {
  return Math.abs(score) >= XBOARD_MATE ? { mate: score - Math.sign(score) * XBOARD_MATE } : { cp: score };
}
