// Pawn structure, in games whose pawns keep to their files, block each other and promote to much more.

import type { Piece, Position, Side } from '@plyforge/contract';
import { DOUBLED, ISOLATED, PASSED } from '@plyforge/network/effect-inputs';
import { pieceCount, pieceSquare, SQUARE_LIMIT, sideOf } from '#core';
import { behaviourOf, isPawnLike, PIECES, RECYCLES, TRUSTS_MATERIAL } from '../traits.ts';
import { mapPawns, standingOf } from './pawn-map.ts';
import { PASSED_BONUS } from './placement.ts';
import { promotionGain } from './values.ts';

function isBlockable(piece: Piece): boolean {
  const { movements } = behaviourOf(piece);
  return isPawnLike(piece) && movements.every(({ dx, mode }) => mode === (dx === 0 ? 'move' : 'capture'));
}

const [WHITE_PAWN = 0, BLACK_PAWN = 0] = [0, 1].map((side) =>
  PIECES.find((piece) => sideOf(piece) === side && isBlockable(piece) && promotionGain(piece) > 0),
);

export const HAS_PAWN_STRUCTURE: boolean = WHITE_PAWN !== 0 && BLACK_PAWN !== 0 && !RECYCLES && TRUSTS_MATERIAL;

const ISOLATED_COST = 12;
const DOUBLED_COST = 10;

/** For White. `lateness` runs from 0 to 256. */
export function pawnStructure(position: Position, lateness: number): number {
  mapPawns(position, WHITE_PAWN, BLACK_PAWN);
  return judge(position, WHITE_PAWN, 0, lateness) - judge(position, BLACK_PAWN, 1, lateness);
}

function judge(position: Position, pawn: Piece, side: Side, lateness: number): number {
  let score = 0;
  for (let i = pieceCount(position, pawn) - 1; i >= 0; i--) {
    const square = pieceSquare(position, pawn, i);
    const standing = standingOf(square, side);
    if ((standing & ISOLATED) !== 0) score -= ISOLATED_COST;
    if ((standing & DOUBLED) !== 0) score -= DOUBLED_COST;
    else if ((standing & PASSED) !== 0) {
      score += (PASSED_BONUS[pawn * SQUARE_LIMIT + square] * (128 + (lateness >> 1))) >> 8;
    }
  }
  return score;
}
