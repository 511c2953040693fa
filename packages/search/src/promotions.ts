// Promotions that the search treats specially: those that win as much as a capture, and those that
// there is no reason to decline.

import type { Move, Piece, Position } from '@plyforge/contract';
import {
  capturedPiece,
  EMPTY,
  generateFrom,
  landedPiece,
  MAX_MOVES,
  moveFrom,
  moveTo,
  NO_MOVE,
  NO_SQUARE,
  PIECE_LIMIT,
  pieceCount,
  pieceOf,
  pieceSquare,
  RULES,
  SQUARE_LIMIT,
  SQUARES,
  sideOf,
  sideToMove,
} from '#core';
import { BOARD, brinksOf, destinations } from './evaluation/reach.ts';
import { promotionGain } from './evaluation/values.ts';
import { exchangeWins, immediateGain } from './exchange.ts';
import { behaviourOf, PIECES, TRUSTS_MATERIAL } from './traits.ts';

const BIG_GAIN = 400;

const promoters = TRUSTS_MATERIAL ? PIECES.filter((piece) => promotionGain(piece) >= BIG_GAIN) : [];
const PROMOTERS = [0, 1].map((side) => Int32Array.from(promoters.filter((piece) => sideOf(piece) === side)));
const ON_THE_BRINK = brinksOf(promoters, (piece) => behaviourOf(piece).promotion?.zone);

/** Bits that say whether a move to or from the square lets the piece become one that can do all it can. */
const UPGRADES = new Uint8Array(PIECE_LIMIT * SQUARE_LIMIT);
const ON_ARRIVING = 1;
const ON_LEAVING = 2;
/** A move within the zone must capture. */
const ON_ENTERING = 4;
const upgraders = TRUSTS_MATERIAL ? PIECES.filter(hasUpgrade) : [];
const HAS_UPGRADES = upgraders.length > 0;
const HAS_ENTERERS = upgraders.some((piece) => behaviourOf(piece).promotion?.when === 'enters');
for (const piece of upgraders) markUpgrades(piece);

const moves = new Int32Array(MAX_MOVES);

function hasUpgrade(piece: Piece): boolean {
  const { promotion, movements, paths } = behaviourOf(piece);
  if (!promotion || promotion.mandatory || promotion.onCapture || promotion.when === 'stands') return false;
  if (paths || RULES.borrowing) return false;
  if (movements.some(({ hop, legs, mode }) => hop || legs || mode !== 'any')) return false;
  return promotion.options.some((option) => {
    const promoted = pieceOf(option.piece, sideOf(piece));
    const isPlain =
      !behaviourOf(promoted).paths &&
      behaviourOf(promoted).movements.every(({ hop, legs, mode }) => !hop && !legs && mode === 'any');
    const covers = (index: number): boolean => {
      const reached = destinations(promoted, index);
      return destinations(piece, index).every((to) => reached.includes(to));
    };
    return !option.limit && !option.on && isPlain && BOARD.every(covers);
  });
}

function markUpgrades(piece: Piece): void {
  const { zone = [], when } = behaviourOf(piece).promotion ?? {};
  for (const index of zone)
    UPGRADES[piece * SQUARE_LIMIT + SQUARES[index]] =
      when === 'enters' ? ON_ENTERING : ON_ARRIVING | (when === 'touches' ? ON_LEAVING : 0);
}

/** Whether the move passes up a promotion that loses nothing. Only a problem composer has a use for that. */
export function declinesPromotion(position: Position, move: Move): boolean {
  if (!HAS_UPGRADES || moveFrom(move) === NO_SQUARE) return false;
  const row = landedPiece(position, move) * SQUARE_LIMIT;
  const to = UPGRADES[row + moveTo(move)];
  const from = UPGRADES[row + moveFrom(move)];
  if (HAS_ENTERERS && (to | from) === ON_ENTERING) return from === 0 || capturedPiece(position, move) !== EMPTY;
  return ((to & ON_ARRIVING) | (from & ON_LEAVING)) !== 0;
}

/** The best quiet promotion with a big gain that does not just lose the piece, or `NO_MOVE`. */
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
