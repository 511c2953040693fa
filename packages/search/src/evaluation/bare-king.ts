// Endings against a bare king. No evaluation that knows only material and placement makes progress in them, so this
// one drives the king to a corner where it can be mated, and brings the attackers up.

import type { Position, Side } from '@plyforge/contract';
import {
  boardIndexOf,
  FILES,
  handCount,
  hasLegalMove,
  inCheck,
  NO_SQUARE,
  pieceCount,
  pieceSquare,
  RANKS,
  royalSquare,
  SQUARE_LIMIT,
  sideOf,
  sideToMove,
} from '#core';
import { isEndgame } from '../endgame.ts';
import { ENDS_SUDDENLY, HAS_HANDS, isRoyal, MATE_WINS, PIECES, STALEMATE_VALUE, TRUSTS_MATERIAL } from '../traits.ts';
import { ALL_CORNERS, CORNERS_REACHED, cornerDistance, POWER, POWER_TO_MATE, wazirSteps } from './mating-force.ts';
import { PASSED_BONUS } from './placement.ts';
import { START_POSITION } from './reach.ts';
import { kingSteps } from './rings.ts';
import { PIECE_VALUES } from './values.ts';

/** Where a game has a nearer way to end, mate is not the plan. */
const DRIVES = MATE_WINS && TRUSTS_MATERIAL && !ENDS_SUDDENLY;

/** Puts a sure mate above the lead that it came from, so that the last capture is never shunned. */
const SURE_WIN = 1000;
// For each step: of the bare king to a corner where it can be mated, and to any; of the other king, and of an officer, to it.
const TO_MATING_CORNER = 80;
const TO_ANY_CORNER = 10;
const KING_APPROACH = 15;
const OFFICER_APPROACH = 4;
const HALF_WAY = (FILES + RANKS) >> 1;

/** Each side's pieces but its king, the commonest first, so that `isBare` nearly always ends at once. */
const MEN = [0, 1].map((side) =>
  Int32Array.from(PIECES.filter((piece) => sideOf(piece) === side && !isRoyal(piece))).sort(
    (a, b) => pieceCount(START_POSITION, b) - pieceCount(START_POSITION, a),
  ),
);

export function hasBareKing(position: Position): boolean {
  return DRIVES && isEndgame() && (isBare(position, 0) || isBare(position, 1));
}

export function isBare(position: Position, side: Side): boolean {
  const men = MEN[side];
  for (let i = 0; i < men.length; i++) {
    if (pieceCount(position, men[i]) > 0 || (HAS_HANDS && handCount(position, men[i]) > 0)) return false;
  }
  return royalSquare(position, side) !== NO_SQUARE;
}

/** Whether this evaluation of the position is that of a sure mate. */
export function isSureMate(position: Position, evaluation: number): boolean {
  return hasBareKing(position) && Math.abs(evaluation) >= SURE_WIN;
}

/** What `assess` found, for the stronger side. */
export class Prospects {
  /** Whether its pieces force mate. Then `score` is the whole evaluation, and otherwise a nudge to add to the usual one. */
  isSure = false;
  score = 0;
}

export const prospects: Prospects = new Prospects();

/** Fills `prospects`. The side `weak` must be bare. */
export function assess(position: Position, weak: Side): void {
  const strong = (weak ^ 1) as Side;
  const king = boardIndexOf(royalSquare(position, weak));
  const men = MEN[strong];
  let material = 0;
  let power = 0;
  let drive = 0;
  // The corners that all the officers can get to, and those that any can. A bishop's mate is in a corner of its colour.
  let common = ALL_CORNERS;
  let covered = 0;
  for (let p = 0; p < men.length; p++) {
    const piece = men[p];
    if (HAS_HANDS) material += handCount(position, piece) * PIECE_VALUES[piece];
    for (let i = pieceCount(position, piece) - 1; i >= 0; i--) {
      const square = pieceSquare(position, piece, i);
      material += PIECE_VALUES[piece] + PASSED_BONUS[piece * SQUARE_LIMIT + square];
      const corners = CORNERS_REACHED[piece * SQUARE_LIMIT + square];
      if (corners === 0) continue;
      common &= corners;
      covered |= corners;
      power += POWER[piece];
      drive += OFFICER_APPROACH * (HALF_WAY - kingSteps(king, boardIndexOf(square)));
    }
  }
  drive += TO_MATING_CORNER * (HALF_WAY - cornerDistance(weak, king, common === 0 ? ALL_CORNERS : common));
  drive += TO_ANY_CORNER * (HALF_WAY - cornerDistance(weak, king, ALL_CORNERS));
  const ally = royalSquare(position, strong);
  if (ally !== NO_SQUARE) drive += KING_APPROACH * (HALF_WAY - wazirSteps(king, boardIndexOf(ally)));

  prospects.isSure = power >= POWER_TO_MATE[weak] && covered === ALL_CORNERS;
  if (!prospects.isSure) prospects.score = power === 0 ? 0 : drive >> 3;
  else if (isStalemated(position, weak)) prospects.score = 0;
  else prospects.score = SURE_WIN + material + drive;
}

/** Quiescence does not look for stalemate, and the drive leads straight to it. */
function isStalemated(position: Position, weak: Side): boolean {
  return STALEMATE_VALUE >= 0 && sideToMove(position) === weak && !inCheck(position) && !hasLegalMove(position);
}
