// Principal variation search. `search` reads top down; what it prunes is in selectivity.ts, and by how much in margins.ts.

import type { Move } from '@plyforge/contract';
import {
  capturedPiece,
  EMPTY,
  givesCheck,
  isLegal,
  mateInOne,
  moveClock,
  NO_MOVE,
  skipBadCaptures,
  skipQuiets,
  startPicking,
} from '#core';
import { countNode, stopped } from './budget.ts';
import { hasOnlyCapture, isForced, isOffer } from './compulsion.ts';
import { corrected, learnError, rawEvaluation } from './correction.ts';
import { isDetour } from './detours.ts';
import { isEndgame } from './endgame.ts';
import { drawClock, endingScore, scoreWithoutMoves } from './endings.ts';
import { exchangeWins } from './exchange.ts';
import {
  killers,
  learnFromCutoff,
  learnFromFailure,
  noteFailure,
  noteMove,
  quietHistory,
  rewardLastMove,
} from './history.ts';
import { margins } from './margins.ts';
import { nextMove, pickers } from './ordering.ts';
import { justPassed, keepsTurn, pass, play, ply, position, takeBack, takeBackPass } from './path.ts';
import { declinesPromotion } from './promotions.ts';
import { quiesce, quiesceOn, winWith } from './quiescence.ts';
import { clamp, DECISIVE, DRAW, INFINITE, isDecisive, MATE, MAX_PLY, NO_SCORE, negate } from './score.ts';
import {
  CHECK_RELIEF,
  isFarBelow,
  isForcingCheck,
  isHopeless,
  isSafelyAbove,
  lateMoveCount,
  lateReduction,
  mayBeHunting,
  mayPass,
  passReduction,
} from './selectivity.ts';
import { suddenWin } from './sudden-win.ts';
import { EXACT, entry, entrySettles, LOWER, probe, store, UPPER } from './table.ts';
import { MUST_CAPTURE, TESTS_FOR_MATE, TRUSTS_MATERIAL } from './traits.ts';
import { beginLine, extendLine, resetSelectiveDepth } from './variation.ts';

/** So near a draw by move count, a score from the table may belong to another count. */
const STALE_PLIES = 10;
const SINGULAR_DEPTH = 6;
const PROBCUT_DEPTH = 5;

/** At `ply + 2`, the static evaluation, or `NO_SCORE` where the side to move could not stand. */
const standings = new Int32Array(MAX_PLY + 2).fill(NO_SCORE);
/** For each ply, 1 if the move that led there may have closed a mating net. */
const hunted = new Uint8Array(MAX_PLY + 1);
/** Extensions end at this ply, lest a run of them never end. */
let extensionHorizon = 0;
/** The ply at which a pass is being verified, and so may not be tried again. */
let verifiedPly = -1;

export function beginIteration(depth: number): void {
  resetSelectiveDepth();
  extensionHorizon = 2 * depth;
  standings[2] = isForced() ? NO_SCORE : corrected(rawEvaluation());
}

/**
 * The score of a position below the root; beyond the window, a bound on it. `expectsCut` says that
 * some move is likely to reach `beta`. The move `excluded` is left out.
 */
