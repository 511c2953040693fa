// What a hand can hold, and where each piece may be dropped.

import type { Drop, Hands, PieceType, Region, Side } from '@plyforge/contract';
import { within } from '../regions.ts';
import type { Roster } from './roster.ts';
import { regionOf, type Scope } from './scope.ts';

export function resolveHands({ spec, report }: Scope, roster: Roster): Hands | undefined {
  if (!spec.hands) return undefined;
  const { captures = true, demote = true, dropsMayCheck = true } = spec.hands;
  if (captures && !demote && roster.some(({ symbol }) => symbol.startsWith('+'))) {
    report(['hands', 'demote'], 'a hand cannot hold the promoted face of a piece', 'remove this key');
  }
  const held = (type: PieceType): boolean =>
    roster[type].promotedFrom === undefined && roster[type].name !== spec.royal;
  return { pieces: [...roster.keys()].filter(held).reverse(), captures, dropsMayCheck };
}

/** `habitable` is where the piece may stand unpromoted. */
export function resolveDrop(scope: Scope, roster: Roster, type: PieceType, side: Side, habitable: Region): Drop {
  const { path, spec } = roster[type];
  const { region = 'everywhere', fileLimit, mayNotMate } = spec.drop ?? {};
  const shared = regionOf(scope, ['hands', 'region'], scope.spec.hands?.region ?? 'everywhere', side);
  const own = regionOf(scope, [...path, 'drop', 'region'], region, side);
  return {
    region: within(within(habitable, shared), own),
    ...(fileLimit !== undefined && { fileLimit }),
    ...(mayNotMate && scope.spec.royal !== undefined && { mayNotMate }),
  };
}
