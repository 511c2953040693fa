// Finds the one quiet move that quiescence must not overlook: a promotion that wins as much as a capture.

import type { Move, Piece, Position } from '@plyforge/contract';
import {
  capturedPiece,
  EMPTY,
  generateFrom,
  MAX_MOVES,
  NO_MOVE,
  PIECE_LIMIT,
  pieceCount,
  pieceSquare,
  SQUARE_LIMIT,
  SQUARES,
  sideOf,
  sideToMove,
} from '#core';
import { destinations } from './evaluation/reach.ts';
import { promotionGain } from './evaluation/values.ts';
import { exchangeWins, immediateGain } from './exchange.ts';
import { behaviourOf, PIECES, TRUSTS_MATERIAL } from './traits.ts';

const BIG_GAIN = 400;

const promoters = TRUSTS_MATERIAL ? PIECES.filter((piece) => promotionGain(piece) >= BIG_GAIN) : [];
const PROMOTERS = [0, 1].map((side) => Int32Array.from(promoters.filter((piece) => sideOf(piece) === side)));
const ON_THE_BRINK = new Uint8Array(PIECE_LIMIT * SQUARE_LIMIT);
for (const piece of promoters) markBrink(piece);

const moves = new Int32Array(MAX_MOVES);

function markBrink(piece: Piece): void {
  const zone = new Set(behaviourOf(piece).promotion?.zone);
  for (const [index, square] of SQUARES.entries()) {
    if (destinations(piece, index).some((to) => zone.has(to))) ON_THE_BRINK[piece * SQUARE_LIMIT + square] = 1;
  }
}

/** The best such promotion that does not just lose the piece, or `NO_MOVE`. */
export function bigPromotion(position: Position): Move {
  const pieces = PROMOTERS[sideToMove(position)];
  let best = NO_MOVE;
  let bestGain = BIG_GAIN - 1;
  for (let p = 0; p < pieces.length; p++) {
    for (let i = pieceCount(position, pieces[p]) - 1; i >= 0; i--) {
      const square = pieceSquare(position, pieces[p], i);
      if (ON_THE_BRINK[pieces[p] * SQUARE_LIMIT + square] === 0) continue;
      for (let m = generateFrom(position, square, moves, 0) - 1; m >= 0; m--) {
        const gain = immediateGain(position, moves[m]);
        if (gain <= bestGain || capturedPiece(position, moves[m]) !== EMPTY) continue;
        best = moves[m];
        bestGain = gain;
      }
    }
  }
  return best !== NO_MOVE && exchangeWins(position, best, 0) ? best : NO_MOVE;
}
