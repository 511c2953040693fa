// Shogi's endings by counting points: the entering-king declaration and the agreed impasse.

import type { Declaration, Position, Side } from '@plyforge/contract';
import {
  boardIndexOf,
  EMPTY,
  handCount,
  inCheck,
  NO_SQUARE,
  parseFen,
  pieceAt,
  pieceCount,
  pieceOf,
  RULES,
  royalSquare,
  SQUARES,
  sideOf,
  sideToMove,
  typeOf,
} from '#core';
import { SIDES } from '../pieces.ts';
import { HANDICAPS, handicapStart } from './handicaps.ts';
import { type Outcome, resultFor } from './outcome.ts';

/** 27: sente wins with 28 points and gote with 27. 24: either wins with 31 and draws with 24. */
export type DeclarationRule = 24 | 27;

const declaration = RULES.endings.declaration;

export function judgeDeclaration(position: Position, rule: DeclarationRule): Outcome | undefined {
  if (rule !== 24 && rule !== 27) throw new RangeError(`the declaration rule is 24 or 27, not ${rule}`);
  if (!declaration) return undefined;
  const side = sideToMove(position);
  const points = declaredPoints(position, side, declaration);
  const toWin = rule === 24 ? 31 : 28 - side;
  if (points >= toWin) return { result: resultFor(side, 1), reason: 'declaration' };
  if (rule === 24 && points >= 24) return { result: '1/2-1/2', reason: 'declaration' };
  return { result: resultFor(side, -1), reason: 'failed declaration' };
}

/** Whether the side to move would win by declaring under the 27-point rule. Cheap unless its king has entered. */
export function canDeclare(position: Position): boolean {
  const side = sideToMove(position);
  return declaration !== undefined && declaredPoints(position, side, declaration) >= 28 - side;
}

/** Every piece counts, wherever it stands. A side with fewer than 24 points loses. */
export function judgeImpasse(position: Position): Outcome | undefined {
  if (!declaration) return undefined;
  const [sente, gote] = SIDES.map((side) => {
    const owned = sum((type) => declaration.points[type] * countOwned(position, type, side));
    return Number(owned + handicapPoints(position, side, declaration) >= 24);
  });
  return { result: resultFor(0, sente - gote), reason: 'impasse' };
}

/** The points in the far zone and in hand, or 0 if the other conditions for declaring fail. */
function declaredPoints(position: Position, side: Side, rule: Declaration): number {
  const king = royalSquare(position, side);
  if (king === NO_SQUARE || !rule.zones[side].includes(boardIndexOf(king)) || inCheck(position)) return 0;
  const entered = rule.zones[side]
    .map((index) => pieceAt(position, SQUARES[index]))
    .filter((piece) => piece !== EMPTY && sideOf(piece) === side && typeOf(piece) !== RULES.royal);
  if (entered.length < rule.pieces) return 0;
  const held = sum((type) => rule.points[type] * countHeld(position, type, side));
  return entered.reduce(
    (total, piece) => total + rule.points[typeOf(piece)],
    held + handicapPoints(position, side, rule),
  );
}

function sum(valueOfType: (type: number) => number): number {
  return RULES.pieces.reduce((total, _, type) => total + valueOfType(type), 0);
}

function countHeld(position: Position, type: number, side: Side): number {
  return RULES.hands?.pieces.includes(type) ? handCount(position, pieceOf(type, side)) : 0;
}

function countOwned(position: Position, type: number, side: Side): number {
  return pieceCount(position, pieceOf(type, side)) + countHeld(position, type, side);
}

/** How many pieces of each unpromoted type are in play. No move changes that. */
function census(position: Position): number[] {
  const counts = RULES.pieces.map(() => 0);
  RULES.pieces.forEach(({ promotedFrom }, type) => {
    counts[promotedFrom ?? type] += countOwned(position, type, 0) + countOwned(position, type, 1);
  });
  return counts;
}

/** The points that each handicap gives away, by its census. */
let credits: Map<string, number> | undefined;

/** The giver of a handicap is credited with its pieces. It is known by exactly those being out of play. */
function handicapPoints(position: Position, side: Side, { points }: Declaration): number {
  if (side === 0) return 0;
  credits ??= new Map(
    HANDICAPS.map((handicap) => {
      const [full, left] = [census(parseFen()), census(parseFen(handicapStart(handicap)))];
      return [String(left), sum((type) => points[type] * (full[type] - left[type]))];
    }),
  );
  return credits.get(String(census(position))) ?? 0;
}
