// Finds a move that ends the game at once, by a rule other than mate. No evaluation sees such a move coming, and
// quiescence would pass it over, as quiet or as a bad capture.

import type { Move, Position } from '@plyforge/contract';
import {
  checksLeft,
  generateCaptures,
  generateFrom,
  generateMoves,
  givesCheck,
  MAX_MOVES,
  make,
  NO_MOVE,
  pieceCount,
  pieceOf,
  pieceSquare,
  RULES,
  SQUARE_LIMIT,
  sideOf,
  sideToMove,
  suddenEnd,
  UNDO_SIZE,
  unmake,
} from '#core';
import { brinksOf } from './evaluation/reach.ts';
import { CAPTURES_KINGS, COUNTS_CHECKS, ENDS_SUDDENLY, EXTINCT_AT, VITAL_GROUPS } from './traits.ts';

const { goal } = RULES.endings;
const SIDES = [0, 1] as const;

/** By side, the pieces that may reach the goal; and for each piece, 1 on the squares from which one move may do. */
const RUNNERS = SIDES.map((side) => Int32Array.from(goal?.pieces[side] ?? [], (type) => pieceOf(type, side)));
const ON_THE_BRINK = brinksOf([...RUNNERS[0], ...RUNNERS[1]], (piece) => goal?.regions[sideOf(piece)]);

/** Where kings are captured or blown up, their value tells enough. */
const HAS_VITAL_GROUPS = VITAL_GROUPS[0].length > 0 && !CAPTURES_KINGS && !RULES.blast;

const moves = new Int32Array(MAX_MOVES);
const trail = new Int32Array(UNDO_SIZE);

/** `NO_MOVE` if it finds none. */
export function suddenWin(position: Position): Move {
  if (!ENDS_SUDDENLY) return NO_MOVE;
  const side = sideToMove(position);
  let end = 0;
  if (COUNTS_CHECKS && checksLeft(position, side) === 1) {
    for (let i = 0, all = generateMoves(position, moves, 0); i < all; i++) {
      if (givesCheck(position, moves[i])) moves[end++] = moves[i];
    }
  } else if (HAS_VITAL_GROUPS && isEndangered(position, side ^ 1)) {
    end = generateCaptures(position, moves, 0);
  }
  const win = firstToWin(position, end);
  return goal !== undefined && win === NO_MOVE ? arrival(position) : win;
}

function isEndangered(position: Position, side: number): boolean {
  for (const group of VITAL_GROUPS[side]) {
    let count = 0;
    for (const piece of group) count += pieceCount(position, piece);
    if (count <= EXTINCT_AT + 1) return true;
  }
  return false;
}

function arrival(position: Position): Move {
  for (const piece of RUNNERS[sideToMove(position)]) {
    for (let i = pieceCount(position, piece) - 1; i >= 0; i--) {
      const square = pieceSquare(position, piece, i);
      if (ON_THE_BRINK[piece * SQUARE_LIMIT + square] === 0) continue;
      const win = firstToWin(position, generateFrom(position, square, moves, 0));
      if (win !== NO_MOVE) return win;
    }
  }
  return NO_MOVE;
}

function firstToWin(position: Position, end: number): Move {
  const mover = sideToMove(position);
  for (let i = 0; i < end; i++) {
    make(position, moves[i], trail, 0);
    const ending = suddenEnd(position);
    const wins = ending !== undefined && (sideToMove(position) === mover ? ending.value > 0 : ending.value < 0);
    unmake(position, moves[i], trail, 0);
    if (wins) return moves[i];
  }
  return NO_MOVE;
}
