// Where captures are compulsory, an offer of a piece forces the play, as a check does elsewhere.

import type { Move, Side } from '@plyforge/contract';
import { effectCount, generateCaptures, inCheck, MAX_MOVES, moveTo, sideToMove } from '#core';
import { keepsEffects, position } from './path.ts';
import { MUST_CAPTURE } from './traits.ts';

/** For so many plies of quiescence, a second capture is tried. */
const PLIES_OF_CHOICE = 2;

const captures = new Int32Array(MAX_MOVES);

/** Whether the side to move has no quiet way to keep what the evaluation promises. */
export function isForced(): boolean {
  return inCheck(position) || (MUST_CAPTURE && generateCaptures(position, captures, 0) > 0);
}

/** Whether the side to move is made to play one capture. */
export function hasOnlyCapture(): boolean {
  return MUST_CAPTURE && generateCaptures(position, captures, 0) === 1;
}

/** Whether a quiet move puts its piece where the opponent must take it, or another. */
export function isOffer(move: Move): boolean {
  return MUST_CAPTURE && keepsEffects && effectCount(position, moveTo(move), (sideToMove(position) ^ 1) as Side) > 0;
}

/**
 * Whether quiescence has tried enough captures, `beyond` plies after it began. Neither side may stand still, so with all of
 * them tried, a melee takes more nodes than the search that led to it.
 */
export function hasTriedEnough(tried: number, beyond: number): boolean {
  return MUST_CAPTURE && tried >= (beyond < PLIES_OF_CHOICE ? 2 : 1);
}
