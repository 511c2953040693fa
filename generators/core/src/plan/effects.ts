// Sorts every attack by how its effects are kept up when a square changes.

import { type Attack, isPlainRide } from './attacks.ts';
import type { Direction } from './geometry.ts';
import { isShortAttack } from './rays.ts';

export interface EffectsPlan {
  /** Leaps that nothing blocks. They change only when their piece moves. */
  readonly short: readonly Attack[];
  /** Plain rides. Each square records their directions, so they are cut without looking for the piece. */
  readonly long: readonly Attack[];
  /** The directions of those. The nth has bit n. */
  readonly longDirections: readonly Direction[];
  /** Leaps that a neighbour blocks. */
  readonly blockable: readonly Attack[];
  /** Hops, and rides with a limit or a region. They are cast afresh when a square on their line changes. */
  readonly recast: readonly Attack[];
}

const LONG_EFFECT_BITS = 30;

export function planEffects(attacks: readonly Attack[]): EffectsPlan {
  const rides = attacks.filter(isPlainRide);
  const longDirections = [...new Map(rides.map(({ ray }) => [ray.direction.name, ray.direction])).values()]
    .sort((a, b) => b.offset - a.offset)
    .slice(0, LONG_EFFECT_BITS);
  const long = rides.filter(({ ray }) => longDirections.some(({ name }) => name === ray.direction.name));
  return {
    short: attacks.filter(({ ray }) => isShortAttack(ray)),
    long,
    longDirections,
    blockable: attacks.filter(({ ray }) => ray.legs.length > 0),
    recast: attacks.filter((attack) => (attack.ray.hop || attack.ray.captureRange > 1) && !long.includes(attack)),
  };
}
