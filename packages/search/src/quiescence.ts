// Quiescence search: plays out captures, big promotions and evasions, so that only calm positions are evaluated.

import type { Move } from '@plyforge/contract';
import {
  capturedPiece,
  EMPTY,
  generateQuiets,
  givesCheck,
  hasLegalMove,
  MAX_MOVES,
  mateInOne,
  moveFrom,
  moveTo,
  NO_MOVE,
  skipBadCaptures,
  skipQuiets,
  startPicking,
} from '#core';
import { countNode, stopped } from './budget.ts';
import { hasTriedEnough, isForced } from './compulsion.ts';
import { corrected, rawEvaluation } from './correction.ts';
import { isDetour } from './detours.ts';
import { endingScore, scoreWithoutMoves } from './endings.ts';
import { exchangeWins, immediateGain } from './exchange.ts';
import { noteMove } from './history.ts';
import { margins } from './margins.ts';
import { nextMove, pickers } from './ordering.ts';
import { justPassed, keepsTurn, play, playedMoves, ply, position, ROOT, takeBack } from './path.ts';
import { bigPromotion, declinesPromotion } from './promotions.ts';
import { DECISIVE, DRAW, INFINITE, isDecisive, MATE, MAX_PLY, NO_SCORE, negate } from './score.ts';
import { suddenWin } from './sudden-win.ts';
import { entry, entrySettles, LOWER, probe, store, UPPER } from './table.ts';
import {
  CAPTURES_KINGS,
  COUNTS_CHECKS,
  ENDS_SUDDENLY,
  MATE_WINS,
  PLACES_WALLS,
  STALEMATE_VALUE,
  TESTS_FOR_MATE,
  TRUSTS_MATERIAL,
} from './traits.ts';
import { beginLine, endLine, extendLine } from './variation.ts';

/** Where only the capture of a king ends the game, the king's value tells of it. */
const ANY_CAPTURE_MAY_WIN = ENDS_SUDDENLY && !CAPTURES_KINGS;
/** After so many captures, only recaptures and checks are tried. Sudden endings make every capture count. */
const CAPTURES_TRIED = ANY_CAPTURE_MAY_WIN ? 4 : 2;

const scratch = new Int32Array(MAX_MOVES);

/** `beyond` counts the plies since the search reached its horizon. */
export function quiesce(floor: number, beta: number, beyond: number): number {
  const isPv = beta - floor > 1;
  countNode();
  beginLine();
  const ending = endingScore();
  if (ending !== NO_SCORE) return ending;
  if (ply >= MAX_PLY - 1) return DRAW;

  const known = probe(position, ply);
  if (!isPv && entrySettles(beta)) return entry.score;
  const wasPv = entry.wasPv;
  const forced = isForced();
  let firstMove = entry.move;
  let evaluation = NO_SCORE;
  let standing = -INFINITE;

  if (!forced) {
    const win = suddenWin(position);
    if (win !== NO_MOVE) return winWith(win);
    if (!TRUSTS_MATERIAL && STALEMATE_VALUE !== 0 && !hasLegalMove(position)) return scoreWithoutMoves();
    evaluation = entry.evaluation === NO_SCORE ? rawEvaluation() : entry.evaluation;
    standing = corrected(evaluation);
    if (entrySettles(standing) && !isDecisive(entry.score)) standing = entry.score;
    if (standing >= beta) {
      if (!known) store(position, ply, NO_MOVE, standing, evaluation, 0, LOWER, false);
      return standing;
    }
    const mate = TESTS_FOR_MATE ? mateInOne(position) : MATE_WINS && justPassed() ? quietMate() : NO_MOVE;
    if (mate !== NO_MOVE) return winWith(mate);
    if (firstMove === NO_MOVE || capturedPiece(position, firstMove) === EMPTY) firstMove = bigPromotion(position);
    if (COUNTS_CHECKS && firstMove === NO_MOVE) firstMove = safeCheck();
  }

  const picker = pickers[ply];
  startPicking(picker, firstMove, NO_MOVE, NO_MOVE);
  skipQuiets(picker);
  if (!forced) skipBadCaptures(picker);
  let best = standing;
  let bestMove = NO_MOVE;
  let alpha = Math.max(floor, best);
  let tried = 0;
  let previous = NO_MOVE;

  for (let move = nextMove(picker); move !== NO_MOVE; move = nextMove(picker)) {
    if (!forced && (declinesPromotion(position, move) || isDetour(position, move))) continue;
    // One wall for each capture keeps the exchanges from multiplying.
    if (PLACES_WALLS && !forced && moveFrom(move) === moveFrom(previous) && moveTo(move) === moveTo(previous)) continue;
    previous = move;
    if (forced) {
      // One evasion that escapes mate is enough; the other quiet ones seldom do better.
      if (best > -DECISIVE && (capturedPiece(position, move) === EMPTY || hasTriedEnough(tried, beyond))) break;
    } else if (TRUSTS_MATERIAL && !isRecapture(move)) {
      const hope = standing + immediateGain(position, move) + margins.captureMargin;
      const futile = !ANY_CAPTURE_MAY_WIN && hope <= alpha;
      if ((futile || tried >= CAPTURES_TRIED) && !givesCheck(position, move)) {
        if (futile) best = Math.max(best, hope);
        continue;
      }
    }
    tried++;
    noteMove(position, move);
    play(move);
    const score = quiesceOn(alpha, beta, beyond + 1);
    takeBack(move);
    if (stopped) return DRAW;
    if (score <= best) continue;
    best = score;
    if (score <= alpha) continue;
    bestMove = move;
    if (isPv) extendLine(move);
    if (score >= beta) break;
    alpha = score;
  }

  if (forced && tried === 0) return scoreWithoutMoves();
  store(position, ply, bestMove, best, evaluation, 0, best >= beta ? LOWER : UPPER, wasPv);
  return best;
}

/** The score of the move just played, for the side that played it. */
export function quiesceOn(alpha: number, beta: number, beyond: number): number {
  return keepsTurn() ? quiesce(alpha, beta, beyond) : negate(quiesce(negate(beta), negate(alpha), beyond));
}

/** The score of a move that is known to mate. */
export function winWith(move: Move): number {
  endLine(move);
  return MATE - ply - 1;
}

/** A quiet check that loses nothing, or `NO_MOVE`. Where checks are counted it gains as a capture does. */
function safeCheck(): Move {
  for (let i = generateQuiets(position, scratch, 0) - 1; i >= 0; i--) {
    if (givesCheck(position, scratch[i]) && exchangeWins(position, scratch[i], 0)) return scratch[i];
  }
  return NO_MOVE;
}

/** A quiet move that mates, or `NO_MOVE`. Too slow for every node, but a pass must not hide such a threat. */
function quietMate(): Move {
  for (let i = generateQuiets(position, scratch, 0) - 1; i >= 0; i--) {
    const move = scratch[i];
    if (!givesCheck(position, move)) continue;
    play(move);
    const mates = !hasLegalMove(position) && scoreWithoutMoves() < DRAW;
    takeBack(move);
    if (mates) return move;
  }
  return NO_MOVE;
}

function isRecapture(move: Move): boolean {
  return moveTo(move) === moveTo(playedMoves[ROOT + ply - 1]);
}
