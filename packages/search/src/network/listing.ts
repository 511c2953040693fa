// Lists all the rows that a position selects, for the trainer.

import type { Side } from '@plyforge/contract';
import { NO_ROYAL } from '@plyforge/network/inputs';
import { BIAS_ROW, MAX_LISTED } from '@plyforge/network/layout';
import { checksLeft, computeEffects, handCount, make, pieceCount, pieceSquare, sideToMove, UNDO_SIZE } from '#core';
import { mapPawns } from '../evaluation/pawn-map.ts';
import { gameMoves, position } from '../path.ts';
import { COUNTS_CHECKS } from '../traits.ts';
import { effectEnds, effectRows, LIST_ROOM, listEffects } from './effects.ts';
import { HAND_PIECES, INDEX_OF, MAN_OF, PIECES, royalIndex } from './men.ts';
import { HAS_PAWNS, listStandings, PAWNS } from './pawns.ts';
import { INPUTS } from './rows.ts';

/** Where the other side's rows start; the rows of the side to move; and those of the other. */
export const listedRows: Int32Array = new Int32Array(MAX_LISTED);

const trail = new Int32Array(UNDO_SIZE);

/**
 * Plays `gameMoves` on `position`, from one index up to another, and fills `listedRows`. Returns their end. With a
 * `mirror` of 1, a side that may look at the board either way round takes the other way.
 */
export function listRowsAfter(from: number, to: number, mirror: number): number {
  for (let ply = from; ply < to; ply++) make(position, gameMoves[ply], trail, 0);
  computeEffects(position);
  listEffects(position);
  if (HAS_PAWNS) mapPawns(position, PAWNS[0], PAWNS[1]);
  const side = sideToMove(position);
  listedRows[0] = listSide(side, mirror, 1);
  return listSide((side ^ 1) as Side, mirror, listedRows[0]);
}

function listSide(side: Side, mirror: number, start: number): number {
  const royal = royalIndex(position, side);
  const view = INPUTS.view(side, royal) ^ (INPUTS.isAmbivalent(royal) ? mirror : 0);
  let end = start;
  listedRows[end++] = BIAS_ROW;
  for (const piece of PIECES) {
    for (let i = pieceCount(position, piece) - 1; i >= 0; i--) {
      const index = INDEX_OF[pieceSquare(position, piece, i)];
      listedRows[end++] = INPUTS.placed(view, MAN_OF[piece], index);
      if (royal !== NO_ROYAL) listedRows[end++] = INPUTS.near(view, MAN_OF[piece], index, royal);
    }
  }
  for (const piece of HAND_PIECES) {
    for (let n = 0; n < handCount(position, piece); n++) listedRows[end++] = INPUTS.held(view, MAN_OF[piece], n);
  }
  if (COUNTS_CHECKS) {
    listedRows[end++] = INPUTS.counted(view, 0, checksLeft(position, 0));
    listedRows[end++] = INPUTS.counted(view, 1, checksLeft(position, 1));
  }
  if (HAS_PAWNS) end = listStandings(position, side, listedRows, end);
  for (let at = side * LIST_ROOM + (HAS_PAWNS ? 1 : 0); at < effectEnds[side]; at++) listedRows[end++] = effectRows[at];
  return end;
}
