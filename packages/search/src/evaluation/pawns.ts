// Pawn structure, in games whose pawns keep to their files, block each other and promote to much more.

import type { Piece, Position } from '@plyforge/contract';
import { FILES, fileOf, pieceCount, pieceSquare, rankOf, SQUARE_LIMIT, sideOf } from '#core';
import { behaviourOf, isPawnLike, PIECES, RECYCLES, TRUSTS_MATERIAL } from '../traits.ts';
import { PASSED } from './placement.ts';
import { promotionGain } from './values.ts';

function isBlockable(piece: Piece): boolean {
  const { movements } = behaviourOf(piece);
  return isPawnLike(piece) && movements.every(({ dx, mode }) => mode === (dx === 0 ? 'move' : 'capture'));
}

const [WHITE_PAWN = 0, BLACK_PAWN = 0] = [0, 1].map((side) =>
  PIECES.find((piece) => sideOf(piece) === side && isBlockable(piece) && promotionGain(piece) > 0),
);

export const HAS_PAWN_STRUCTURE: boolean = WHITE_PAWN !== 0 && BLACK_PAWN !== 0 && !RECYCLES && TRUSTS_MATERIAL;

const ISOLATED = 12;
const DOUBLED = 10;

/** For each side, at `file + 1`, a bit for each rank with a pawn. */
const white = new Int32Array(FILES + 2);
const black = new Int32Array(FILES + 2);

/** For White. `lateness` runs from 0 to 256. */
export function pawnStructure(position: Position, lateness: number): number {
  mapPawns(position, WHITE_PAWN, white);
  mapPawns(position, BLACK_PAWN, black);
  return judge(position, WHITE_PAWN, white, black, lateness) - judge(position, BLACK_PAWN, black, white, lateness);
}

function mapPawns(position: Position, pawn: Piece, files: Int32Array): void {
  for (let file = 1; file <= FILES; file++) files[file] = 0;
  for (let i = pieceCount(position, pawn) - 1; i >= 0; i--) {
    const square = pieceSquare(position, pawn, i);
    files[fileOf(square) + 1] |= 1 << rankOf(square);
  }
}

function judge(position: Position, pawn: Piece, ours: Int32Array, theirs: Int32Array, lateness: number): number {
  let score = 0;
  for (let i = pieceCount(position, pawn) - 1; i >= 0; i--) {
    const square = pieceSquare(position, pawn, i);
    const file = fileOf(square) + 1;
    const ahead = pawn === WHITE_PAWN ? -2 << rankOf(square) : (1 << rankOf(square)) - 1;
    if ((ours[file - 1] | ours[file + 1]) === 0) score -= ISOLATED;
    if ((ours[file] & ahead) !== 0) score -= DOUBLED;
    else if (((theirs[file - 1] | theirs[file] | theirs[file + 1]) & ahead) === 0) {
      score += (PASSED[pawn * SQUARE_LIMIT + square] * (128 + (lateness >> 1))) >> 8;
    }
  }
  return score;
}
