// Handwritten chess: set-up, and make and unmake with and without effects.

import { computeEffectsOn, moveEffects, occupy, undoMoveEffects, vacate } from '../effects.ts';
import type { Game } from '../game.ts';
import { ALL_LINES, CELLS, NO_SQUARE, squareAt, squaresOf } from '../mailbox.ts';
import { findChecker, kingOf, threatTo } from '../moves.ts';
import { BISHOP, EMPTY, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../pieces.ts';
import {
  CHECKER,
  CLOCK,
  EN_PASSANT,
  landedOf,
  makeBoardMove,
  moveFrom,
  moveTo,
  type Position,
  passTurn,
  putPiece,
  RIGHTS,
  readPlacement,
  returnTurn,
  shiftPiece,
  TURN,
  takePiece,
  toggleKey,
  UNDO_PIECE,
  UNDO_VICTIM,
  unmakeBoardMove,
} from '../position.ts';
import { forwardOf, generateMoves, IS_CASTLING, IS_DOUBLE_STEP, IS_EN_PASSANT } from './moves.ts';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -';
const SQUARES = squaresOf(8, 8);
const UNDO_EN_PASSANT = 6;
const UNDO_RIGHTS = 7;

/** The castling rights that a move from or to a square ends. */
const RIGHTS_AT = new Int32Array(CELLS);
for (const [file, rights] of [
  [7, 1],
  [0, 2],
  [4, 3],
]) {
  RIGHTS_AT[squareAt(file, 0)] = rights;
  RIGHTS_AT[squareAt(file, 7)] = rights << 2;
}

const rookOrigin = (from: number, to: number): number => (to > from ? from + 3 : from - 4);
const findAnyChecker = (pos: Position): number => threatTo(pos, kingOf(pos, pos[TURN]), ALL_LINES, pos[TURN]);

function parseFen(fen = START): Position {
  const [placement, turn, rights, passed] = fen.split(' ');
  const pos = readPlacement(placement, SQUARES, { P: PAWN, N: KNIGHT, B: BISHOP, R: ROOK, Q: QUEEN, K: KING });
  pos[TURN] = turn === 'w' ? 1 : 2;
  for (const [bit, letter] of [...'KQkq'].entries()) if (rights.includes(letter)) pos[RIGHTS] |= 1 << bit;
  if (passed !== '-') pos[EN_PASSANT] = squareAt('abcdefgh'.indexOf(passed[0]), Number(passed[1]) - 1);
  pos[CHECKER] = findAnyChecker(pos);
  return pos;
}

function make(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  const to = moveTo(move);
  const own = pos[TURN];
  const passed = pos[EN_PASSANT];
  const rights = pos[RIGHTS];
  trail[at + UNDO_EN_PASSANT] = passed;
  trail[at + UNDO_RIGHTS] = rights;
  passTurn(pos, trail, at);
  if (passed !== NO_SQUARE) {
    toggleKey(pos, EMPTY, passed);
    pos[EN_PASSANT] = NO_SQUARE;
  }
  if (pos[from] === (PAWN | own)) pos[CLOCK] = 0;
  makeBoardMove(pos, from, to, landedOf(move), trail, at);
  const revoked = rights & (RIGHTS_AT[from] | RIGHTS_AT[to]);
  if (revoked !== 0) {
    pos[RIGHTS] = rights ^ revoked;
    toggleKey(pos, EMPTY, 1 + rights);
    toggleKey(pos, EMPTY, 1 + (rights ^ revoked));
  }
  if ((move & (IS_CASTLING | IS_EN_PASSANT)) !== 0) {
    finishCompoundMove(pos, move, own);
    return;
  }
  pos[CHECKER] = findChecker(pos, from, to, ALL_LINES);
  if ((move & IS_DOUBLE_STEP) !== 0 && (pos[to - 1] === (PAWN | (own ^ 3)) || pos[to + 1] === (PAWN | (own ^ 3)))) {
    pos[EN_PASSANT] = (from + to) >> 1;
    toggleKey(pos, EMPTY, (from + to) >> 1);
  }
}

function finishCompoundMove(pos: Position, move: number, own: number): void {
  const from = moveFrom(move);
  const to = moveTo(move);
  if ((move & IS_CASTLING) !== 0) {
    shiftPiece(pos, rookOrigin(from, to), (from + to) >> 1, ROOK | own);
    toggleKey(pos, ROOK | own, rookOrigin(from, to));
    toggleKey(pos, ROOK | own, (from + to) >> 1);
  } else {
    takePiece(pos, to - forwardOf(own), PAWN | (own ^ 3));
    toggleKey(pos, PAWN | (own ^ 3), to - forwardOf(own));
  }
  pos[CHECKER] = findAnyChecker(pos);
}

function unmake(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  const to = moveTo(move);
  returnTurn(pos, trail, at);
  pos[EN_PASSANT] = trail[at + UNDO_EN_PASSANT];
  pos[RIGHTS] = trail[at + UNDO_RIGHTS];
  unmakeBoardMove(pos, from, to, landedOf(move), trail, at);
  if ((move & IS_CASTLING) !== 0) shiftPiece(pos, (from + to) >> 1, rookOrigin(from, to), ROOK | pos[TURN]);
  else if ((move & IS_EN_PASSANT) !== 0) putPiece(pos, to - forwardOf(pos[TURN]), PAWN | (pos[TURN] ^ 3));
}

function makeWithEffects(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  const to = moveTo(move);
  const own = pos[TURN];
  if ((move & IS_CASTLING) !== 0) {
    vacate(pos, rookOrigin(from, to), ROOK | own);
    occupy(pos, (from + to) >> 1, ROOK | own);
  } else if ((move & IS_EN_PASSANT) !== 0) {
    vacate(pos, to - forwardOf(own), PAWN | (own ^ 3));
  }
  moveEffects(pos, from, to, landedOf(move));
  make(pos, move, trail, at);
}

function unmakeWithEffects(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  const to = moveTo(move);
  const own = pos[TURN] ^ 3;
  undoMoveEffects(pos, from, to, trail[at + UNDO_PIECE], landedOf(move), trail[at + UNDO_VICTIM]);
  if ((move & IS_CASTLING) !== 0) {
    vacate(pos, (from + to) >> 1, ROOK | own);
    occupy(pos, rookOrigin(from, to), ROOK | own);
  } else if ((move & IS_EN_PASSANT) !== 0) {
    occupy(pos, to - forwardOf(own), PAWN | (own ^ 3));
  }
  unmake(pos, move, trail, at);
}

export const game: Game = {
  squares: SQUARES,
  king: KING,
  parseFen,
  generateMoves,
  make,
  unmake,
  computeEffects: (pos) => computeEffectsOn(SQUARES, pos),
  makeWithEffects,
  unmakeWithEffects,
};
