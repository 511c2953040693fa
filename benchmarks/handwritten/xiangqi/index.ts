// Handwritten xiangqi: set-up, and make and unmake with and without effects.

import type { Game } from '../game.ts';
import { NO_SQUARE } from '../mailbox.ts';
import { ADVISOR, CANNON, ELEPHANT, EMPTY, GENERAL, HORSE, ROOK, SOLDIER } from '../pieces.ts';
import {
  CHECKER,
  makeBoardMove,
  moveFrom,
  moveTo,
  type Position,
  passTurn,
  readPlacement,
  returnTurn,
  TURN,
  UNDO_PIECE,
  UNDO_VICTIM,
  unmakeBoardMove,
} from '../position.ts';
import { computeEffects, occupy, replace, vacate } from './effects.ts';
import { FULL_SIGHT, generalOf, generateMoves, sightOf, threatTo } from './moves.ts';
import { SQUARES } from './tables.ts';

const START = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w';
const TYPES = { P: SOLDIER, A: ADVISOR, B: ELEPHANT, N: HORSE, C: CANNON, R: ROOK, K: GENERAL };

function parseFen(fen = START): Position {
  const [placement, turn] = fen.split(' ');
  const pos = readPlacement(placement, SQUARES, TYPES);
  const own = turn === 'w' ? 1 : 2;
  pos[TURN] = own;
  pos[CHECKER] = threatTo(pos, generalOf(pos, own), FULL_SIGHT, own);
  return pos;
}

function make(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  const to = moveTo(move);
  passTurn(pos, trail, at);
  makeBoardMove(pos, from, to, EMPTY, trail, at);
  const general = generalOf(pos, pos[TURN]);
  const sight = sightOf(general, from) | sightOf(general, to);
  pos[CHECKER] = sight === 0 ? NO_SQUARE : threatTo(pos, general, sight, pos[TURN]);
}

function unmake(pos: Position, move: number, trail: Int32Array, at: number): void {
  returnTurn(pos, trail, at);
  unmakeBoardMove(pos, moveFrom(move), moveTo(move), EMPTY, trail, at);
}

function makeWithEffects(pos: Position, move: number, trail: Int32Array, at: number): void {
  const from = moveFrom(move);
  const to = moveTo(move);
  const piece = pos[from];
  const victim = pos[to];
  vacate(pos, from, piece);
  if (victim === EMPTY) occupy(pos, to, piece);
  else replace(pos, to, piece, victim);
  pos[from] = piece;
  pos[to] = victim;
  make(pos, move, trail, at);
}

function unmakeWithEffects(pos: Position, move: number, trail: Int32Array, at: number): void {
  const piece = trail[at + UNDO_PIECE];
  const victim = trail[at + UNDO_VICTIM];
  if (victim === EMPTY) vacate(pos, moveTo(move), piece);
  else replace(pos, moveTo(move), victim, piece);
  occupy(pos, moveFrom(move), piece);
  unmake(pos, move, trail, at);
}

export const game: Game = {
  squares: SQUARES,
  king: GENERAL,
  parseFen,
  generateMoves,
  make,
  unmake,
  computeEffects,
  makeWithEffects,
  unmakeWithEffects,
};
