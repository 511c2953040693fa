// What a move does to a position.

import type { PerSide, Rules, Setup } from '@plyforge/contract';
import { inCheck } from './attacks.ts';
import { behaviourOf, opponent } from './board.ts';
import type { Move } from './candidates.ts';

/** The position after any candidate move, with an en passant square whether or not it is of use. */
export function apply(rules: Rules, setup: Setup, move: Move): Setup {
  const next: Setup = {
    ...setup,
    board: boardAfter(setup, move),
    side: opponent(setup.side),
    hands: handsAfter(rules, setup, move),
    castling: setup.castling?.filter(
      ({ king, rook }) => ![move.from, move.victim].some((square) => square === king || square === rook),
    ),
    enPassant: move.passed,
    clock: resetsClock(rules, move) ? 0 : setup.clock + 1,
    ply: setup.ply + 1,
  };
  if (!setup.checksLeft || !inCheck(rules, next)) return next;
  const [white, black] = setup.checksLeft;
  return { ...next, checksLeft: setup.side === 0 ? [white - 1, black] : [white, black - 1] };
}

function boardAfter(setup: Setup, { piece, from, to, victim, promotion, rook }: Move): Setup['board'] {
  const board = [...setup.board];
  for (const square of [from, victim, rook?.from]) if (square !== undefined) board[square] = undefined;
  board[to] = promotion ? { type: promotion.piece, side: piece.side } : piece;
  if (rook) board[rook.to] = setup.board[rook.from];
  return board;
}

function handsAfter(rules: Rules, setup: Setup, move: Move): PerSide<readonly number[]> | undefined {
  if (!setup.hands) return undefined;
  const hand = [...setup.hands[setup.side]];
  if (move.from === undefined) hand[move.piece.type]--;
  const captured = move.victim === undefined ? undefined : setup.board[move.victim];
  if (captured && rules.hands?.captures) hand[rules.pieces[captured.type].promotedFrom ?? captured.type]++;
  return setup.side === 0 ? [hand, setup.hands[1]] : [setup.hands[0], hand];
}

function resetsClock(rules: Rules, { piece, from, victim, promotion }: Move): boolean {
  const isIrreversible = from === undefined || victim !== undefined || promotion !== undefined;
  return isIrreversible || !!behaviourOf(rules, piece).resetsClock;
}
