// Writes standard algebraic notation, for any game. Files are letters and ranks count from 1,
// whatever the game's dialect. A drop is `N@f3`.

import type { Move, Position, Square } from '@plyforge/contract';
import {
  capturedPiece,
  EMPTY,
  fileOf,
  givesCheck,
  hasLegalMove,
  landedPiece,
  make,
  movedPiece,
  moveFrom,
  moveTo,
  NO_SQUARE,
  pieceOf,
  RULES,
  rankOf,
  sideToMove,
  typeOf,
  UNDO_SIZE,
  unmake,
} from '#core';
import { castlingWing, FOUND, findMoves, promotes } from './candidates.ts';
import { LETTERS, PAWN, PLUS_PROMOTES, typesWritten } from './san-letters.ts';

const NAMESAKES = LETTERS.map(typesWritten);
const trail = new Int32Array(UNDO_SIZE);

const fileText = (square: Square): string => String.fromCharCode(97 + fileOf(square));
const rankText = (square: Square): string => String(rankOf(square) + 1);

export function writeSan(position: Position, move: Move): string {
  return body(position, move) + checkMark(position, move);
}

function body(position: Position, move: Move): string {
  const wing = castlingWing(position, move);
  if (wing) return wing === 'kingside' ? 'O-O' : 'O-O-O';
  const type = typeOf(movedPiece(position, move));
  const target = fileText(moveTo(move)) + rankText(moveTo(move));
  if (moveFrom(move) === NO_SQUARE) return `${LETTERS[type]}@${target}`;

  const captures = capturedPiece(position, move) !== EMPTY;
  const piece = type === PAWN ? '' : LETTERS[type];
  const text = piece + origin(position, move, type === PAWN && captures) + (captures ? 'x' : '') + target;
  if (!promotes(position, move)) return text;
  return PLUS_PROMOTES && hasOneOption(position, move)
    ? `${text}+`
    : `${text}=${LETTERS[typeOf(landedPiece(position, move))]}`;
}

function hasOneOption(position: Position, move: Move): boolean {
  return RULES.pieces[typeOf(movedPiece(position, move))].sides[sideToMove(position)].promotion?.options.length === 1;
}

/** As much of the origin as tells the move from those of pieces with the same letter. */
function origin(position: Position, move: Move, needsFile: boolean): string {
  const from = moveFrom(move);
  let count = 0;
  for (const type of NAMESAKES[typeOf(movedPiece(position, move))]) {
    count = findMoves(position, pieceOf(type, sideToMove(position)), moveTo(move), count);
  }
  let rivalled = needsFile;
  let sameFile = false;
  let sameRank = needsFile;
  for (let index = 0; index < count; index++) {
    const other = moveFrom(FOUND[index]);
    if (other === from) continue;
    rivalled = true;
    sameFile ||= fileOf(other) === fileOf(from);
    sameRank ||= rankOf(other) === rankOf(from);
  }
  if (!rivalled) return '';
  if (!sameFile) return fileText(from);
  return sameRank ? fileText(from) + rankText(from) : rankText(from);
}

function checkMark(position: Position, move: Move): string {
  if (PLUS_PROMOTES || !givesCheck(position, move)) return '';
  make(position, move, trail, 0);
  const mates = !hasLegalMove(position);
  unmake(position, move, trail, 0);
  return mates ? '#' : '+';
}
