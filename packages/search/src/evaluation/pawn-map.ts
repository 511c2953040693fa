// How each pawn stands among the others, as both evaluations ask it. Each decides for itself what counts as a pawn.

import type { Piece, Position, Side } from '@plyforge/contract';
import { ABREAST, DOUBLED, ISOLATED, PASSED } from '@plyforge/network/effect-inputs';
import { EMPTY, FILES, pieceCount, pieceSquare } from '#core';
import { FILE_OF, RANK_OF } from '../coordinates.ts';
import { isZero } from '../score.ts';

const FILE_ROOM = FILES + 2;
/** At `side * FILE_ROOM + file + 1`, a bit for each rank with a pawn. */
const pawnFiles = new Int32Array(2 * FILE_ROOM);

/** A side without pawns has `EMPTY`. */
export function mapPawns(position: Position, white: Piece, black: Piece): void {
  for (let at = 0; at < 2 * FILE_ROOM; at++) pawnFiles[at] = 0;
  if (white !== EMPTY) mapSide(position, white, 0);
  if (black !== EMPTY) mapSide(position, black, 1);
}

function mapSide(position: Position, pawn: Piece, side: Side): void {
  for (let i = pieceCount(position, pawn) - 1; i >= 0; i--) {
    const square = pieceSquare(position, pawn, i);
    pawnFiles[side * FILE_ROOM + FILE_OF[square] + 1] |= 1 << RANK_OF[square];
  }
}

/** The sum of those of `PASSED`, `ISOLATED`, `DOUBLED` and `ABREAST` that hold for a pawn that has been mapped. */
export function standingOf(square: number, side: Side): number {
  const rank = RANK_OF[square];
  const ours = side * FILE_ROOM + FILE_OF[square] + 1;
  const theirs = (side ^ 1) * FILE_ROOM + FILE_OF[square] + 1;
  const ahead = side === 0 ? -2 << rank : (1 << rank) - 1;
  const neighbours = pawnFiles[ours - 1] | pawnFiles[ours + 1];
  return (
    PASSED * isZero((pawnFiles[theirs - 1] | pawnFiles[theirs] | pawnFiles[theirs + 1]) & ahead) +
    ISOLATED * isZero(neighbours) +
    DOUBLED * (1 - isZero(pawnFiles[ours] & ahead)) +
    ABREAST * ((neighbours >> rank) & 1)
  );
}
