// Turns a piece's Betza terms, gains and double step into one side's absolute movements.

import type { Movement, Offset, PerSide, Region, Side } from '@plyforge/contract';
import { isDoubleStep, readBetza, type Step } from '../betza.ts';
import { Fault, type Path } from '../problems.ts';
import { everywhere, outside, within } from '../regions.ts';
import type { Member, Roster } from './roster.ts';
import { bothSides, forSide, regionOf, type Scope } from './scope.ts';

const [DOUBLE_STEP] = readBetza('fmnD');

/** By piece type. En passant is kept only where one side opens it and the other can take. */
export function resolveMovements(scope: Scope, roster: Roster): PerSide<Movement[][]> {
  const sides = bothSides((side) => roster.map((member) => movementsOf(scope, member, side)));
  const roles = sides.map((pieces) => new Set(pieces.flat().map(({ enPassant }) => enPassant)));
  return bothSides((side) =>
    sides[side].map((movements) =>
      distinct(
        movements.map(({ enPassant, ...movement }) => {
          const answered = enPassant && roles[1 - side].has(enPassant === 'opens' ? 'takes' : 'opens');
          return answered ? { ...movement, enPassant } : movement;
        }),
      ),
    ),
  );
}

function movementsOf(scope: Scope, { spec, path }: Member, side: Side): Movement[] {
  const region = (key: 'home' | 'doubleStep' | 'takenEnPassant'): Region | undefined =>
    spec[key] === undefined ? undefined : regionOf(scope, [...path, key], spec[key], side);
  const all = everywhere(scope.board);
  const [home, doubleStep, exposed = all] = [region('home'), region('doubleStep'), region('takenEnPassant')];

  const placed = (step: Omit<Movement, 'from'>, from: Region): Movement[] =>
    from.length === 0 ? [] : [{ ...turned(step, side), ...(from.length < all.length && { from }) }];
  const opening = (step: Omit<Movement, 'from'>, from: Region): Movement[] => [
    ...placed({ ...step, enPassant: 'opens' }, within(from, exposed)),
    ...placed(step, outside(from, exposed)),
  ];
  const read = (at: Path, betza: string, from: Region): Movement[] =>
    stepsOf(scope, at, betza).flatMap(({ initial, ...step }) => {
      if (!initial) return placed(step, from);
      if (!home) scope.report([...path, 'home'], 'is missing', 'say where the "i" moves start, as in "home: rank 2"');
      return (isDoubleStep(step) ? opening : placed)(step, within(from, home ?? []));
    });

  if (spec.moves === undefined) {
    scope.report([...path, 'moves'], 'is missing', 'give the moves in Betza notation, as in "moves: BN"');
  }
  return [
    ...read([...path, 'moves'], forSide(spec.moves ?? '', side), all),
    ...opening(DOUBLE_STEP, doubleStep ?? []),
    ...(spec.gains ?? []).flatMap((gain, i) =>
      read([...path, 'gains', i, 'moves'], gain.moves, regionOf(scope, [...path, 'gains', i, 'in'], gain.in, side)),
    ),
  ];
}

function stepsOf(scope: Scope, path: Path, betza: string): Step[] {
  try {
    return readBetza(betza);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    scope.report(path, `bad Betza: ${error.message}`, error.fix);
    return [];
  }
}

/** Black sits across the board, so its left and right are turned too. */
function turned(step: Movement, side: Side): Movement {
  if (side === 0) return step;
  const opposite = ({ dx, dy }: Offset): Offset => ({ dx: 0 - dx, dy: 0 - dy });
  return { ...step, ...opposite(step), ...(step.legs && { legs: step.legs.map(opposite) }) };
}

const distinct = (movements: Movement[]): Movement[] => [
  ...new Map(movements.map((movement) => [JSON.stringify(movement), movement])).values(),
];
