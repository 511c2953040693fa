// Reads the words for a set of squares: `last 3 ranks`, `d1-f3`, `d4 e4`, `not first rank`.

import type { BoardIndex, Region } from '@plyforge/contract';
import { Fault } from './problems.ts';

export interface Board {
  readonly files: number;
  readonly ranks: number;
}

export const everywhere = ({ files, ranks }: Board): BoardIndex[] => Array.from({ length: files * ranks }, (_, i) => i);
export const within = (region: Region, other: Region): Region => region.filter((square) => other.includes(square));
export const outside = (region: Region, other: Region): Region => region.filter((square) => !other.includes(square));
export const ascending = (numbers: Iterable<number>): number[] => [...new Set(numbers)].sort((a, b) => a - b);

export const fileName = (file: number): string => String.fromCharCode(97 + file);
export const fileNumber = (name: string): number => name.charCodeAt(0) - 97;
export const squareName = ({ files }: Board, square: BoardIndex): string =>
  fileName(square % files) + (Math.floor(square / files) + 1);

/** The same files, with the ranks counted from the other side. */
export const mirrored = ({ files, ranks }: Board, region: Region): Region =>
  ascending(region.map((square) => (ranks - 1 - Math.floor(square / files)) * files + (square % files)));

/** One phrase, as White sees the board; undefined if it is not a phrase for squares at all. */
export function readSquares(board: Board, phrase: string): Region | undefined {
  const { files, ranks } = board;
  const rank = (word: string): number => (word === 'last' ? ranks : Number(word)) - 1;
  const box = (fileA: number, fileB: number, rankA: number, rankB: number): Region => {
    if (Math.max(fileA, fileB) >= files || Math.min(rankA, rankB) < 0 || Math.max(rankA, rankB) >= ranks) {
      throw new Fault(`"${phrase}" is off the board`, `keep within a1-${fileName(files - 1)}${ranks}`);
    }
    const between = (value: number, a: number, b: number): boolean => (value - a) * (value - b) <= 0;
    return everywhere(board).filter(
      (square) => between(square % files, fileA, fileB) && between(Math.floor(square / files), rankA, rankB),
    );
  };

  if (phrase === 'everywhere') return everywhere(board);
  if (phrase === 'nowhere') return [];
  const edge = /^(first|last)(?: ([1-9]\d*))? ranks?$/.exec(phrase);
  if (edge) {
    const depth = Number(edge[2] ?? 1);
    return edge[1] === 'first' ? box(0, files - 1, 0, depth - 1) : box(0, files - 1, ranks - depth, ranks - 1);
  }
  const rankSpan = /^ranks? (\d+)(?:-(\d+|last))?$/.exec(phrase);
  if (rankSpan) return box(0, files - 1, rank(rankSpan[1]), rank(rankSpan[2] ?? rankSpan[1]));
  const fileSpan = /^files? ([a-z])(?:-([a-z]))?$/.exec(phrase);
  if (fileSpan) return box(fileNumber(fileSpan[1]), fileNumber(fileSpan[2] ?? fileSpan[1]), 0, ranks - 1);

  const boxes = phrase.split(' ').map((word) => /^([a-z])(\d+)(?:-([a-z])(\d+))?$/.exec(word));
  if (!boxes.every((match) => match !== null)) return undefined;
  return ascending(boxes.flatMap(([, a, b, c = a, d = b]) => box(fileNumber(a), fileNumber(c), rank(b), rank(d))));
}
