// The static evaluation as the search uses it: faded as a draw by move count nears, and blurred at the lower levels.

import { keyLow, moveClock, RULES } from '#core';
import { evaluate } from './evaluation/index.ts';
import { ply, position } from './path.ts';
import { clamp, DECISIVE } from './score.ts';

const MOVE_COUNT = RULES.endings.moveCount?.plies ?? 0;

let blur = 0;
let blurSeed = 0;

/** Adds up to `amount` to every evaluation, or takes it away: always the same for one position and seed. */
export function setBlur(amount: number, seed: number): void {
  blur = amount;
  blurSeed = seed;
}

/** Depends on the position alone, so the table may keep it. */
export function rawEvaluation(): number {
  let score = evaluate(position, ply);
  if (blur !== 0) score += ((Math.imul(keyLow(position) ^ blurSeed, 0x9e3779b1) >> 16) * blur) >> 15;
  return clamp(score, 1 - DECISIVE, DECISIVE - 1);
}

export function corrected(evaluation: number): number {
  if (MOVE_COUNT === 0) return evaluation;
  return ((evaluation * (2 * MOVE_COUNT - Math.min(moveClock(position), MOVE_COUNT))) / (2 * MOVE_COUNT)) | 0;
}
