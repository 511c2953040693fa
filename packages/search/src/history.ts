// History: what earlier cutoffs say about each move.

import type { Move, Position, Side } from '@plyforge/contract';
import {
  capturedPiece,
  EMPTY,
  effectCount,
  landedPiece,
  movedPiece,
  moveFrom,
  moveTo,
  NO_MOVE,
  NO_SQUARE,
  PIECE_LIMIT,
  SQUARE_LIMIT,
  SQUARES,
  sideToMove,
} from '#core';
import { noteLikeness } from './correction.ts';
import { keepsEffects, ply } from './path.ts';
import { MAX_PLY } from './score.ts';
import { PIECES } from './traits.ts';

/** No entry grows beyond this, so a quiet move's three stay within the picker's scores. */
const LIMIT_BITS = 13;

/** An arrival is a piece landing on a square. They are numbered densely from 1; 0 is a pass. */
const ARRIVALS = PIECES.length * SQUARES.length + 1;
const ARRIVAL_OF = new Int32Array(PIECE_LIMIT * SQUARE_LIMIT);
for (const [p, piece] of PIECES.entries()) {
  for (const [s, square] of SQUARES.entries()) ARRIVAL_OF[piece * SQUARE_LIMIT + square] = p * SQUARES.length + s + 1;
}

/** In a very large game arrivals share rows, which keeps the table within 12 MB. */
const ROWS = Math.min(ARRIVALS, Math.floor(6_000_000 / ARRIVALS));
/** The drops of each piece count as coming from a square of their own. */
const ORIGINS = SQUARE_LIMIT + PIECE_LIMIT;
const LOOKBACK = 2;

const byRoute = new Int16Array(2 * ORIGINS * SQUARE_LIMIT * 4);
const byContinuation = new Int16Array(ROWS * ARRIVALS);
const byCapture = new Int16Array(ARRIVALS * PIECE_LIMIT);
/** At `ply + LOOKBACK`, the row of `byContinuation` for the move made at that ply. */
const rows = new Int32Array(MAX_PLY + LOOKBACK);
/** At `ply + LOOKBACK`, the arrival of the move made at that ply. */
const arrivals = new Int32Array(MAX_PLY + LOOKBACK);
/** At `ply + LOOKBACK`, the route of the move made at that ply if it was quiet, or else 0. */
const quietRoutes = new Int32Array(MAX_PLY + LOOKBACK);

/** Two quiet moves for each ply that lately caused a cutoff there. */
export const killers: Int32Array = new Int32Array(2 * (MAX_PLY + 2));

const MAX_FAILURES = 32;
/** For each ply, the first moves that were searched in vain. */
const failures = new Int32Array(MAX_PLY * MAX_FAILURES);

export function clearHistory(): void {
  byRoute.fill(0);
  byContinuation.fill(0);
  byCapture.fill(0);
  killers.fill(0);
}

function arrivalOf(position: Position, move: Move): number {
  return ARRIVAL_OF[landedPiece(position, move) * SQUARE_LIMIT + moveTo(move)];
}

/** Where the effects are kept, a route counts apart by which of its ends are attacked. */
function routeOf(position: Position, move: Move): number {
  const from = moveFrom(move);
  const origin = from === NO_SQUARE ? SQUARE_LIMIT + movedPiece(position, move) : from;
  const route = 4 * ((sideToMove(position) * ORIGINS + origin) * SQUARE_LIMIT + moveTo(move));
  if (!keepsEffects) return route;
  const enemy = (sideToMove(position) ^ 1) as Side;
  const flees = from === NO_SQUARE ? 0 : Math.min(effectCount(position, from, enemy), 1);
  return route + 2 * flees + Math.min(effectCount(position, moveTo(move), enemy), 1);
}

function captureOf(position: Position, move: Move): number {
  return arrivalOf(position, move) * PIECE_LIMIT + capturedPiece(position, move);
}

/** Notes the move, or `NO_MOVE` for a pass, that is about to be played. */
export function noteMove(position: Position, move: Move): void {
  const passes = move === NO_MOVE;
  noteLikeness(move);
  const arrival = passes ? 0 : arrivalOf(position, move);
  arrivals[ply + LOOKBACK] = arrival;
  rows[ply + LOOKBACK] = (arrival % ROWS) * ARRIVALS;
  quietRoutes[ply + LOOKBACK] = passes || capturedPiece(position, move) !== EMPTY ? 0 : routeOf(position, move);
}

export function quietHistory(position: Position, move: Move): number {
  const arrival = arrivalOf(position, move);
  return (
    byRoute[routeOf(position, move)] + byContinuation[rows[ply + 1] + arrival] + byContinuation[rows[ply] + arrival]
  );
}

export function captureHistory(position: Position, move: Move): number {
  return byCapture[captureOf(position, move)];
}

/** The nearer an entry is to its limit, the less it moves that way. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  table[index] += bonus - ((table[index] * Math.abs(bonus)) >> LIMIT_BITS);
}

function bonusFor(depth: number): number {
  return Math.min(300 * depth - 100, 2000);
}

function reward(position: Position, move: Move, bonus: number): void {
  if (capturedPiece(position, move) !== EMPTY) {
    nudge(byCapture, captureOf(position, move), bonus);
    return;
  }
  const arrival = arrivalOf(position, move);
  nudge(byRoute, routeOf(position, move), bonus);
  nudge(byContinuation, rows[ply + 1] + arrival, bonus);
  nudge(byContinuation, rows[ply] + arrival, bonus);
}

/** Credits the opponent's last move, if it was quiet. */
export function rewardLastMove(bonus: number): void {
  if (quietRoutes[ply + 1] !== 0) nudge(byRoute, quietRoutes[ply + 1], bonus);
}

/** No move reached alpha where one was expected to, so the opponent's last move was a good one. */
export function learnFromFailure(depth: number): void {
  if (quietRoutes[ply + 1] === 0) return;
  const bonus = bonusFor(depth) >> 1;
  nudge(byRoute, quietRoutes[ply + 1], bonus);
  nudge(byContinuation, rows[ply] + arrivals[ply + 1], bonus);
  nudge(byContinuation, rows[ply - 1] + arrivals[ply + 1], bonus);
}

function addKiller(move: Move): void {
  if (killers[2 * ply] === move) return;
  killers[2 * ply + 1] = killers[2 * ply];
  killers[2 * ply] = move;
}

/** Notes a move that was searched in vain, after `count` others at this ply. Returns the new count. */
export function noteFailure(move: Move, count: number): number {
  if (count === MAX_FAILURES) return count;
  failures[ply * MAX_FAILURES + count] = move;
  return count + 1;
}

export function learnFromCutoff(position: Position, move: Move, depth: number, failureCount: number): void {
  const bonus = bonusFor(depth);
  const isQuiet = capturedPiece(position, move) === EMPTY;
  if (isQuiet) addKiller(move);
  reward(position, move, bonus);
  for (let i = 0; i < failureCount; i++) {
    const failure = failures[ply * MAX_FAILURES + i];
    // That a capture was better says nothing against the quiet moves.
    if (isQuiet || capturedPiece(position, failure) !== EMPTY) reward(position, failure, -bonus);
  }
}
