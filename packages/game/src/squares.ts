// Squares by name, in the game's own dialect.

import type { Square } from '@plyforge/contract';
import { squareName } from '@plyforge/fen';
import { boardIndexOf, FILES, RANKS, RULES, type SquareName, squareAt } from '#core';

const letter = (index: number): string => String.fromCharCode(97 + index);

export function fileLabel(file: number): string {
  return RULES.dialect === 'usi' ? String(FILES - file) : letter(file);
}

export function rankLabel(rank: number): string {
  if (RULES.dialect === 'usi') return letter(RANKS - 1 - rank);
  return String(RULES.dialect === 'ucci' ? rank : rank + 1);
}

/** Every square, rank by rank from side 0's near left corner. */
export const SQUARES: readonly SquareName[] = Object.freeze(
  Array.from({ length: FILES * RANKS }, (_, index) => squareName(RULES, index)),
);

const BY_NAME = new Map(SQUARES.map((name, index) => [name, squareAt(index % FILES, Math.floor(index / FILES))]));

export function nameOfSquare(square: Square): SquareName {
  return SQUARES[boardIndexOf(square)];
}

export function squareNamed(name: SquareName): Square {
  const square = BY_NAME.get(name);
  if (square === undefined) {
    throw new RangeError(`"${name}" is not a square: the board runs from ${SQUARES[0]} to ${SQUARES.at(-1)}`);
  }
  return square;
}
