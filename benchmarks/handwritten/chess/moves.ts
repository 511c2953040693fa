// The legal moves of chess.

import { ALL_LINES, CELLS, N, NO_SQUARE, rankOf, S, squareAt } from '../mailbox.ts';
import { addKingMoves, addRides, addSteps, isSafe, strikeNonEvasions, strikePinned, threatTo } from '../moves.ts';
import { BISHOP, EMPTY, KNIGHT, PAWN, QUEEN, ROOK, WALL } from '../pieces.ts';
import { CHECKER, COUNTS, EN_PASSANT, listOf, type Position, RIGHTS, TURN } from '../position.ts';

export const IS_EN_PASSANT = 0x1000000;
export const IS_CASTLING = 0x2000000;
export const IS_DOUBLE_STEP = 0x4000000;

/** By colour and square. */
const RELATIVE_RANKS = Int8Array.from({ length: 3 * CELLS }, (_, at) =>
  at < 2 * CELLS ? rankOf(at - CELLS) : 7 - rankOf(at % CELLS),
);
const E1 = squareAt(4, 0);
const E8 = squareAt(4, 7);

export const forwardOf = (colour: number): number => (colour === 1 ? N : S);

export function generateMoves(pos: Position, moves: Int32Array, start: number): number {
  const own = pos[TURN];
  let end = addPawnMoves(pos, moves, start, own);
  for (let slot = listOf(KNIGHT | own), last = slot + pos[COUNTS + (KNIGHT | own)]; slot < last; slot++) {
    end = addSteps(pos, moves, end, pos[slot], KNIGHT | own);
  }
  for (let piece = BISHOP | own; piece <= (QUEEN | own); piece += 4) {
    for (let slot = listOf(piece), last = slot + pos[COUNTS + piece]; slot < last; slot++) {
      end = addRides(pos, moves, end, pos[slot], piece);
    }
  }
  if (pos[CHECKER] !== NO_SQUARE) {
    end = strikeNonEvasions(pos, moves, start, end, ALL_LINES);
  } else {
    for (let type = BISHOP; type <= QUEEN; type += 4) end = strikePinned(pos, moves, start, end, type | (own ^ 3));
    if (pos[RIGHTS] !== 0) end = addCastling(pos, moves, end, own);
  }
  if (pos[EN_PASSANT] !== NO_SQUARE) end = addEnPassant(pos, moves, end, own);
  return addKingMoves(pos, moves, end, ALL_LINES);
}

function addPawnMoves(pos: Position, moves: Int32Array, end: number, own: number): number {
  const forward = forwardOf(own);
  const enemy = own ^ 3;
  for (let slot = listOf(PAWN | own), last = slot + pos[COUNTS + (PAWN | own)]; slot < last; slot++) {
    const from = pos[slot];
    const to = from + forward;
    const move = (from << 8) | to;
    const rank = RELATIVE_RANKS[own * CELLS + from];
    const first = end;
    if (pos[to] === EMPTY) {
      moves[end++] = move;
      if (rank === 1 && pos[to + forward] === EMPTY) moves[end++] = IS_DOUBLE_STEP | (move + forward);
    }
    if ((pos[to - 1] & WALL) === enemy) moves[end++] = move - 1;
    if ((pos[to + 1] & WALL) === enemy) moves[end++] = move + 1;
    if (rank === 6) end = promote(moves, first, end, own);
  }
  return end;
}

function promote(moves: Int32Array, first: number, end: number, own: number): number {
  for (let at = end - 1; at >= first; at--) {
    for (let type = KNIGHT; type <= ROOK; type += 4) moves[end++] = moves[at] | ((type | own) << 16);
    moves[at] |= (QUEEN | own) << 16;
  }
  return end;
}

function addEnPassant(pos: Position, moves: Int32Array, end: number, own: number): number {
  const to = pos[EN_PASSANT];
  const passed = to - forwardOf(own);
  pos[passed] = EMPTY;
  for (let from = passed - 1; from <= passed + 1; from += 2) {
    if (pos[from] === (PAWN | own) && isSafe(pos, from, to, ALL_LINES)) moves[end++] = IS_EN_PASSANT | (from << 8) | to;
  }
  pos[passed] = PAWN | (own ^ 3);
  return end;
}

/** The rights are a bit each, in the order KQkq. */
function addCastling(pos: Position, moves: Int32Array, end: number, own: number): number {
  const king = own === 1 ? E1 : E8;
  const rights = pos[RIGHTS] >> (2 * own - 2);
  if ((rights & 1) !== 0 && mayCross(pos, king, 1, own)) moves[end++] = IS_CASTLING | (king << 8) | (king + 2);
  if ((rights & 2) !== 0 && pos[king - 3] === EMPTY && mayCross(pos, king, -1, own)) {
    moves[end++] = IS_CASTLING | (king << 8) | (king - 2);
  }
  return end;
}

function mayCross(pos: Position, king: number, step: number, own: number): boolean {
  return (
    (pos[king + step] | pos[king + 2 * step]) === EMPTY &&
    threatTo(pos, king + step, ALL_LINES, own) === NO_SQUARE &&
    threatTo(pos, king + 2 * step, ALL_LINES, own) === NO_SQUARE
  );
}
