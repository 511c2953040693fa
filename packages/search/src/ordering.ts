// Move ordering: the core's staged picker for each ply, and the scores that it sorts by.

import type { Move, MoveScorer, Picker, Side } from '@plyforge/contract';
import {
  createPicker,
  effectCount,
  givesCheck,
  landedPiece,
  movedPiece,
  moveFrom,
  moveTo,
  NO_SQUARE,
  PIECE_LIMIT,
  pickMove,
  sideToMove,
  TRAITS,
} from '#core';
import { isOffer } from './compulsion.ts';
import { CAPTURE_VALUES } from './evaluation/values.ts';
import { exchangeWins, immediateGain } from './exchange.ts';
import { captureHistory, quietHistory } from './history.ts';
import { keepsEffects, position } from './path.ts';
import { MAX_PLY } from './score.ts';
import { behaviourOf, MATE_WINS, PIECES, TRUSTS_MATERIAL } from './traits.ts';

/** Brings checks ahead of the late moves, which are given up unseen. */
const CHECK_BONUS = 5000;
const OFFER_BONUS = 4000;
/** An exchange that loses no more than this is about even. */
const SLACK = 50;

/** 0 for a piece that captures otherwise than it moves, and so has no effect where it is going. */
const GUARDS_ITS_TARGET = new Uint8Array(PIECE_LIMIT);
for (const piece of PIECES)
  GUARDS_ITS_TARGET[piece] = behaviourOf(piece).movements.some(({ mode }) => mode === 'move') ? 0 : 1;

export const pickers: readonly Picker[] = Array.from({ length: MAX_PLY }, createPicker);

/** Whether the move that `nextMove` last gave has just been found to lose no more than `SLACK`. */
export let isEvenExchange = false;

const scorer: MoveScorer = {
  capture: (_, move) => 8 * immediateGain(position, move) + (captureHistory(position, move) >> 2),
  quiet: (_, move) => scoreQuiet(move),
  isGoodCapture: (_, move) => {
    isEvenExchange = !TRUSTS_MATERIAL || exchangeWins(position, move, -SLACK);
    return isEvenExchange;
  },
};

export function nextMove(picker: Picker): Move {
  isEvenExchange = false;
  return pickMove(picker, position, scorer);
}

function scoreQuiet(move: Move): number {
  let score = quietHistory(position, move);
  if (landedPiece(position, move) !== movedPiece(position, move)) score += 16 * immediateGain(position, move);
  if (MATE_WINS && givesCheck(position, move)) score += CHECK_BONUS;
  if (isOffer(move)) score += OFFER_BONUS;
  return keepsEffects && TRUSTS_MATERIAL && TRAITS.exchangesTell ? score + safetyGained(move) : score;
}

/** Many moves hang their piece, and a few rescue one. The effects tell which. */
function safetyGained(move: Move): number {
  const side = sideToMove(position);
  const enemy = (side ^ 1) as Side;
  const from = moveFrom(move);
  const piece = landedPiece(position, move);
  const value = Math.min(CAPTURE_VALUES[piece], 1200);
  const relief = from !== NO_SQUARE && effectCount(position, from, enemy) > 0 ? 2 * value : 0;
  const attackers = effectCount(position, moveTo(move), enemy);
  if (attackers === 0) return relief;
  const defenders = effectCount(position, moveTo(move), side) - (from === NO_SQUARE ? 0 : GUARDS_ITS_TARGET[piece]);
  return relief - (attackers > defenders ? 6 : 2) * value;
}
