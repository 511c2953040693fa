// The board of xiangqi: where each piece may stand, and the legs of its leaps. Red has White's colour.

import {
  CELLS,
  DIAGONALS,
  drawSightlines,
  fileOf,
  KNIGHT_LEAPS,
  LINES,
  ORTHOGONALS,
  rankOf,
  squaresOf,
} from '../mailbox.ts';
import { ADVISOR, ELEPHANT, GENERAL, PIECES, SOLDIER } from '../pieces.ts';

export const SQUARES: Int32Array = squaresOf(9, 10);

/** Each orthogonal leg, followed by the two leaps of a horse that it blocks. */
export const HORSE_LEAPS: Int32Array = Int32Array.from(
  ORTHOGONALS.flatMap((leg) => [leg, ...KNIGHT_LEAPS.filter((leap) => ORTHOGONALS.includes(leap - 2 * leg))]),
);

/** Seen from a horse's target, its leg is the diagonal neighbour on the way to it. */
const legTowards = (horse: number): number => DIAGONALS.find((leg) => ORTHOGONALS.includes(horse - leg)) ?? 0;

/** By the number of a line. */
export const LEGS: Int32Array = LINES.map(legTowards);
export const SIGHTLINES: Uint16Array = drawSightlines(SQUARES, [...ORTHOGONALS, ...KNIGHT_LEAPS], legTowards);

const inPalace = (file: number, rank: number): boolean => file >= 3 && file <= 5 && rank <= 2;
const RANGES: readonly [type: number, holds: (file: number, rank: number) => boolean][] = [
  [GENERAL, inPalace],
  [ADVISOR, inPalace],
  [ELEPHANT, (_file, rank) => rank <= 4],
  // On its own bank a soldier stands on every other file, so this also forbids its side steps there.
  [SOLDIER, (file, rank) => rank > 4 || file % 2 === 0],
];

/** By piece and square: 1 where the piece may stand. */
export const HOMES: Uint8Array = new Uint8Array(PIECES * CELLS);
for (const [type, holds] of RANGES) {
  for (const square of SQUARES) {
    HOMES[(type | 1) * CELLS + square] = Number(holds(fileOf(square), rankOf(square)));
    HOMES[(type | 2) * CELLS + square] = Number(holds(fileOf(square), 9 - rankOf(square)));
  }
}
