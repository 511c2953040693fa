// The tables by which the inputs from the effects find their way about the board.

import type { Movement, Piece } from '@plyforge/contract';
import { reflectionBetweenSides } from '@plyforge/network/symmetry';
import { FILES, fileOf, PIECE_LIMIT, RANKS, RULES, rankOf, SQUARE_LIMIT, SQUARES, squareAt } from '#core';
import { ringAround } from '../evaluation/rings.ts';
import { behaviourOf, PIECES } from '../traits.ts';
import { ROYAL_BIT_OF } from './men.ts';

const isInside = (file: number, rank: number): boolean => file >= 0 && file < FILES && rank >= 0 && rank < RANKS;

/** The plain rides of a piece that roams. Its other moves are not counted. */
function countedMovements(piece: Piece): Movement[] {
  const { movements, confinedTo } = behaviourOf(piece);
  if (confinedTo || ROYAL_BIT_OF[piece] !== 0) return [];
  return movements.filter(({ range, mode, hop, from, to }) => range > 2 && mode !== 'capture' && !hop && !from && !to);
}

const nameOf = ({ dx, dy, range }: Movement): string => `${dx} ${dy} ${range}`;
const COURSES = new Map(PIECES.flatMap(countedMovements).map((movement) => [nameOf(movement), movement]));

/** By piece, two numbers for each direction: the step, and the number of its course. */
export const RAYS: readonly Int32Array[] = Array.from({ length: PIECE_LIMIT }, (_, piece) =>
  Int32Array.from(
    (PIECES.includes(piece) ? countedMovements(piece) : []).flatMap((movement) => [
      squareAt(movement.dx, movement.dy) - squareAt(0, 0),
      [...COURSES.keys()].indexOf(nameOf(movement)),
    ]),
  ),
);

/** At `course * SQUARE_LIMIT + square`, how many steps it has on an empty board. */
export const RAY_LENGTHS: Uint8Array = new Uint8Array(Math.max(COURSES.size, 1) * SQUARE_LIMIT);
[...COURSES.values()].forEach(({ dx, dy, range }, course) => {
  for (const square of SQUARES) {
    let steps = 0;
    while (steps < range && isInside(fileOf(square) + (steps + 1) * dx, rankOf(square) + (steps + 1) * dy)) steps++;
    RAY_LENGTHS[course * SQUARE_LIMIT + square] = steps;
  }
});

/** By side. In a race both go the same way. */
const FORWARD = [1, reflectionBetweenSides(RULES)?.y ?? -1];

/** A ring starts at `(2 * index + side) * RING_STRIDE`, for the royal piece's `BoardIndex`, and ends with -1. */
export const RING_STRIDE = 17;
/** Each square beside the royal piece, and then its place. */
export const INNER_RINGS: Int16Array = new Int16Array(2 * SQUARES.length * RING_STRIDE).fill(-1);
/** The squares that are two steps from it. */
export const OUTER_RINGS: Int16Array = INNER_RINGS.slice();
for (const [index, royal] of SQUARES.entries()) {
  const across = (square: number): number => Math.abs(fileOf(square) - fileOf(royal));
  const up = (square: number): number => rankOf(square) - rankOf(royal);
  const [inner, outer] = [ringAround(index, 1), ringAround(index, 2)];
  for (const side of [0, 1]) {
    const placeOf = (square: number): number => 2 + FORWARD[side] * up(square) * (2 - across(square));
    const first = (2 * index + side) * RING_STRIDE;
    INNER_RINGS.set(
      inner.flatMap((square) => [square, placeOf(square)]),
      first,
    );
    OUTER_RINGS.set(outer, first);
  }
}
