// The inputs of the pawns' standing. They depend on the pawns alone, which seldom change, so their sums are kept.

import type { Position, Side } from '@plyforge/contract';
import { isPawn, PASSED } from '@plyforge/network/effect-inputs';
import { Lehmer } from '@plyforge/random';
import { EMPTY, pieceCount, pieceSquare, RANKS, SQUARE_LIMIT, SQUARES, sideOf } from '#core';
import { FILE_OF, RANK_OF } from '../coordinates.ts';
import { mapPawns, standingOf } from '../evaluation/pawn-map.ts';
import { behaviourOf, PIECES } from '../traits.ts';
import { FIRST_PAWN_SUM, INPUTS, PAWN_SLOTS, sumListed, ZERO_ROW } from './rows.ts';

/** By side; `EMPTY` if it has none that count. */
export const PAWNS: Int32Array = Int32Array.from([0, 1] as const, (side) => {
  const pawn = PIECES.find((piece) => sideOf(piece) === side && isPawn(behaviourOf(piece), side));
  return pawn === undefined || INPUTS.effects.hasDrops ? EMPTY : pawn;
});
export const HAS_PAWNS: boolean = PAWNS.some((pawn) => pawn !== EMPTY);

const random = new Lehmer(1);
const KEYS = Int32Array.from({ length: 2 * SQUARE_LIMIT }, () => random.int32());
/** No pawns give this key, and so not that of an empty slot. */
const FIRST_KEY = 1;
const keys = new Int32Array(PAWN_SLOTS);
/** At `2 * slot + side`, a bit for each file with a passed pawn. */
export const passedFiles: Int32Array = new Int32Array(2 * PAWN_SLOTS);

const standings = new Int32Array(SQUARES.length + 1);
let passed = 0;

export function forgetPawns(): void {
  keys.fill(0);
}

export function countPawns(position: Position, side: number): number {
  return PAWNS[side] === EMPTY ? 0 : pieceCount(position, PAWNS[side]);
}

/** The slot that holds what these pawns give. Each side's sum is the row `FIRST_PAWN_SUM + 2 * slot + side`. */
export function pawnSlot(position: Position): number {
  let key = FIRST_KEY;
  for (let side = 0; side < 2; side++) {
    for (let i = countPawns(position, side) - 1; i >= 0; i--) {
      key ^= KEYS[side * SQUARE_LIMIT + pieceSquare(position, PAWNS[side], i)];
    }
  }
  const slot = key & (PAWN_SLOTS - 1);
  if (keys[slot] === key) return slot;
  keys[slot] = key;
  mapPawns(position, PAWNS[0], PAWNS[1]);
  standings[0] = ZERO_ROW;
  for (let side = 0; side < 2; side++) {
    const end = listStandings(position, side as Side, standings, 1);
    sumListed(FIRST_PAWN_SUM + 2 * slot + side, ZERO_ROW, standings, 0, end);
    passedFiles[2 * slot + side] = passed;
  }
  return slot;
}

/** Writes a row for each of the side's pawns, which must be mapped, and returns the end. */
export function listStandings(position: Position, side: Side, rows: Int32Array, start: number): number {
  const count = countPawns(position, side);
  passed = 0;
  for (let i = 0; i < count; i++) {
    const square = pieceSquare(position, PAWNS[side], i);
    const rank = RANK_OF[square];
    const standing = standingOf(square, side);
    passed |= Math.min(standing & PASSED, 1) << FILE_OF[square];
    rows[start + i] = INPUTS.effects.pawn(side, side === 0 ? rank : RANKS - 1 - rank, standing);
  }
  return start + count;
}
