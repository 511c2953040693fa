// The board on which mates are sought, and how a game ends on it. As in problems, neither
// repetition nor the move count ends one.

import type { Move, Position } from '@plyforge/contract';
import { hasLegalMove, inCheck, make, parseFen, suddenEnd, UNDO_SIZE, unmake } from '#core';
import { CHECKMATE_VALUE, ENDS_SUDDENLY, STALEMATE_VALUE } from '../traits.ts';

/** No line is followed further. */
export const LONGEST_LINE = 2000;
export const UNDECIDED = 2;

export const board: Position = parseFen();
const trail = new Int32Array(UNDO_SIZE * (LONGEST_LINE + 2));

export function advance(move: Move, ply: number): void {
  make(board, move, trail, ply * UNDO_SIZE);
}

export function retreat(move: Move, ply: number): void {
  unmake(board, move, trail, ply * UNDO_SIZE);
}

/** For the side to move: 1, 0, -1, or `UNDECIDED` while it has a move. */
export function result(): number {
  const end = ENDS_SUDDENLY ? suddenEnd(board) : undefined;
  if (end !== undefined) return end.value;
  if (hasLegalMove(board)) return UNDECIDED;
  return inCheck(board) ? CHECKMATE_VALUE : STALEMATE_VALUE;
}

/** Whether the side that is to move in `start` has won after the moves. */
export function endsInWin(start: Position, moves: readonly Move[]): boolean {
  board.set(start);
  for (const move of moves) advance(move, 0);
  return result() === (moves.length % 2 === 0 ? 1 : -1);
}
