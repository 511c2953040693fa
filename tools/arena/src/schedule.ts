// Who plays whom, in what order.

import type { Plan } from './plan.ts';

export interface Fixture {
  /** From 1. Games `2n - 1` and `2n` are a pair: the same opening, with the colours changed. */
  readonly number: number;
  /** From 1. All the games of a round begin with the same opening. */
  readonly round: number;
  /** The engines of side 0 and side 1, as indexes into the plan's list. */
  readonly players: readonly [number, number];
}

export function roundsOf({ games }: Pick<Plan, 'games'>): number {
  return Math.ceil(games / 2);
}

function pairingsOf({ engines, style }: Plan): [number, number][] {
  const all = engines.flatMap((_, a) => engines.map((_, b): [number, number] => [a, b]).slice(a + 1));
  return style === 'gauntlet' ? all.filter(([a]) => a === 0) : all;
}

export function countGames(plan: Plan): number {
  return pairingsOf(plan).length * plan.games;
}

/** Round by round, so that a game keeps its number when the league is given more games. */
export function* schedule(plan: Plan): Generator<Fixture> {
  const pairings = pairingsOf(plan);
  for (let round = 1; round <= roundsOf(plan); round++) {
    for (const [index, [a, b]] of pairings.entries()) {
      const number = 2 * ((round - 1) * pairings.length + index) + 1;
      yield { number, round, players: [a, b] };
      if (2 * round <= plan.games) yield { number: number + 1, round, players: [b, a] };
    }
  }
}
