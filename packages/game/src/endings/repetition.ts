// Judges a cycle of moves that repeats a position: who, if anyone, is at fault. It works on a
// core's own positions and moves, so that a search can call it too.

import type { Move, Position, Square } from '@plyforge/contract';
import { inCheck, make, RULES, sideToMove, UNDO_SIZE } from '#core';
import { findPerpetualChase } from './chase.ts';

export interface CycleRuling {
  /** For the side to move: 1, 0 or -1. */
  readonly value: number;
  readonly reason: 'repetition' | 'perpetual check' | 'perpetual chase';
  /** For a chase, where the pieces stand in the repeated position. */
  readonly victim?: Square;
  readonly chasers?: readonly Square[];
}

const rule = RULES.endings.repetition;

const WON: CycleRuling = { value: 1, reason: 'repetition' };
const DRAWN: CycleRuling = { value: 0, reason: 'repetition' };
const LOST: CycleRuling = { value: -1, reason: 'repetition' };
const WON_BY_CHECKS: CycleRuling = { value: 1, reason: 'perpetual check' };
const LOST_BY_CHECKS: CycleRuling = { value: -1, reason: 'perpetual check' };

const trail = new Int32Array(UNDO_SIZE);
let scratch: Position | undefined;

/**
 * Rules on `moves[start..end)`, which lead from `position` back to it. The position is not changed.
 * Only the test for a chase allocates.
 */
export function judgeCycle(position: Position, moves: ArrayLike<Move>, start: number, end: number): CycleRuling {
  if (!rule) return DRAWN;
  if (rule.perpetualCheck) {
    const checkers = perpetualCheckers(position, moves, start, end);
    if (checkers === MOVER) return LOST_BY_CHECKS;
    if (checkers === OPPONENT) return WON_BY_CHECKS;
    if (checkers !== 0) return plainRuling(position);
  }
  if (rule.perpetualChase) {
    const byMover = findPerpetualChase(position, moves, start, end, 0);
    const byOpponent = findPerpetualChase(position, moves, start, end, 1);
    if (byMover && !byOpponent) return { value: -1, reason: 'perpetual chase', ...byMover };
    if (byOpponent && !byMover) return { value: 1, reason: 'perpetual chase', ...byOpponent };
  }
  return plainRuling(position);
}

function plainRuling(position: Position): CycleRuling {
  if (!rule || rule.verdict === 'draw') return DRAWN;
  const reversed = rule.absolute && sideToMove(position) === 1;
  return (rule.verdict === 'win') === reversed ? LOST : WON;
}

const MOVER = 1;
const OPPONENT = 2;

/** Which of `MOVER` and `OPPONENT` gave check with every move, as bits. */
function perpetualCheckers(position: Position, moves: ArrayLike<Move>, start: number, end: number): number {
  scratch ??= position.slice();
  scratch.set(position);
  let checkers = MOVER | OPPONENT;
  for (let index = start; index < end && checkers !== 0; index++) {
    make(scratch, moves[index], trail, 0);
    if (!inCheck(scratch)) checkers &= (index - start) % 2 === 0 ? ~MOVER : ~OPPONENT;
  }
  return checkers;
}
