// One engine's score as an Elo difference, with its margin of error.

import { type GameResult, pointsOf } from '../result.ts';

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Performance extends Tally {
  readonly elo: number;
  /** Half the width of the 95% interval. `null` without games. */
  readonly error: number | null;
}

export const Z_95 = 1.959964;
/** Elo points in a unit of log-odds. */
export const ELO_SCALE: number = 400 / Math.LN10;

export function expectedScore(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_SCALE));
}

export function tally(results: readonly GameResult[], engine: number): Tally {
  const count = (points: number): number => results.filter((game) => pointsOf(game, engine) === points).length;
  return { wins: count(1), draws: count(0.5), losses: count(0) };
}

/** The share of the points. A clean sweep would be infinitely many Elo, so it counts with one more game, drawn. */
export function scoreOf({ wins, draws, losses }: Tally): number {
  const [points, games] = [wins + draws / 2, wins + draws + losses];
  return points === 0 || points === games ? (points + 0.5) / (games + 1) : points / games;
}

/** The games grouped by pair, in order. A pair may lack a game. */
export function pairsOf(results: readonly GameResult[]): GameResult[][] {
  const pairs = new Map<number, GameResult[]>();
  for (const game of results) pairs.set((game.number + 1) >> 1, [...(pairs.get((game.number + 1) >> 1) ?? []), game]);
  return [...pairs.values()];
}

/** The variance of a pair's points if all five outcomes were equally likely. */
export const PRIOR_VARIANCE = 0.5;

/**
 * The variance of the engine's total points. The two games of a pair share an opening, so pairs are
 * the independent samples. One imaginary pair keeps a few equal results from looking certain.
 */
export function varianceOfPoints(results: readonly GameResult[], engine: number): number {
  const points = (games: readonly GameResult[]): number => games.reduce((sum, game) => sum + pointsOf(game, engine), 0);
  const mean = points(results) / results.length;
  return pairsOf(results).reduce((sum, pair) => sum + (points(pair) - mean * pair.length) ** 2, PRIOR_VARIANCE);
}

/** `results` are games that the engine played in. */
export function performanceOf(results: readonly GameResult[], engine: number): Performance {
  const counts = tally(results, engine);
  if (results.length === 0) return { ...counts, elo: 0, error: null };
  const score = scoreOf(counts);
  const deviation = Math.sqrt(varianceOfPoints(results, engine)) / results.length;
  const elo = ELO_SCALE * Math.log(score / (1 - score));
  return { ...counts, elo: tenths(elo), error: tenths((Z_95 * ELO_SCALE * deviation) / (score * (1 - score))) };
}

export function tenths(value: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(10 * value) / 10 + 0;
}
