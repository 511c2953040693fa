// Moves as other programs write them: castling in either form, and XBoard's algebraic notation.

import type { CoordinateMove, Move, Position, Dialect as Spelling } from '@plyforge/contract';
import { squareName } from '@plyforge/fen';
import {
  boardIndexOf,
  EMPTY,
  fileOf,
  generateMoves,
  landedPiece,
  landingSquare,
  MAX_MOVES,
  movedPiece,
  moveFrom,
  moveTo,
  NO_MOVE,
  NO_SQUARE,
  pieceAt,
  RULES,
  sideOf,
  sideToMove,
  typeOf,
} from '#core';
import { xboardSymbol } from './xboard-pieces.ts';

const ALGEBRAIC = /^(\+?[A-Z])?([a-p]?)(\d*)[-x]?(@?)([a-p]\d+)(?:=?([A-Z]))?([+#=]?)[!?]*$/;

const buffer = new Int32Array(MAX_MOVES);

export function legalMoves(position: Position): Move[] {
  return Array.from(buffer.subarray(0, generateMoves(position, buffer, 0)));
}

/** `O-O` or `O-O-O`, if the move castles. */
export function castlingName(position: Position, move: Move): string | undefined {
  const target = pieceAt(position, moveTo(move));
  if (target === EMPTY || sideOf(target) !== sideToMove(position)) return undefined;
  return fileOf(moveTo(move)) > fileOf(moveFrom(move)) ? 'O-O' : 'O-O-O';
}

/** Castling written as the king's own move or as the king taking its rook, whichever the position expects. */
export function readCastling(position: Position, parts: CoordinateMove): Move {
  if (!RULES.castling || 'drop' in parts || parts.suffix || parts.from === parts.to) return NO_MOVE;
  const fits = (move: Move): boolean =>
    castlingName(position, move) !== undefined &&
    boardIndexOf(moveFrom(move)) === parts.from &&
    [moveTo(move), landingSquare(position, move)].some((square) => boardIndexOf(square) === parts.to);
  return legalMoves(position).find(fits) ?? NO_MOVE;
}

/** Reads SAN, which XBoard engines use in their thinking output in every game. */
export function readAlgebraic(position: Position, text: string, spelling: Spelling): Move {
  const castling = /^[O0]-[O0](-[O0])?(?=[+#]?$)/.exec(text)?.[0].replaceAll('0', 'O');
  if (castling) return legalMoves(position).find((move) => castlingName(position, move) === castling) ?? NO_MOVE;
  const match = ALGEBRAIC.exec(text);
  if (!match) return NO_MOVE;
  const [, letter = 'P', file, rank, drop, target, promotion, mark] = match;
  const nameOf = (square: number): string => squareName(RULES, boardIndexOf(square), spelling);
  const symbolOf = (piece: number): string => xboardSymbol(RULES, RULES.pieces[typeOf(piece)].symbol.replace('~', ''));
  const fits = (move: Move): boolean => {
    const [moved, landed] = [symbolOf(movedPiece(position, move)), symbolOf(landedPiece(position, move))];
    if (moved !== letter || nameOf(moveTo(move)) !== target || castlingName(position, move)) return false;
    if (moveFrom(move) === NO_SQUARE || drop) return moveFrom(move) === NO_SQUARE && drop !== '';
    const from = nameOf(moveFrom(move));
    // In the shogi family a plus is a promotion, and elsewhere a check.
    const wanted = promotion ?? (mark === '+' && RULES.notation === 'shogi' ? `+${moved}` : moved);
    return from.startsWith(file) && (!rank || from.slice(1) === rank) && landed === wanted;
  };
  const moves = legalMoves(position).filter(fits);
  return moves.length === 1 ? moves[0] : NO_MOVE;
}
