// ICCS notation for xiangqi: `H2-E2`, with ranks counted from 0 whatever the game's dialect.

import type { Move, Position, Square } from '@plyforge/contract';
import { FILES, fileOf, moveFrom, moveTo, NO_MOVE, NO_SQUARE, RANKS, rankOf, squareAt } from '#core';
import { AMBIGUOUS, FOUND, findMovesFrom, type Reading, UNREADABLE } from './candidates.ts';

const FORM = /^([A-P])(\d\d?)-?([A-P])(\d\d?)$/i;

const squareText = (square: Square): string => String.fromCharCode(65 + fileOf(square)) + rankOf(square);

function readSquare(letter: string, digits: string): Square {
  const file = letter.toUpperCase().charCodeAt(0) - 65;
  return file < FILES && Number(digits) < RANKS ? squareAt(file, Number(digits)) : NO_SQUARE;
}

export function writeIccs(_position: Position, move: Move): string {
  return `${squareText(moveFrom(move))}-${squareText(moveTo(move))}`;
}

export function readIccs(position: Position, text: string): Reading {
  const match = FORM.exec(text);
  // `C3e3` is SAN.
  if (!match || match[1] < 'a' !== match[3] < 'a') return UNREADABLE;
  const from = readSquare(match[1], match[2]);
  const to = readSquare(match[3], match[4]);
  if (from === NO_SQUARE || to === NO_SQUARE) return UNREADABLE;
  const count = findMovesFrom(position, from, to, 0);
  return count === 1 ? FOUND[0] : count === 0 ? NO_MOVE : AMBIGUOUS;
}
