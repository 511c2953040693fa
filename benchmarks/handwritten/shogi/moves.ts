// The legal moves of shogi. Sente has White's colour.

import { CELLS, E, fileOf, maskOf, N, NO_SQUARE, rankOf, S, squaresOf, UNIT_LINES, W } from '../mailbox.ts';
import {
  addKingMoves,
  addRides,
  addSteps,
  kingOf,
  sightOf,
  strikeNonEvasions,
  strikePinned,
  threatTo,
} from '../moves.ts';
import {
  EMPTY,
  GOLD,
  LANCE,
  PIECES,
  PROMOTED,
  RIDE_LINES,
  SHOGI_BISHOP,
  SHOGI_KNIGHT,
  SHOGI_PAWN,
  SHOGI_ROOK,
} from '../pieces.ts';
import { CHECKER, COUNTS, HANDS, listOf, moveTo, type Position, TURN } from '../position.ts';

export const SQUARES: Int32Array = squaresOf(9, 9);

const SENTE_LINES = UNIT_LINES | maskOf([2 * N + E, 2 * N + W]);
const GOTE_LINES = UNIT_LINES | maskOf([2 * S + E, 2 * S + W]);
const RIDERS = Int32Array.of(LANCE, SHOGI_BISHOP, SHOGI_ROOK, SHOGI_BISHOP + PROMOTED, SHOGI_ROOK + PROMOTED);
const FILE_BITS = Int32Array.from({ length: CELLS }, (_, square) => 1 << fileOf(square));

// What a square means to a piece that can promote.
const IN_ZONE = 1;
const DEAD = 2;
const NEAR_ZONE = 4;
const SQUARE_KINDS = new Uint8Array(PIECES * CELLS);
for (let type = SHOGI_PAWN; type < GOLD; type += 4) {
  const reach = RIDE_LINES[type | 1] !== 0 ? 9 : type === SHOGI_KNIGHT ? 2 : 1;
  const deadFrom = type === SHOGI_KNIGHT ? 7 : type <= LANCE ? 8 : 9;
  for (const square of SQUARES) {
    for (const [colour, rank] of [
      [1, rankOf(square)],
      [2, 8 - rankOf(square)],
    ]) {
      SQUARE_KINDS[(type | colour) * CELLS + square] =
        (rank >= 6 ? IN_ZONE : 0) | (rank >= deadFrom ? DEAD : 0) | (rank + reach >= 6 ? NEAR_ZONE : 0);
    }
  }
}

const dropSquares = new Int32Array(SQUARES.length + 1);
const replies = new Int32Array(1024);

/** The lines along which the colour's king can be checked. */
export const linesOf = (colour: number): number => (colour === 1 ? SENTE_LINES : GOTE_LINES);

export function generateMoves(pos: Position, moves: Int32Array, start: number): number {
  const own = pos[TURN];
  const end = addBoardMoves(pos, moves, start, own);
  let held = 0;
  for (let piece = SHOGI_PAWN | own; piece <= (GOLD | own); piece += 4) held |= pos[HANDS + piece];
  return held === 0 ? end : addDrops(pos, moves, end, own);
}

function addBoardMoves(pos: Position, moves: Int32Array, start: number, own: number): number {
  let end = start;
  for (let piece = SHOGI_PAWN | own; piece <= ((SHOGI_ROOK + PROMOTED) | own); piece += 4) {
    const count = pos[COUNTS + piece];
    if (count === 0) continue;
    const rides = RIDE_LINES[piece] !== 0;
    for (let slot = listOf(piece), last = slot + count; slot < last; slot++) {
      const from = pos[slot];
      const first = end;
      end = addSteps(pos, moves, end, from, piece);
      if (rides) end = addRides(pos, moves, end, from, piece);
      const kind = SQUARE_KINDS[piece * CELLS + from];
      if (kind !== 0) end = promote(moves, first, end, piece, kind);
    }
  }
  if (pos[CHECKER] !== NO_SQUARE) {
    end = strikeNonEvasions(pos, moves, start, end, linesOf(own));
  } else {
    for (let at = 0; at < RIDERS.length; at++) {
      const rider = RIDERS[at] | (own ^ 3);
      if (pos[COUNTS + rider] > 0) end = strikePinned(pos, moves, start, end, rider);
    }
  }
  return addKingMoves(pos, moves, end, linesOf(own));
}

