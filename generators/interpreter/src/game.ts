// Legal play: which candidate moves may be made, and the positions that they lead to.

import type { FenOptions, Rules, Setup, SuddenEnd } from '@plyforge/contract';
import { PositionError, readFen } from '@plyforge/fen';
import { apply } from './apply.ts';
import { inCheck, royalsFace } from './attacks.ts';
import { behaviourOf, opponent } from './board.ts';
import { candidateMoves, type Move } from './candidates.ts';
import { findSuddenEnd } from './endings.ts';

/** Reads a position, by default the start. Throws a `PositionError` if it is bad. */
export function setUp(rules: Rules, fen: string = rules.start, options?: FenOptions): Setup {
  const setup = readFen(rules, fen, options);
  if (inCheck(rules, setup, opponent(setup.side))) throw new PositionError('the side not to move is in check');
  if (royalsFace(rules, setup)) throw new PositionError('the royal pieces face each other');
  return withoutIdleEnPassant(rules, setup);
}

export function legalMoves(rules: Rules, setup: Setup): Move[] {
  return suddenEnd(rules, setup) ? [] : movesIfPlayGoesOn(rules, setup);
}

/** Plays a move from `legalMoves`, or the one with that coordinate form. Throws if there is none. */
export function play(rules: Rules, setup: Setup, move: Move | string): Setup {
  const found = typeof move === 'string' ? legalMoves(rules, setup).find(({ text }) => text === move) : move;
  if (!found) throw new Error(`${JSON.stringify(move)} is not a legal move`);
  return withoutIdleEnPassant(rules, apply(rules, setup, found));
}

export function suddenEnd(rules: Rules, setup: Setup): SuddenEnd | undefined {
  return findSuddenEnd(rules, setup, () => movesIfPlayGoesOn(rules, setup));
}

export function perft(rules: Rules, setup: Setup, depth: number): number {
  if (depth === 0) return 1;
  const moves = legalMoves(rules, setup);
  if (depth === 1) return moves.length;
  return moves.reduce((nodes, move) => nodes + perft(rules, play(rules, setup, move), depth - 1), 0);
}

function movesIfPlayGoesOn(rules: Rules, setup: Setup): Move[] {
  const moves = candidateMoves(rules, setup).filter((move) => isAllowed(rules, setup, move));
  const captures = moves.filter(({ victim }) => victim !== undefined);
  return rules.mustCapture && captures.length > 0 ? captures : moves;
}

function isAllowed(rules: Rules, setup: Setup, move: Move): boolean {
  const next = apply(rules, setup, move);
  if (inCheck(rules, next, setup.side) || royalsFace(rules, next)) return false;
  const isDrop = move.from === undefined;
  if (rules.checksForbidden || (isDrop && !rules.hands?.dropsMayCheck)) return !inCheck(rules, next);
  if (isDrop && behaviourOf(rules, move.piece).drop?.mayNotMate) {
    return !inCheck(rules, next) || legalMoves(rules, next).length > 0;
  }
  return true;
}

/** An en passant square is part of a position only while the capture is legal. */
function withoutIdleEnPassant(rules: Rules, setup: Setup): Setup {
  if (setup.enPassant === undefined) return setup;
  const isUsable = legalMoves(rules, setup).some(({ to, victim }) => victim !== undefined && victim !== to);
  return isUsable ? setup : { ...setup, enPassant: undefined };
}
