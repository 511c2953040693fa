// Handwritten shogi: set-up, and make and unmake with and without effects.

import { computeEffectsOn, moveEffects, occupy, undoMoveEffects, vacate } from '../effects.ts';
import type { Game } from '../game.ts';
import { NO_SQUARE } from '../mailbox.ts';
import { findChecker, kingOf, threatTo } from '../moves.ts';
import {
  EMPTY,
  GOLD,
  KING,
  LANCE,
  PROMOTED,
  SHOGI_BISHOP,
  SHOGI_KNIGHT,
  SHOGI_PAWN,
  SHOGI_ROOK,
  SILVER,
  WALL,
} from '../pieces.ts';
import {
  CHECKER,
  CLOCK,
  HANDS,
  landedOf,
  makeBoardMove,
  moveFrom,
  moveTo,
  type Position,
  passTurn,
  putPiece,
  readPiece,
  readPlacement,
  returnTurn,
  TURN,
  takePiece,
  toggleKey,
  UNDO_PIECE,
  UNDO_VICTIM,
  unmakeBoardMove,
} from '../position.ts';
import { generateMoves, linesOf, SQUARES } from './moves.ts';

const START = 'lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -';
const PROMOTABLE = { P: SHOGI_PAWN, L: LANCE, N: SHOGI_KNIGHT, S: SILVER, B: SHOGI_BISHOP, R: SHOGI_ROOK };
const TYPES = {
  ...PROMOTABLE,
  ...Object.fromEntries(Object.entries(PROMOTABLE).map(([letter, type]) => [`+${letter}`, type + PROMOTED])),
  G: GOLD,
  K: KING,
};

/** What the victim's captor receives. */
const prizeFor = (victim: number): number => (victim > (GOLD | WALL) ? victim - PROMOTED : victim) ^ WALL;

function parseFen(sfen = START): Position {
  const [placement, turn, hands] = sfen.split(' ');
  const pos = readPlacement(placement, SQUARES, TYPES);
  const own = turn === 'b' ? 1 : 2;
  for (const [, count, letter] of hands.matchAll(/(\d*)([a-z])/gi))
    pos[HANDS + readPiece(letter, TYPES)] = Number(count || 1);
  pos[TURN] = own;
  pos[CHECKER] = threatTo(pos, kingOf(pos, own), linesOf(own), own);
  return pos;
}

function make(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  const to = moveTo(move);
  const landed = landedOf(move);
  passTurn(pos, trail, at);
  if (from === NO_SQUARE) {
    toggleKey(pos, landed, pos[HANDS + landed]--);
    putPiece(pos, to, landed);
    toggleKey(pos, landed, to);
    pos[CLOCK] = 0;
  } else {
    if (pos[to] !== EMPTY) {
      const prize = prizeFor(pos[to]);
      toggleKey(pos, prize, ++pos[HANDS + prize]);
    }
    makeBoardMove(pos, from, to, landed, trail, at);
  }
  pos[CHECKER] = findChecker(pos, from, to, linesOf(pos[TURN]));
}

function unmake(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  const landed = landedOf(move);
  returnTurn(pos, trail, at);
  if (from === NO_SQUARE) {
    takePiece(pos, moveTo(move), landed);
    pos[HANDS + landed]++;
    return;
  }
  const victim = trail[at + UNDO_VICTIM];
  if (victim !== EMPTY) pos[HANDS + prizeFor(victim)]--;
  unmakeBoardMove(pos, from, moveTo(move), landed, trail, at);
}

function makeWithEffects(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  if (from === NO_SQUARE) occupy(pos, moveTo(move), landedOf(move));
  else moveEffects(pos, from, moveTo(move), landedOf(move));
  make(pos, move, trail, at);
}

function unmakeWithEffects(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  if (from === NO_SQUARE) vacate(pos, moveTo(move), landedOf(move));
  else undoMoveEffects(pos, from, moveTo(move), trail[at + UNDO_PIECE], landedOf(move), trail[at + UNDO_VICTIM]);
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
