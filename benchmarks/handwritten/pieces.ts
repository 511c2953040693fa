// The pieces of all three games, and the tables that drive their moves and effects.
//
// A piece is `type << 2 | colour`, where White's colour is 1 and Black's 2. The wall has both colours.

import { DIAGONALS, E, KNIGHT_LEAPS, maskOf, N, ORTHOGONALS, S, W } from './mailbox.ts';

export const EMPTY = 0;
export const WALL = 3;
export const PIECES = 112;

// Each is a type shifted into place. A shogi piece promotes by adding PROMOTED.
export const PAWN = 0;
export const KNIGHT = 4;
export const BISHOP = 8;
export const ROOK = 12;
export const QUEEN = 16;
export const KING = 20;
export const SHOGI_PAWN = 24;
export const LANCE = 28;
export const SHOGI_KNIGHT = 32;
export const SILVER = 36;
export const SHOGI_BISHOP = 40;
export const SHOGI_ROOK = 44;
export const GOLD = 48;
export const PROMOTED = 28;
export const SOLDIER = 76;
export const ADVISOR = 80;
export const GENERAL = 84;
export const ELEPHANT = 88;
export const HORSE = 92;
export const CANNON = 96;

const AROUND = [...ORTHOGONALS, ...DIAGONALS];
const GOLD_STEPS = [...ORTHOGONALS, N + E, N + W];

/** White's steps and rides. Pawns' pushes, legs and screens are their games' business. */
const MOVES: readonly [type: number, steps: readonly number[], rides?: readonly number[]][] = [
  [PAWN, [N + E, N + W]],
  [KNIGHT, KNIGHT_LEAPS],
  [BISHOP, [], DIAGONALS],
  [ROOK, [], ORTHOGONALS],
  [QUEEN, [], AROUND],
  [KING, AROUND],
  [SHOGI_PAWN, [N]],
  [LANCE, [], [N]],
  [SHOGI_KNIGHT, [2 * N + E, 2 * N + W]],
  [SILVER, [N, ...DIAGONALS]],
  [SHOGI_BISHOP, [], DIAGONALS],
  [SHOGI_ROOK, [], ORTHOGONALS],
  [GOLD, GOLD_STEPS],
  [SHOGI_PAWN + PROMOTED, GOLD_STEPS],
  [LANCE + PROMOTED, GOLD_STEPS],
  [SHOGI_KNIGHT + PROMOTED, GOLD_STEPS],
  [SILVER + PROMOTED, GOLD_STEPS],
  [SHOGI_BISHOP + PROMOTED, ORTHOGONALS, DIAGONALS],
  [SHOGI_ROOK + PROMOTED, DIAGONALS, ORTHOGONALS],
  [SOLDIER, [N, E, W]],
  [ADVISOR, DIAGONALS],
  [GENERAL, [N, S, E, W]],
];

/** A piece's steps run from `8 * piece` to `STEPS_END[piece]`. Likewise its rides. */
export const STEPS: Int32Array = new Int32Array(8 * PIECES);
export const STEPS_END: Int32Array = new Int32Array(PIECES);
export const RIDES: Int32Array = new Int32Array(8 * PIECES);
export const RIDES_END: Int32Array = new Int32Array(PIECES);
/** The lines along which a piece rides. */
export const RIDE_LINES: Int32Array = new Int32Array(PIECES);
/** By `colour * PIECES + piece`: the lines on which a king of that colour, seeing the piece, is stepped or ridden on. */
export const STEP_THREATS: Int32Array = new Int32Array(3 * PIECES);
export const RIDE_THREATS: Int32Array = new Int32Array(3 * PIECES);

for (const [type, whiteSteps, whiteRides = []] of MOVES) {
  for (const [colour, sign] of [
    [1, 1],
    [2, -1],
  ]) {
    const piece = type | colour;
    const [steps, rides] = [whiteSteps, whiteRides].map((own) => own.map((step) => sign * step));
    STEPS.set(steps, 8 * piece);
    STEPS_END[piece] = 8 * piece + steps.length;
    RIDES.set(rides, 8 * piece);
    RIDES_END[piece] = 8 * piece + rides.length;
    RIDE_LINES[piece] = maskOf(rides);
    STEP_THREATS[(colour ^ 3) * PIECES + piece] = maskOf(steps.map((step) => -step));
    RIDE_THREATS[(colour ^ 3) * PIECES + piece] = maskOf(rides.map((step) => -step));
  }
}
