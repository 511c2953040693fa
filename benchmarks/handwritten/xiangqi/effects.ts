// Looped effect updates for xiangqi, whose squares also block legs and serve as screens.

import { clearEffects, cutLongEffects, extendLongEffects, redirect } from '../effects.ts';
import { CELLS, LINES } from '../mailbox.ts';
import { CANNON, ELEPHANT, EMPTY, HORSE, RIDE_LINES, ROOK, STEPS, STEPS_END, WALL } from '../pieces.ts';
import { EFFECTS, type Position } from '../position.ts';
import { HOMES, HORSE_LEAPS, SQUARES } from './tables.ts';

const typeOf = (cell: number): number => cell & ~WALL;
const countsOf = (piece: number): number => EFFECTS + (piece & WALL) * CELLS;

/** All the effects of a piece but a chariot's, which are long. */
function addOwnEffects(pos: Position, square: number, piece: number, delta: number): void {
  const type = typeOf(piece);
  if (type === CANNON) {
    for (let line = 0; line < 4; line++) {
      const step = LINES[line];
      const screen = nextPiece(pos, square, step);
      if (pos[screen] !== WALL) cast(pos, screen, step, piece, delta);
    }
  } else if (type === HORSE) {
    for (let at = 0; at < 12; at += 3)
      if (pos[square + HORSE_LEAPS[at]] === EMPTY) addHorseLeaps(pos, square, at, piece, delta);
  } else if (type === ELEPHANT) {
    for (let line = 4; line < 8; line++) {
      if (pos[square + LINES[line]] === EMPTY) addAtHome(pos, square + 2 * LINES[line], piece, delta);
    }
  } else if (type !== ROOK) {
    for (let at = piece << 3, last = STEPS_END[piece]; at < last; at++)
      addAtHome(pos, square + STEPS[at], piece, delta);
  }
}

function addAtHome(pos: Position, to: number, piece: number, delta: number): void {
  pos[countsOf(piece) + to] += HOMES[piece * CELLS + to] * delta;
}

function addHorseLeaps(pos: Position, square: number, leg: number, horse: number, delta: number): void {
  const origin = countsOf(horse) + square;
  pos[origin + HORSE_LEAPS[leg + 1]] += delta;
  pos[origin + HORSE_LEAPS[leg + 2]] += delta;
}

function nextPiece(pos: Position, square: number, step: number): number {
  let next = square + step;
  while (pos[next] === EMPTY) next += step;
  return next;
}

/** A cannon's effects from behind its screen up to the next piece. Returns that piece's square. */
function cast(pos: Position, screen: number, step: number, cannon: number, delta: number): number {
  const counts = countsOf(cannon);
  for (let to = screen + step; ; to += step) {
    pos[counts + to] += delta;
    if (pos[to] !== EMPTY) return to;
  }
}

/** `delta` is 1 when the square empties and -1 when it fills. */
function updateNeighbours(pos: Position, square: number, delta: number): void {
  for (let line = 0; line < 4; line++) {
    const step = LINES[line];
    const horse = pos[square - step];
    if (typeOf(horse) === HORSE) addHorseLeaps(pos, square - step, 3 * line, horse, delta);
    const diagonal = LINES[line + 4];
    const elephant = pos[square - diagonal];
    if (typeOf(elephant) === ELEPHANT) addAtHome(pos, square + diagonal, elephant, delta);

    const near = nextPiece(pos, square, -step);
    const first = pos[near];
    if (first === WALL) continue;
    if (typeOf(first) === CANNON) {
      // The square and the piece behind it swap the part of screen.
      const behind = cast(pos, square, step, first, -delta);
      if (pos[behind] !== WALL) cast(pos, behind, step, first, delta);
    }
    const second = pos[nextPiece(pos, near, -step)];
    if (typeOf(second) === CANNON) cast(pos, square, step, second, delta);
  }
}

export function occupy(pos: Position, square: number, piece: number): void {
  pos[square] = piece;
  updateNeighbours(pos, square, -1);
  addOwnEffects(pos, square, piece, 1);
  cutLongEffects(pos, square, piece);
}

export function vacate(pos: Position, square: number, piece: number): void {
  pos[square] = EMPTY;
  updateNeighbours(pos, square, 1);
  addOwnEffects(pos, square, piece, -1);
  extendLongEffects(pos, square, piece);
}

export function replace(pos: Position, square: number, piece: number, enemy: number): void {
  pos[square] = piece;
  addOwnEffects(pos, square, enemy, -1);
  redirect(pos, square, enemy & WALL, RIDE_LINES[enemy], 0);
  addOwnEffects(pos, square, piece, 1);
  redirect(pos, square, piece & WALL, 0, RIDE_LINES[piece]);
}

export function computeEffects(pos: Position): void {
  clearEffects(pos);
  for (const square of SQUARES) {
    const piece = pos[square];
    if (piece === EMPTY) continue;
    addOwnEffects(pos, square, piece, 1);
    redirect(pos, square, piece & WALL, 0, RIDE_LINES[piece]);
  }
}