function promote(moves: Int32Array, first: number, end: number, piece: number, originKind: number): number {
  const promotion = (piece + PROMOTED) << 16;
  for (let at = end - 1; at >= first; at--) {
    const kind = SQUARE_KINDS[piece * CELLS + moveTo(moves[at])];
    if ((kind & DEAD) !== 0) moves[at] |= promotion;
    else if (((kind | originKind) & IN_ZONE) !== 0) moves[end++] = moves[at] | promotion;
  }
  return end;
}

function addDrops(pos: Position, moves: Int32Array, end: number, own: number): number {
  const count = pos[CHECKER] === NO_SQUARE ? listEmptySquares(pos) : listBlockingSquares(pos, own);
  for (let piece = LANCE | own; piece <= (GOLD | own); piece += 4) {
    if (pos[HANDS + piece] === 0) continue;
    const drop = piece << 16;
    if (piece > (SHOGI_KNIGHT | own)) {
      for (let at = 0; at < count; at++) moves[end++] = drop | dropSquares[at];
      continue;
    }
    for (let at = 0; at < count; at++) {
      const to = dropSquares[at];
      if ((SQUARE_KINDS[piece * CELLS + to] & DEAD) === 0) moves[end++] = drop | to;
    }
  }
  return pos[HANDS + (SHOGI_PAWN | own)] === 0 ? end : addPawnDrops(pos, moves, end, own, count);
}

function listEmptySquares(pos: Position): number {
  let count = 0;
  for (let at = 0; at < SQUARES.length; at++) {
    const square = SQUARES[at];
    dropSquares[count] = square;
    count += (pos[square] - 1) >>> 31;
  }
  return count;
}

function listBlockingSquares(pos: Position, own: number): number {
  const king = kingOf(pos, own);
  const line = sightOf(king, pos[CHECKER]);
  let count = 0;
  for (let at = 0; at < SQUARES.length; at++) {
    const square = SQUARES[at];
    if (sightOf(king, square) !== line || pos[square] !== EMPTY) continue;
    pos[square] = GOLD | own;
    if (threatTo(pos, king, linesOf(own), own) === NO_SQUARE) dropSquares[count++] = square;
    pos[square] = EMPTY;
  }
  return count;
}

function addPawnDrops(pos: Position, moves: Int32Array, end: number, own: number, count: number): number {
  const pawn = SHOGI_PAWN | own;
  const checking = kingOf(pos, own ^ 3) + (own === 1 ? S : N);
  let fullFiles = 0;
  for (let slot = listOf(pawn), last = slot + pos[COUNTS + pawn]; slot < last; slot++)
    fullFiles |= FILE_BITS[pos[slot]];
  for (let at = 0; at < count; at++) {
    const to = dropSquares[at];
    if ((fullFiles & FILE_BITS[to]) !== 0 || (SQUARE_KINDS[pawn * CELLS + to] & DEAD) !== 0) continue;
    if (to !== checking || !pawnDropMates(pos, to, own)) moves[end++] = (pawn << 16) | to;
  }
  return end;
}

/** No drop answers a check by a pawn, and the king's own moves are the likeliest answer. */
function pawnDropMates(pos: Position, to: number, own: number): boolean {
  const checker = pos[CHECKER];
  const enemy = own ^ 3;
  pos[to] = SHOGI_PAWN | own;
  pos[TURN] = enemy;
  pos[CHECKER] = to;
  const mates = addKingMoves(pos, replies, 0, linesOf(enemy)) === 0 && addBoardMoves(pos, replies, 0, enemy) === 0;
  pos[to] = EMPTY;
  pos[TURN] = own;
  pos[CHECKER] = checker;
  return mates;
}
