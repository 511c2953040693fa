// Xiangqi's perpetual chase, by the Asian rules: every move of one side makes a new threat to win
// the same piece, and every reply lifts it.

import type { Move, Position, Side, Square } from '@plyforge/contract';
import { make, moveFrom, moveTo, sideToMove, UNDO_SIZE, unmake } from '#core';
import { opponentOf } from '../pieces.ts';
import { type Attack, attacksAgainst } from './threats.ts';

export interface PerpetualChase {
  readonly victim: Square;
  readonly chasers: readonly Square[];
}

const trail = new Int32Array(UNDO_SIZE);

/**
 * Looks for a chase in the cycle `moves[start..end)`, by the side to move (`lag` 0) or by the other
 * (`lag` 1). The squares are those of the repeated position.
 */
export function findPerpetualChase(
  repeated: Position,
  moves: ArrayLike<Move>,
  start: number,
  end: number,
  lag: 0 | 1,
): PerpetualChase | undefined {
  const chaser = lag === 0 ? sideToMove(repeated) : opponentOf(sideToMove(repeated));
  const position = repeated.slice();
  // The chases that have lasted so far. Their squares follow the pieces as they move.
  let chases: PerpetualChase[] | undefined;

  for (let index = start; index < end; index++) {
    const move = moves[index];
    const follow = (square: Square): Square => (square === moveFrom(move) ? moveTo(move) : square);
    chases = chases?.map(({ victim, chasers }) => ({ victim: follow(victim), chasers: chasers.map(follow) }));
    if (sideToMove(position) !== chaser) {
      make(position, move, trail, 0);
      continue;
    }
    const fresh = playAndListChases(position, move, moves[index + 1 < end ? index + 1 : start], chaser);
    chases = chases ? continued(chases, fresh) : fresh;
    if (chases.length === 0) return undefined;
  }
  return chases?.[0];
}

function continued(chases: PerpetualChase[], fresh: PerpetualChase[]): PerpetualChase[] {
  return chases.flatMap(({ victim, chasers }) => {
    const next = fresh.find((chase) => chase.victim === victim);
    return next ? [{ victim, chasers: [...new Set([...chasers, ...next.chasers])] }] : [];
  });
}

/**
 * Makes `move`, and lists the threats that it creates and that `reply` will lift. A threat is created
 * by a new attack, or by pinning the protectors against an old one. Merely cutting them off is allowed.
 */
function playAndListChases(position: Position, move: Move, reply: Move, chaser: Side): PerpetualChase[] {
  const before = attacksAgainst(position, opponentOf(chaser));
  make(position, move, trail, 0);
  const created = attacksAgainst(position, opponentOf(chaser)).filter(
    ({ attacker, victim, threatens, falselyProtected }) => {
      const old = findAttack(before, attacker === moveTo(move) ? moveFrom(move) : attacker, victim);
      return threatens && (!old || (falselyProtected && !old.threatens));
    },
  );
  if (created.length === 0) return [];

  make(position, reply, trail, 0);
  const left = attacksAgainst(position, opponentOf(chaser));
  unmake(position, reply, trail, 0);
  return created
    .filter(
      ({ attacker, victim }) =>
        !findAttack(left, attacker, victim === moveFrom(reply) ? moveTo(reply) : victim)?.threatens,
    )
    .map(({ attacker, victim }) => ({ victim, chasers: [attacker] }));
}

function findAttack(attacks: Attack[], attacker: Square, victim: Square): Attack | undefined {
  return attacks.find((attack) => attack.attacker === attacker && attack.victim === victim);
}
