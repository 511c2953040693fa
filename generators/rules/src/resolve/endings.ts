// The ways a game ends, with their defaults.

import type { Declaration, Endings, Extinction, Goal, Repetition } from '@plyforge/contract';
import type { Path } from '../problems.ts';
import type { Spec } from '../spec.ts';
import { type Roster, typesNamed, withKin } from './roster.ts';
import { bothSides, forSide, regionOf, type Scope } from './scope.ts';

type Given<Key extends keyof Endings> = NonNullable<NonNullable<Spec['endings']>[Key]>;

export function resolveEndings(scope: Scope, roster: Roster): Endings {
  const { checkmate = 'loss', stalemate = 'draw', ...given } = scope.spec.endings ?? {};
  return {
    checkmate,
    stalemate,
    ...(given.repetition && { repetition: repetition(given.repetition) }),
    ...(given.moveCount && { moveCount: moveCount(scope, given.moveCount) }),
    ...(given.deadMaterial && onlyMateWins(scope.spec) && { deadMaterial: true }),
    ...(given.extinction && { extinction: extinction(scope, roster, given.extinction) }),
    ...(given.goal && { goal: goal(scope, roster, given.goal) }),
    ...(given.checksToWin !== undefined && { checksToWin: given.checksToWin }),
    ...(given.declaration && { declaration: declaration(scope, roster, given.declaration) }),
  };
}

/** Otherwise too little material to mate is no reason for a draw. */
function onlyMateWins({ royal, hands, endings = {} }: Spec): boolean {
  const { stalemate = 'draw', extinction, goal, checksToWin, declaration } = endings;
  return royal !== undefined && stalemate === 'draw' && !(hands || extinction || goal || checksToWin || declaration);
}

/** A spec that raises an inherited count past its `automaticAt` leaves no room for a claim. */
const claimable = (count: number, automaticAt = 0): { automaticAt?: number } =>
  automaticAt > count ? { automaticAt } : {};

function repetition(given: Given<'repetition'>): Repetition {
  const { count = 3, verdict = 'draw', absolute = false, perpetualCheck = false, perpetualChase = false } = given;
  return { count, ...claimable(count, given.automaticAt), verdict, absolute, perpetualCheck, perpetualChase };
}

function moveCount({ report }: Scope, { plies = 0, automaticAt }: Given<'moveCount'>): Endings['moveCount'] {
  if (plies === 0) report(['endings', 'moveCount', 'plies'], 'is missing', 'give a number, as in "plies: 100"');
  return { plies, ...claimable(plies, automaticAt) };
}

function counted(scope: Scope, roster: Roster, path: Path, names: 'all' | readonly string[]): number[] {
  return names === 'all' ? [...roster.keys()] : withKin(roster, typesNamed(scope, roster, path, names));
}

function extinction(scope: Scope, roster: Roster, given: Given<'extinction'>): Extinction {
  const { pieces = [], count = 0, opponentCount = 0, lastChance = false, verdict = 'loss' } = given;
  const path = ['endings', 'extinction', 'pieces'];
  const lists = pieces === 'all' ? [pieces] : pieces.map((entry) => [entry].flat());
  if (lists.length === 0 || lists.some((list) => list.length === 0)) {
    scope.report(path, 'names no piece', 'list the pieces that count, or write "all"');
  }
  const groups = lists.map((names) => counted(scope, roster, path, names));
  return { groups, count, opponentCount, lastChance, verdict };
}

function goal(scope: Scope, roster: Roster, given: Given<'goal'>): Goal {
  const { pieces = 'all', region, equalise = false, safe = false } = given;
  const path = ['endings', 'goal'];
  if (region === undefined) scope.report([...path, 'region'], 'is missing', 'say where, as in "region: last rank"');
  return {
    pieces: bothSides((side) => counted(scope, roster, [...path, 'pieces'], forSide<'all' | string[]>(pieces, side))),
    regions: bothSides((side) => regionOf(scope, [...path, 'region'], region ?? [], side)),
    equalise,
    safe,
  };
}

function declaration(scope: Scope, roster: Roster, given: Given<'declaration'>): Declaration {
  const { zone, pieces = 10, points = {} } = given;
  const path = ['endings', 'declaration'];
  if (zone === undefined) scope.report([...path, 'zone'], 'is missing', 'say where, as in "zone: last 3 ranks"');
  typesNamed(scope, roster, [...path, 'points'], Object.keys(points));
  const worth = new Map(Object.entries(points));
  return {
    zones: bothSides((side) => regionOf(scope, [...path, 'zone'], zone ?? [], side)),
    points: roster.map(({ name, promotedFrom }, type) => {
      const unpromoted = roster[promotedFrom ?? type].name;
      return worth.get(name) ?? worth.get(unpromoted) ?? (name === scope.spec.royal ? 0 : 1);
    }),
    pieces,
  };
}
