// Looped effect updates for pieces that step and ride. The scheme is the generated cores': short
// effects come and go with their piece, and long ones are cut or extended from the square that changes.

import { CELLS, stepOf } from './mailbox.ts';
import { EMPTY, RIDE_LINES, STEPS, STEPS_END, WALL } from './pieces.ts';
import { EFFECTS, LONG_EFFECTS, type Position } from './position.ts';

function addShortEffects(pos: Position, square: number, piece: number, delta: number): void {
  const origin = EFFECTS + (piece & WALL) * CELLS + square;
  for (let at = piece << 3, last = STEPS_END[piece]; at < last; at++) pos[origin + STEPS[at]] += delta;
}

/** The long effects of one colour that leave `square` went along the lines `before`, and now go along `after`. */
export function redirect(pos: Position, square: number, colour: number, before: number, after: number): void {
  if (before !== after) redirectLines(pos, square, colour * CELLS, before ^ after, after);
}

function redirectLines(pos: Position, square: number, board: number, changed: number, after: number): void {
  const counts = EFFECTS + board;
  const longs = LONG_EFFECTS + board;
  for (let left = changed; left !== 0; left &= left - 1) {
    const line = left & -left;
    const step = stepOf(line);
    const delta = (after & line) !== 0 ? 1 : -1;
    for (let to = square + step; ; to += step) {
      pos[counts + to] += delta;
      pos[longs + to] ^= line;
      if (pos[to] !== EMPTY) break;
    }
  }
}

export function cutLongEffects(pos: Position, square: number, piece: number): void {
  const own = piece & WALL;
  redirect(pos, square, own, pos[LONG_EFFECTS + own * CELLS + square], RIDE_LINES[piece]);
  redirect(pos, square, own ^ 3, pos[LONG_EFFECTS + (own ^ 3) * CELLS + square], 0);
}

export function extendLongEffects(pos: Position, square: number, piece: number): void {
  const own = piece & WALL;
  redirect(pos, square, own, RIDE_LINES[piece], pos[LONG_EFFECTS + own * CELLS + square]);
  redirect(pos, square, own ^ 3, 0, pos[LONG_EFFECTS + (own ^ 3) * CELLS + square]);
}

export function occupy(pos: Position, square: number, piece: number): void {
  pos[square] = piece;
  addShortEffects(pos, square, piece, 1);
  cutLongEffects(pos, square, piece);
}

export function vacate(pos: Position, square: number, piece: number): void {
  pos[square] = EMPTY;
  addShortEffects(pos, square, piece, -1);
  extendLongEffects(pos, square, piece);
}

function replace(pos: Position, square: number, piece: number, enemy: number): void {
  addShortEffects(pos, square, enemy, -1);
  redirect(pos, square, enemy & WALL, RIDE_LINES[enemy], 0);
  addShortEffects(pos, square, piece, 1);
  redirect(pos, square, piece & WALL, 0, RIDE_LINES[piece]);
}

/** Leaves the two cells as they were, for `make` to change. */
export function moveEffects(pos: Position, from: number, to: number, promoted: number): void {
  const piece = pos[from];
  const victim = pos[to];
  vacate(pos, from, piece);
  if (victim === EMPTY) occupy(pos, to, promoted || piece);
  else replace(pos, to, promoted || piece, victim);
  pos[from] = piece;
  pos[to] = victim;
}

export function undoMoveEffects(
  pos: Position,
  from: number,
  to: number,
  piece: number,
  promoted: number,
  victim: number,
): void {
  if (victim === EMPTY) vacate(pos, to, promoted || piece);
  else replace(pos, to, victim, promoted || piece);
  occupy(pos, from, piece);
}

export function clearEffects(pos: Position): void {
  pos.fill(0, EFFECTS + CELLS, LONG_EFFECTS + 3 * CELLS);
}

export function computeEffectsOn(squares: Int32Array, pos: Position): void {
  clearEffects(pos);
  for (const square of squares) {
    const piece = pos[square];
    if (piece === EMPTY) continue;
    addShortEffects(pos, square, piece, 1);
    redirect(pos, square, piece & WALL, 0, RIDE_LINES[piece]);
  }
}
