// King safety, from the effects on the squares around the king.

import type { Position, Side, Square } from '@plyforge/contract';
import {
  EMPTY,
  effectCount,
  NO_SQUARE,
  pieceAt,
  pieceCount,
  pieceSquare,
  royalSquare,
  SQUARE_LIMIT,
  SQUARES,
  sideOf,
} from '#core';
import { CAPTURES_KINGS, isKing, PIECES } from '../traits.ts';
import { ringAround } from './rings.ts';

/** For each square a list of those at exactly that distance, ended by `NO_SQUARE`. */
function rings(radius: number, stride: number): Int32Array {
  const table = new Int32Array(SQUARE_LIMIT * stride);
  for (const [index, centre] of SQUARES.entries()) table.set(ringAround(index, radius), centre * stride);
  return table;
}

const INNER_STRIDE = 9;
const OUTER_STRIDE = 17;
const INNER = rings(1, INNER_STRIDE);
const OUTER = rings(2, OUTER_STRIDE);

const MAX_PRESSURE = 70;

const KINGS = [0, 1].map((side) => Int32Array.from(PIECES.filter((piece) => isKing(piece) && sideOf(piece) === side)));

/** `NO_SQUARE` if the side can spare one. */
function onlyKing(position: Position, side: Side): Square {
  let count = 0;
  let square = NO_SQUARE;
  for (const piece of KINGS[side]) {
    count += pieceCount(position, piece);
    if (pieceCount(position, piece) > 0) square = pieceSquare(position, piece, 0);
  }
  return count === 1 ? square : NO_SQUARE;
}

/** The penalty for the side's king. `reserves` weighs what the enemy has in hand. */
export function kingDanger(position: Position, side: Side, reserves: number): number {
  const king = CAPTURES_KINGS ? onlyKing(position, side) : royalSquare(position, side);
  if (king === NO_SQUARE) return 0;
  const enemy = (side ^ 1) as Side;
  let pressure = 0;
  let holes = 0;

  for (let at = king * INNER_STRIDE; INNER[at] !== NO_SQUARE; at++) {
    const square = INNER[at];
    const attacks = effectCount(position, square, enemy);
    // The king itself is one of the defenders.
    const defences = effectCount(position, square, side) - 1;
    const piece = pieceAt(position, square);
    if (piece === EMPTY || sideOf(piece) !== side) holes += defences > 0 ? 1 : 2;
    if (attacks > 0) pressure += 3 * attacks + (attacks > defences ? 4 : 0);
  }
  for (let at = king * OUTER_STRIDE; OUTER[at] !== NO_SQUARE; at++) {
    const attacks = effectCount(position, OUTER[at], enemy);
    if (attacks > 0) pressure += attacks > effectCount(position, OUTER[at], side) ? attacks + 1 : 1;
  }

  // Threats multiply each other, and pieces in hand need only a hole and one supporter.
  pressure = Math.min(pressure + ((reserves * (holes + pressure)) >> 5), MAX_PRESSURE);
  return 5 * holes + 2 * pressure + ((pressure * pressure) >> 3);
}