export function search(floor: number, ceiling: number, plies: number, expectsCut: boolean, excluded: Move): number {
  if (stopped) return DRAW;
  if (plies <= 0) return quiesce(floor, ceiling, 0);
  const isPv = ceiling - floor > 1;
  countNode();
  beginLine();
  const ending = endingScore();
  if (ending !== NO_SCORE) return ending;
  if (ply >= MAX_PLY - 1) return DRAW;

  // No line from here beats a mate that is nearer to the root.
  let alpha = Math.max(floor, ply - MATE);
  const beta = Math.min(ceiling, MATE - ply);
  if (alpha >= beta) return alpha;

  const known = probe(position, ply);
  const isWhole = excluded === NO_MOVE;
  if (!isPv && isWhole && entry.depth >= plies && entrySettles(beta) && moveClock(position) < drawClock - STALE_PLIES) {
    return entry.score;
  }
  const { move: hashMove, score: hashScore, depth: hashDepth, bound: hashBound } = entry;
  const wasPv = isPv || entry.wasPv;

  const forced = isForced();
  let evaluation = NO_SCORE;
  let standing = NO_SCORE;
  if (!forced) {
    const mate = TESTS_FOR_MATE && isWhole && (!known || hashDepth === 0) ? mateInOne(position) : NO_MOVE;
    const win = mate === NO_MOVE && isWhole ? suddenWin(position) : mate;
    if (win !== NO_MOVE) return winWith(win);
    evaluation = entry.evaluation === NO_SCORE ? rawEvaluation() : entry.evaluation;
    standing = corrected(evaluation);
  }
  standings[ply + 2] = standing;
  const improving = !forced && (standing > standings[ply] || standings[ply] === NO_SCORE);
  if (isWhole && !forced && standings[ply + 1] !== NO_SCORE && !keepsTurn()) {
    // What the evaluation thinks of the last move is a first guess at its worth.
    rewardLastMove(clamp(40 - 4 * (standing + standings[ply + 1]), -500, 500));
  }
  killers[2 * ply + 2] = killers[2 * ply + 3] = NO_MOVE;
  hunted[ply + 1] = 0;

  if (!isPv && !forced && isWhole) {
    const estimate = entrySettles(standing) && !isDecisive(hashScore) ? hashScore : standing;
    const shortcut = scoreWithoutMoving(beta, plies, estimate, improving, expectsCut);
    if (shortcut !== NO_SCORE) return shortcut;
  }

  // Without a move from the table the order will be poor, so a cheaper search prepares the next.
  const depth = plies >= 4 && hashMove === NO_MOVE && (isPv || expectsCut) ? plies - 1 : plies;

  // A move far better than all the others is extended. If others reach beta too, one will surely hold.
  let hashExtension = 0;
  const isTrusted = hashDepth >= depth - 3 && (hashBound & LOWER) !== 0 && !isDecisive(hashScore);
  if (depth >= SINGULAR_DEPTH && isWhole && isTrusted && ply < extensionHorizon && isLegal(position, hashMove)) {
    const bar = hashScore - depth - (depth >> 1);
    const others = search(bar - 1, bar, (depth - 1) >> 1, expectsCut, hashMove);
    if (others < bar)
      hashExtension = !isPv && others < bar - margins.singularMargin && 2 * ply < extensionHorizon ? 2 : 1;
    else if (bar >= beta) return bar;
    else if (hashScore >= beta || expectsCut) hashExtension = -1;
    beginLine();
  }

  const hunts = !forced && mayBeHunting(alpha - standing, depth);
  hunted[ply + 1] = hunts ? 1 : 0;
  const hasNoChoice = forced && hasOnlyCapture();
  const picker = pickers[ply];
  startPicking(picker, hashMove, killers[2 * ply], killers[2 * ply + 1]);
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let count = 0;
  let failures = 0;
  let hashCaptures = false;

  for (let move = nextMove(picker); move !== NO_MOVE; move = nextMove(picker)) {
    if (move === excluded || (best > -DECISIVE && (declinesPromotion(position, move) || isDetour(position, move))))
      continue;
    count++;
    const isQuiet = capturedPiece(position, move) === EMPTY;
    if (move === hashMove) hashCaptures = !isQuiet;
    const checks = givesCheck(position, move);
    const forces = checks && isForcingCheck(move);
    const history = isQuiet ? quietHistory(position, move) : 0;
    let reduction = lateReduction(depth, count, isQuiet, history);

    if (best > -DECISIVE) {
      if (count >= lateMoveCount(depth, improving, hunts)) skipQuiets(picker);
      const shortfall = forced || hunts ? 0 : alpha - standing;
      if (!forces && isHopeless(move, depth, depth - 1 - reduction, isQuiet && !checks, history, shortfall)) continue;
    }

    let next = depth - 1 + (move === hashMove ? hashExtension : 0);
    if ((forces || hasNoChoice) && next < depth && ply < extensionHorizon) next++;
    reduction += (expectsCut ? 1 : 0) + (improving ? 0 : 1) - (wasPv ? 1 : 0) - (checks ? CHECK_RELIEF : 0);
    // Where a capture was best before, a quiet move seldom is now.
    if (isQuiet && count > 1 && hashCaptures) reduction++;
    if (MUST_CAPTURE && isQuiet && !isOffer(move)) reduction++;

    noteMove(position, move);
    play(move);
    const score =
      count === 1
        ? searchOn(alpha, beta, next, !isPv && !expectsCut)
        : searchLateMove(alpha, beta, next, reduction, expectsCut);
    takeBack(move);
    if (stopped) return DRAW;

    if (score > best) best = score;
    if (score > alpha) {
      bestMove = move;
      if (isPv) extendLine(move);
      if (score >= beta) break;
      alpha = score;
    } else {
      failures = noteFailure(move, failures);
    }
  }

  if (count === 0) return isWhole ? scoreWithoutMoves() : alpha;
  if (best >= beta) learnFromCutoff(position, bestMove, depth, failures);
  else if (bestMove === NO_MOVE && expectsCut) learnFromFailure(depth);
  if (isWhole) {
    const bound = best >= beta ? LOWER : bestMove === NO_MOVE ? UPPER : EXACT;
    store(position, ply, bestMove, best, evaluation, depth, bound, wasPv);
    // The evaluation is not meant to see captures, so it has erred only if none was needed.
    const isCalm =
      !forced && !isDecisive(best) && (bestMove === NO_MOVE || capturedPiece(position, bestMove) === EMPTY);
    if (isCalm && (bound & (best > standing ? LOWER : UPPER)) !== 0) learnError(best - standing, depth);
  }
  return best;
}

