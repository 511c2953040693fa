// What the shogi notations share: squares counted from gote's left corner, and the choice to promote.

import type { Move, Position, Square } from '@plyforge/contract';
import { FILES, NO_SQUARE, RANKS, squareAt } from '#core';
import { onlyOne, promotes, type Reading } from './candidates.ts';

/** Both numbers count from 1. `NO_SQUARE` if that is off the board. */
export function shogiSquare(file: number, rank: number): Square {
  return file >= 1 && file <= FILES && rank >= 1 && rank <= RANKS ? squareAt(FILES - file, RANKS - rank) : NO_SQUARE;
}

/** A text that says nothing of promotion declines it, unless it is forced. */
export function chooseShogiMove(position: Position, moves: readonly Move[], promotion: boolean | undefined): Reading {
  if (promotion === undefined && moves.length === 1) return moves[0];
  const fitting = moves.filter((move) => promotes(position, move) === (promotion ?? false));
  return onlyOne(fitting.length === 0 && promotion === undefined ? moves : fitting);
}
