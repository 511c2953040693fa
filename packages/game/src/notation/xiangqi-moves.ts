// What WXF and Chinese notation share. Both name a piece by its file, counted from the mover's
// right, or by its place in a tandem (like pieces on one file); then a direction; then a number.

import type { Move, Piece, Position, Side, Square } from '@plyforge/contract';
import {
  FILES,
  fileOf,
  generateFrom,
  movedPiece,
  moveFrom,
  moveTo,
  pieceCount,
  pieceOf,
  pieceSquare,
  RULES,
  rankOf,
  sideOf,
  sideToMove,
  typeOf,
} from '#core';
import { FOUND, onlyOne, type Reading } from './candidates.ts';

/** Forwards, sideways or backwards. */
export type Direction = 1 | 0 | -1;

/** A move in words. Of the origin, only what is present is said. */
export interface Description {
  readonly type?: number;
  readonly file?: number;
  /** The place on its file: from the front, or -1 for the rearmost, or 0 for the middle one. */
  readonly place?: number;
  /** The place among all tandems: the right file first, and each from the front. */
  readonly serial?: number;
  readonly direction: Direction;
  /** How far a move along the file goes; for any other, the file on which it ends. */
  readonly target: number;
}

export interface FullDescription extends Required<Description> {
  /** How many like pieces are on the file, or 1 if the direction tells them apart anyway. */
  readonly tandem: number;
  /** Whether another file has a tandem too. */
  readonly severalTandems: boolean;
}

const SYNONYMS: Record<string, string> = { N: 'H', B: 'E', H: 'N', E: 'B' };
const SYMBOLS = RULES.pieces.map(({ symbol }) => symbol);

/** By type. WXF calls the horse H and the elephant E, where FEN has N and B. */
export const WXF_LETTERS: readonly string[] = SYMBOLS.map((symbol) =>
  'NB'.includes(symbol) && !SYMBOLS.includes(SYNONYMS[symbol]) ? SYNONYMS[symbol] : symbol,
);

/** -1 if no piece has that letter. */
export function typeWritten(letter: string): number {
  return SYMBOLS.indexOf(SYMBOLS.includes(letter) ? letter : SYNONYMS[letter]);
}

const fileNumber = (square: Square, side: Side): number => (side === 0 ? FILES - fileOf(square) : fileOf(square) + 1);
const advance = (square: Square, side: Side): number => (side === 0 ? rankOf(square) : -rankOf(square));

/** The right file first, and each from the front. */
function listSquares(position: Position, piece: Piece): Square[] {
  const side = sideOf(piece);
  return Array.from({ length: pieceCount(position, piece) }, (_, index) => pieceSquare(position, piece, index)).sort(
    (a, b) => fileNumber(a, side) - fileNumber(b, side) || advance(b, side) - advance(a, side),
  );
}

const fileMates = (squares: Square[], square: Square): Square[] =>
  squares.filter((other) => fileOf(other) === fileOf(square));
const inTandems = (squares: Square[]): Square[] => squares.filter((square) => fileMates(squares, square).length > 1);

function motion(move: Move, side: Side): Pick<Description, 'direction' | 'target'> {
  const [from, to] = [moveFrom(move), moveTo(move)];
  const distance = advance(to, side) - advance(from, side);
  return {
    direction: Math.sign(distance) as Direction,
    target: fileOf(from) === fileOf(to) ? Math.abs(distance) : fileNumber(to, side),
  };
}

export function describe(position: Position, move: Move): FullDescription {
  const from = moveFrom(move);
  const piece = movedPiece(position, move);
  const [type, side] = [typeOf(piece), sideOf(piece)];
  const squares = listSquares(position, piece);
  const mates = fileMates(squares, from);
  const tandems = inTandems(squares);
  return {
    type,
    file: fileNumber(from, side),
    place: mates.indexOf(from) + 1,
    serial: tandems.indexOf(from) + 1,
    // Of two advisors or elephants on a file, one can only advance and the other only retreat.
    tandem: RULES.pieces[type].sides[side].confinedTo ? 1 : mates.length,
    severalTandems: tandems.length > mates.length,
    ...motion(move, side),
  };
}

/** The legal move that fits. A description without a type is of a soldier, or else of any tandem. */
export function findDescribed(position: Position, description: Description): Reading {
  const soldier = typeWritten('P');
  const moves = listDescribed(position, description.type ?? soldier, description);
  if (moves.length > 0 || description.type !== undefined) return onlyOne(moves);
  return onlyOne(SYMBOLS.flatMap((_, type) => listDescribed(position, type, description)));
}

function listDescribed(position: Position, type: number, description: Description): Move[] {
  if (type < 0) return [];
  const side = sideToMove(position);
  const squares = listSquares(position, pieceOf(type, side));
  return squares
    .filter((from) => fitsOrigin(squares, from, side, description))
    .flatMap((from) => Array.from(FOUND.subarray(0, generateFrom(position, from, FOUND, 0))))
    .filter((move) => {
      const { direction, target } = motion(move, side);
      return direction === description.direction && target === description.target;
    });
}

function fitsOrigin(squares: Square[], from: Square, side: Side, { file, place, serial }: Description): boolean {
  if (file !== undefined && file !== fileNumber(from, side)) return false;
  if (serial !== undefined) return inTandems(squares)[serial - 1] === from;
  if (place === undefined) return true;
  const mates = fileMates(squares, from);
  if (place === 0) return mates.length > 2 && mates[(mates.length - 1) / 2] === from;
  return mates.length > 1 && mates.at(place < 0 ? -1 : place - 1) === from;
}
