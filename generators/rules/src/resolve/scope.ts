// What every part of the resolver works with: the spec, its board, its regions and a way to complain.
// A part that meets a fault reports it and goes on with a harmless value, so one run finds them all.

import type { PerSide, Region, Side } from '@plyforge/contract';
import { Fault, type Path, type Report } from '../problems.ts';
import { ascending, type Board, everywhere, mirrored, outside, readSquares } from '../regions.ts';
import type { RegionSpec, Sided, Spec } from '../spec.ts';
import { nearest } from '../suggestion.ts';

export interface Scope {
  readonly spec: Spec;
  readonly board: Board;
  readonly report: Report;
}

export const bothSides = <T>(make: (side: Side) => T): PerSide<T> => [make(0), make(1)];

const isSplit = <T>(value: Sided<T>): value is { white: T; black: T } =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const forSide = <T>(value: Sided<T>, side: Side): T =>
  isSplit(value) ? (side === 0 ? value.white : value.black) : (value as T);

/** A region written once is mirrored for Black; one written for each side is taken as it stands. */
export function regionOf(scope: Scope, path: Path, value: RegionSpec, side: Side): Region {
  const read = (phrase: string): Region => {
    const { regions = {} } = scope.spec;
    const mayUseNames = path[0] !== 'regions';
    if (mayUseNames && Object.hasOwn(regions, phrase)) {
      return regionOf(scope, ['regions', phrase], regions[phrase], side);
    }
    const squares = readSquares(scope.board, phrase);
    if (squares) return side === 1 && !isSplit(value) ? mirrored(scope.board, squares) : squares;
    const guess = mayUseNames && nearest(phrase, Object.keys(regions));
    const forms = 'write it like "last rank", "last 3 ranks", "rank 2", "ranks 6-last", "d1-f3" or "d4 e4"';
    throw new Fault(`"${phrase}" is no region`, guess ? `did you mean "${guess}"?` : forms);
  };

  const phrases = [forSide(value, side)].flat().map((phrase) => phrase.trim().replace(/\s+/g, ' '));
  const wanted = phrases.filter((phrase) => !phrase.startsWith('not '));
  const unwanted = phrases.filter((phrase) => phrase.startsWith('not ')).map((phrase) => phrase.slice(4));
  try {
    const all = wanted.length === 0 && unwanted.length > 0 ? everywhere(scope.board) : wanted.flatMap(read);
    return outside(ascending(all), ascending(unwanted.flatMap(read)));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    scope.report(path, error.message, error.fix);
    return everywhere(scope.board);
  }
}
