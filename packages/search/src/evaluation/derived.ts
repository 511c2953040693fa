// The evaluation that any game has without training: material, placement, space and king safety.

import type { Position, Side } from '@plyforge/contract';
import {
  boardIndexOf,
  checksLeft,
  effectBalance,
  handCount,
  NO_SQUARE,
  PIECE_LIMIT,
  pieceCount,
  pieceOf,
  pieceSquare,
  RULES,
  royalSquare,
  SQUARE_LIMIT,
  sideOf,
  sideToMove,
} from '#core';
import { negate } from '../score.ts';
import {
  CAPTURES_KINGS,
  COUNTS_CHECKS,
  EXTINCT_AT,
  GIVES_AWAY,
  HAS_HANDS,
  isOfficer,
  isPawnLike,
  MATE_WINS,
  PIECES,
  RECYCLES,
  VITAL_GROUPS,
} from '../traits.ts';
import { kingDanger } from './king-safety.ts';
import { HAS_PAWN_STRUCTURE, pawnStructure } from './pawns.ts';
import { EARLY, LATE } from './placement.ts';
import { START_POSITION } from './reach.ts';
import { kingSteps } from './rings.ts';
import { PIECE_VALUES } from './values.ts';

const TEMPO = RECYCLES ? 25 : 12;
/** What a side's first effect on a square adds to the one point that each is worth. */
const FIRST_EFFECT = 2;
/** Less than this much more in officers does not force mate without pawns. */
const MATING_LEAD = 400;

const bySide = (pieces: readonly number[]): Int32Array[] =>
  [0, 1].map((side) => Int32Array.from(pieces.filter((piece) => sideOf(piece) === side)));

const ARMIES = bySide(PIECES);
const HANDS = bySide(RULES.hands?.pieces.flatMap((type) => [pieceOf(type, 0), pieceOf(type, 1)]) ?? []);
const FORCE = new Int32Array(PIECE_LIMIT);
const IS_PAWN = new Int32Array(PIECE_LIMIT);
for (const piece of PIECES) {
  FORCE[piece] = isOfficer(piece) ? PIECE_VALUES[piece] : 0;
  IS_PAWN[piece] = isPawnLike(piece) ? 1 : 0;
}
const FULL_FORCE = 1 + PIECES.reduce((sum, piece) => sum + FORCE[piece] * pieceCount(START_POSITION, piece), 0);

const { extinction } = RULES.endings;

/** What `survey` adds up for one side. */
class Totals {
  early = 0;
  late = 0;
  /** The value of its officers. */
  force = 0;
  pawns = 0;
  /** How many pieces it could drop into an attack. */
  reserves = 0;
}

const white = new Totals();
const black = new Totals();

/** For the side to move. The effects must be current. */
export function evaluateDerived(position: Position): number {
  survey(position, 0, white);
  survey(position, 1, black);
  const lateness = RECYCLES ? 0 : Math.max(0, 256 - ((((white.force + black.force) << 8) / FULL_FORCE) | 0));
  if (MATE_WINS || CAPTURES_KINGS) {
    white.early -= kingDanger(position, 0, black.reserves) << (COUNTS_CHECKS ? 1 : 0);
    black.early -= kingDanger(position, 1, white.reserves) << (COUNTS_CHECKS ? 1 : 0);
  }

  let score =
    ((Math.imul(white.early - black.early, 256 - lateness) + Math.imul(white.late - black.late, lateness)) / 256) | 0;
  // Effects stand for the moves of a side's pieces and their support.
  score += effectBalance(position, FIRST_EFFECT);
  if (HAS_PAWN_STRUCTURE) score += pawnStructure(position, lateness);
  if (MATE_WINS && !HAS_HANDS && !GIVES_AWAY) {
    score = score > 0 ? convert(position, score, white, black) : negate(convert(position, negate(score), black, white));
  }
  return TEMPO + (sideToMove(position) === 0 ? score : negate(score));
}

function survey(position: Position, side: Side, totals: Totals): void {
  let early = 0;
  let late = 0;
  let either = 0;
  totals.force = totals.pawns = totals.reserves = 0;
  const army = ARMIES[side];
  for (let p = 0; p < army.length; p++) {
    const piece = army[p];
    const count = pieceCount(position, piece);
    totals.force += count * FORCE[piece];
    totals.pawns += count * IS_PAWN[piece];
    for (let i = 0; i < count; i++) {
      const at = piece * SQUARE_LIMIT + pieceSquare(position, piece, i);
      early += EARLY[at];
      late += LATE[at];
    }
  }
  const hand = HANDS[side];
  for (let p = 0; HAS_HANDS && p < hand.length; p++) {
    const count = handCount(position, hand[p]);
    if (count === 0) continue;
    // The first of a kind in hand brings new threats; further ones only repeat them.
    either += GIVES_AWAY ? -30 * count : count * PIECE_VALUES[hand[p]] + (RECYCLES ? 25 : 0);
    totals.reserves += IS_PAWN[hand[p]] ? 1 : 3 * count;
  }
  if (COUNTS_CHECKS) either += (600 / (checksLeft(position, side) * checksLeft(position, side) + 1)) | 0;
  if (extinction?.verdict === 'loss') either -= scarcity(position, side);
  totals.early = early + either;
  totals.late = late + either;
}

/** The last pieces of a group that must survive are worth more than their moves. */
function scarcity(position: Position, side: Side): number {
  const groups = VITAL_GROUPS[side];
  let penalty = 0;
  for (let g = 0; g < groups.length; g++) {
    let spare = 0 - EXTINCT_AT;
    for (let p = 0; p < groups[g].length; p++) spare += pieceCount(position, groups[g][p]);
    if (spare > 0) penalty += (400 / spare) | 0;
  }
  return penalty;
}

/** Scales a lead by the chance to mate with it, and draws the king towards one that has lost its officers. */
function convert(position: Position, lead: number, strong: Totals, weak: Totals): number {
  if (HAS_PAWN_STRUCTURE && !COUNTS_CHECKS && !extinction && !RULES.endings.goal) {
    if (strong.pawns === 0 && strong.force - weak.force < MATING_LEAD) return lead >> 3;
  }
  if (weak.force > 0 || strong.force < MATING_LEAD) return lead;
  const first = royalSquare(position, 0);
  const second = royalSquare(position, 1);
  if (first === NO_SQUARE || second === NO_SQUARE) return lead;
  return lead + 200 - 12 * kingSteps(boardIndexOf(first), boardIndexOf(second));
}
