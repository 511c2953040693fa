// Where the search looks less closely, and where more: the rules and tables of its pruning.

import type { Move, Side } from '@plyforge/contract';
import { pieceCount, sideOf, sideToMove, TRAITS } from '#core';
import { exchangeWins } from './exchange.ts';
import { isHunted } from './hunt.ts';
import { margins } from './margins.ts';
import { isEvenExchange } from './ordering.ts';
import { position } from './path.ts';
import {
  COUNTS_CHECKS,
  isOfficer,
  MATE_WINS,
  MUST_CAPTURE,
  PIECES,
  RECYCLES,
  STALEMATE_VALUE,
  TESTS_FOR_MATE,
  TRUSTS_MATERIAL,
} from './traits.ts';

/** Beyond this depth no move is pruned for its own looks. */
const HOPELESS_DEPTH = 6;
/** Up to this depth the evaluation alone ends the line of a side that leads. */
const LEAD_DEPTH = 7;
/** A side this far behind may have given material for an attack. */
const SACRIFICE = 200;
/** By how many plies less a check is reduced. */
export const CHECK_RELIEF: number = COUNTS_CHECKS ? 2 : 1;

const TABLE_SIZE = 64;
/** In 1024ths of a ply, by depth and by the move's place in the order. */
const REDUCTIONS = Int32Array.from({ length: TABLE_SIZE * TABLE_SIZE }, (_, index) => {
  const [depth, count] = [Math.floor(index / TABLE_SIZE), index % TABLE_SIZE];
  return depth === 0 || count === 0 ? 0 : 1024 * (1.5 + (Math.log(depth) * Math.log(count)) / 2.4);
});

const OFFICERS = [0, 1].map((side) => Int32Array.from(PIECES.filter((p) => sideOf(p) === side && isOfficer(p))));

/** Reverse futility: near the leaves, a lead this large is taken to last. */
export function isSafelyAbove(lead: number, depth: number, improving: boolean): boolean {
  if (!TRUSTS_MATERIAL || depth > LEAD_DEPTH) return false;
  return (
    lead >=
    (margins.swing + margins.swingGrowth * depth) * depth - (improving ? margins.swing - margins.improvingMargin : 0)
  );
}

/** Razoring: near the leaves only a capture or a mate makes up this much, so quiescence must see both. */
export function isFarBelow(shortfall: number, depth: number): boolean {
  return TRUSTS_MATERIAL && TESTS_FOR_MATE && depth <= 3 && shortfall > margins.razorBase + margins.razorStep * depth;
}

/**
 * Whether the side to move trails in the evaluation, but may be closing a mating net. Then its quiet
 * moves get a look, and the opponent must show by a pass that they threaten nothing.
 */
export function mayBeHunting(shortfall: number, depth: number): boolean {
  if (TESTS_FOR_MATE || !MATE_WINS || depth < 2 || shortfall <= SACRIFICE) return false;
  return isHunted(position, (sideToMove(position) ^ 1) as Side);
}

/** Whether passing is no better than the best move, as it would be in zugzwang. */
export function mayPass(): boolean {
  if (!TRAITS.nullMoveTells || !TRUSTS_MATERIAL || STALEMATE_VALUE > 0) return false;
  if (RECYCLES) return true;
  const officers = OFFICERS[sideToMove(position)];
  for (let i = 0; i < officers.length; i++) if (pieceCount(position, officers[i]) > 0) return true;
  return false;
}

export function passReduction(depth: number, lead: number): number {
  return 4 + ((depth / 3) | 0) + Math.min(lead >> 8, 2);
}

/** Such a check is searched a ply deeper, and never pruned. Most others only give a piece away. */
export function isForcingCheck(move: Move): boolean {
  return COUNTS_CHECKS || !TRUSTS_MATERIAL || exchangeWins(position, move, 0);
}

/** How many moves are tried before the remaining quiet ones are given up. */
export function lateMoveCount(depth: number, improving: boolean, hunts: boolean): number {
  if (MUST_CAPTURE) return margins.lateMoves + 1 + depth * depth;
  if (!TRUSTS_MATERIAL) return 1 << 20;
  return (margins.lateMoves + ((depth * depth) >> (improving ? 0 : 1)) + depth) * (hunts ? 3 : 1);
}

/** Late move reduction, in plies. */
export function lateReduction(depth: number, count: number, isQuiet: boolean, history: number): number {
  const base = REDUCTIONS[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(count, TABLE_SIZE - 1)];
  return (isQuiet ? base - margins.quietRelief - (history >> 3) : base - margins.captureRelief) >> 10;
}

/**
 * Whether a move is not worth a search. It `isCalm` if it neither captures nor checks; `reduced` is
 * the depth that it would get, and `shortfall` how far the evaluation lies below alpha.
 */
export function isHopeless(
  move: Move,
  depth: number,
  reduced: number,
  isCalm: boolean,
  history: number,
  shortfall: number,
): boolean {
  if (!TRUSTS_MATERIAL) return false;
  if (!isCalm)
    return depth <= HOPELESS_DEPTH && !isEvenExchange && !exchangeWins(position, move, -2 * margins.swing * depth);
  const left = Math.max(reduced, 0);
  if (left > HOPELESS_DEPTH) return false;
  if (history < -margins.historyFloor * depth) return true;
  if (shortfall > margins.swing * (left + 1) + margins.futilityBase) return true;
  return !exchangeWins(position, move, -20 - margins.quietLoss * left * left);
}
