// Whether a royal piece is so hemmed in that a quiet move may threaten mate, whatever the material says.

import type { Position, Side } from '@plyforge/contract';
import {
  EMPTY,
  isAttacked,
  NO_SQUARE,
  pieceAt,
  pieceOf,
  RULES,
  royalSquare,
  SQUARE_LIMIT,
  SQUARES,
  sideOf,
} from '#core';
import { BOARD, destinations } from './evaluation/reach.ts';

const MOST_FLIGHTS = 2;

/** By side, then by the royal piece's square: the squares that it moves to. */
const STEPS = ([0, 1] as const).map((side) => {
  const steps = Array.from({ length: SQUARE_LIMIT }, () => new Int32Array());
  if (RULES.royal === undefined) return steps;
  const royal = pieceOf(RULES.royal, side);
  for (const from of BOARD) steps[SQUARES[from]] = Int32Array.from(destinations(royal, from), (to) => SQUARES[to]);
  return steps;
});

/** The side's royal piece has few flights, and the enemy bears on the squares around it. */
export function isHunted(position: Position, side: Side): boolean {
  const royal = royalSquare(position, side);
  if (royal === NO_SQUARE) return false;
  const steps = STEPS[side][royal];
  let flights = 0;
  let attacked = 0;
  for (let i = 0; i < steps.length && flights <= MOST_FLIGHTS; i++) {
    const piece = pieceAt(position, steps[i]);
    if (isAttacked(position, steps[i], (side ^ 1) as Side)) attacked++;
    else if (piece === EMPTY || sideOf(piece) !== side) flights++;
  }
  return flights <= MOST_FLIGHTS && attacked > Math.min(flights, 1);
}