/** The score of the move just played, for the side that played it. `expectsCut` is about the opponent's reply. */
export function searchOn(alpha: number, beta: number, depth: number, expectsCut: boolean): number {
  if (keepsTurn()) return search(alpha, beta, depth, beta - alpha === 1 && !expectsCut, NO_MOVE);
  return negate(search(negate(beta), negate(alpha), depth, expectsCut, NO_MOVE));
}

/** Tries to show cheaply that the move just played is no better than `alpha`, and looks closer only if it is. */
export function searchLateMove(
  alpha: number,
  beta: number,
  depth: number,
  reduction: number,
  expectsCut: boolean,
): number {
  const reduced = depth > 1 ? clamp(depth - reduction, 1, depth) : depth;
  let score = searchOn(alpha, alpha + 1, reduced, reduced < depth || !expectsCut);
  if (score > alpha && reduced < depth) score = searchOn(alpha, alpha + 1, depth, !expectsCut);
  if (score > alpha && beta - alpha > 1) score = searchOn(alpha, beta, depth, false);
  return score;
}

/** A bound on the score of a position that is far enough from `beta` to need no move loop, or `NO_SCORE`. */
function scoreWithoutMoving(
  beta: number,
  depth: number,
  estimate: number,
  improving: boolean,
  expectsCut: boolean,
): number {
  if (isDecisive(beta)) return NO_SCORE;
  const mayBeMated = hunted[ply] === 1;
  if (!mayBeMated && isSafelyAbove(estimate - beta, depth, improving)) return (estimate + beta) >> 1;

  if (isFarBelow(beta - estimate, depth)) {
    const score = quiesce(beta - 1, beta, 0);
    if (score < beta) return score;
  }

  // Null move: a side that reaches beta even after a pass will do so with a move.
  if (estimate >= beta && (depth >= 3 || mayBeMated) && !justPassed() && ply !== verifiedPly && mayPass()) {
    noteMove(position, NO_MOVE);
    pass();
    const reduced = depth - passReduction(depth, estimate - beta);
    const score = negate(search(negate(beta), 1 - beta, reduced, !expectsCut, NO_MOVE));
    takeBackPass();
    if (score >= beta && (reduced <= 0 || !isEndgame() || holdsByMoving(beta, reduced))) {
      return isDecisive(score) ? beta : score;
    }
  }
  return TRUSTS_MATERIAL && depth >= PROBCUT_DEPTH
    ? probableCut(beta + margins.probCutMargin, depth, expectsCut)
    : NO_SCORE;
}

/** Verifies a null move. In an endgame even an officer may be in zugzwang, and reach beta only by passing. */
function holdsByMoving(beta: number, depth: number): boolean {
  const outer = verifiedPly;
  verifiedPly = ply;
  const score = search(beta - 1, beta, depth, false, NO_MOVE);
  verifiedPly = outer;
  return score >= beta;
}

/** ProbCut: a capture that reaches a far higher bar in a shallow search would reach beta in a full one. */
function probableCut(bar: number, depth: number, expectsCut: boolean): number {
  if (isDecisive(bar) || (probe(position, ply) && entry.depth >= depth - 3 && entry.score < bar)) return NO_SCORE;
  const needed = bar - standings[ply + 2];
  const picker = pickers[ply];
  startPicking(picker, NO_MOVE, NO_MOVE, NO_MOVE);
  skipQuiets(picker);
  skipBadCaptures(picker);
  for (let move = nextMove(picker); move !== NO_MOVE; move = nextMove(picker)) {
    if (!exchangeWins(position, move, needed)) continue;
    noteMove(position, move);
    play(move);
    let score = quiesceOn(bar - 1, bar, 0);
    if (score >= bar) score = searchOn(bar - 1, bar, depth - 4, !expectsCut);
    takeBack(move);
    if (stopped) return DRAW;
    if (score < bar) continue;
    store(position, ply, move, score, NO_SCORE, depth - 3, LOWER, false);
    return score;
  }
  return NO_SCORE;
}
