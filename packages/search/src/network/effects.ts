// Lists the inputs that are read from the effects. A move changes too many of them to keep a sum, so each
// evaluation lists them afresh.

import type { PerSide, Piece, Position, Side, Square } from '@plyforge/contract';
import { NO_ROYAL } from '@plyforge/network/inputs';
import {
  attackersOf,
  EMPTY,
  effectCount,
  PIECE_LIMIT,
  pieceAt,
  pieceCount,
  pieceSquare,
  RANKS,
  SQUARE_LIMIT,
  SQUARES,
  sideOf,
  sideToMove,
  squareAt,
  typeOf,
} from '#core';
import { FILE_OF, RANK_OF } from '../coordinates.ts';
import { isZero } from '../score.ts';
import { isPawnLike, PIECES } from '../traits.ts';
import { INNER_RINGS, OUTER_RINGS, RAY_LENGTHS, RAYS, RING_STRIDE } from './geometry.ts';
import { royalIndex } from './men.ts';
import { countPawns, HAS_PAWNS, PAWNS, passedFiles, pawnSlot } from './pawns.ts';
import { FIRST_PAWN_SUM, INPUTS } from './rows.ts';

const EFFECTS = INPUTS.effects;
/** Of a piece with more attackers, none is named. */
const NAMED_ATTACKERS = 3;

/** Each side's list starts at `side * LIST_ROOM`: with the sum of its pawns' standings, if the game `HAS_PAWNS`. */
export const LIST_ROOM: number = (2 + NAMED_ATTACKERS) * SQUARES.length + 10;
export const effectRows: Int32Array = new Int32Array(2 * LIST_ROOM);
export const effectEnds: Int32Array = new Int32Array(2);

const SIDES: PerSide<Side> = [0, 1];
const OTHERS = SIDES.map((side) =>
  Int32Array.from(PIECES.filter((piece) => sideOf(piece) === side && piece !== PAWNS[side])),
);
const RANK_STEP = squareAt(0, 1) - squareAt(0, 0);

const MEMBER_OF = new Int32Array(PIECE_LIMIT);
const TYPE_OF = new Int32Array(PIECE_LIMIT);
/** 1 for a piece whose attackers are named. */
const IS_PRIZE = new Uint8Array(PIECE_LIMIT);
/** At `2 * piece + side`, 1 for a friend and 2 for an enemy. */
const OCCUPANT_OF = new Uint8Array(2 * PIECE_LIMIT);
for (const piece of PIECES) {
  for (const side of SIDES) OCCUPANT_OF[2 * piece + side] = side === sideOf(piece) ? 1 : 2;
  MEMBER_OF[piece] = EFFECTS.member(sideOf(piece), typeOf(piece));
  TYPE_OF[piece] = typeOf(piece);
  IS_PRIZE[piece] = isPawnLike(piece) ? 0 : 1;
}

const attackers = new Int32Array(SQUARES.length);

/** The effects must be current. */
export function listEffects(position: Position): void {
  const slot = HAS_PAWNS ? pawnSlot(position) : 0;
  listSide(position, 0, slot);
  listSide(position, 1, slot);
}

function listSide(position: Position, side: Side, slot: number): void {
  const turn = side === sideToMove(position) ? 1 : 0;
  let end = side * LIST_ROOM;
  if (HAS_PAWNS) end = listPawns(position, side, turn, 2 * slot + side, end);
  end = listPieces(position, side, turn, end);
  const royal = royalIndex(position, side);
  effectEnds[side] = royal === NO_ROYAL ? end : listRings(position, side, royal, end);
}

/** A piece that is guarded and not attacked has no such input. */
function listGuards(member: number, turn: number, attacks: number, guards: number, end: number): number {
  effectRows[end] = EFFECTS.guarded(member, turn, attacks, guards);
  return end + ((1 - isZero(attacks)) | isZero(guards));
}

function listPawns(position: Position, side: Side, turn: number, sum: number, start: number): number {
  const enemy = (side ^ 1) as Side;
  const pawn = PAWNS[side];
  let end = start;
  effectRows[end++] = FIRST_PAWN_SUM + sum;
  for (let i = countPawns(position, side) - 1; i >= 0; i--) {
    const square = pieceSquare(position, pawn, i);
    const attacks = effectCount(position, square, enemy);
    end = listGuards(MEMBER_OF[pawn], turn, attacks, effectCount(position, square, side), end);
    if (((passedFiles[sum] >> FILE_OF[square]) & 1) === 0) continue;
    const advance = side === 0 ? RANK_OF[square] : RANKS - 1 - RANK_OF[square];
    const stop = advance === RANKS - 1 ? square : side === 0 ? square + RANK_STEP : square - RANK_STEP;
    const isHeld = (effectCount(position, stop, side) - effectCount(position, stop, enemy)) >>> 31;
    effectRows[end++] = EFFECTS.passer(side, advance, pieceAt(position, stop) === EMPTY ? isHeld : 2);
  }
  return end;
}

function listPieces(position: Position, side: Side, turn: number, start: number): number {
  const enemy = (side ^ 1) as Side;
  let end = start;
  for (const piece of OTHERS[side]) {
    const member = MEMBER_OF[piece];
    const count = pieceCount(position, piece);
    for (let i = 0; i < count; i++) {
      const square = pieceSquare(position, piece, i);
      const attacks = effectCount(position, square, enemy);
      end = listGuards(member, turn, attacks, effectCount(position, square, side), end);
      if (attacks * IS_PRIZE[piece] > 0) end = listThreats(position, square, side, member, turn, end);
      if (!EFFECTS.hasDrops && RAYS[piece].length > 0)
        effectRows[end++] = EFFECTS.mobile(member, safeMoves(position, piece, square, side));
    }
  }
  return end;
}

function listThreats(
  position: Position,
  square: Square,
  side: Side,
  member: number,
  turn: number,
  start: number,
): number {
  const count = attackersOf(position, square, (side ^ 1) as Side, attackers);
  if (count > NAMED_ATTACKERS) return start;
  for (let i = 0; i < count; i++) {
    effectRows[start + i] = EFFECTS.threatened(member, turn, TYPE_OF[pieceAt(position, attackers[i])]);
  }
  return start + count;
}

/** The empty squares that the piece reaches, and on which its side has more effects than the enemy. */
function safeMoves(position: Position, piece: Piece, from: Square, side: Side): number {
  const rays = RAYS[piece];
  let moves = 0;
  for (let ray = 0; ray < rays.length; ray += 2) {
    let to = from;
    for (let steps = RAY_LENGTHS[rays[ray + 1] * SQUARE_LIMIT + from]; steps > 0; steps--) {
      to += rays[ray];
      if (pieceAt(position, to) !== EMPTY) break;
      moves += (effectCount(position, to, (side ^ 1) as Side) - Math.max(effectCount(position, to, side), 1)) >>> 31;
    }
  }
  return moves;
}

function listRings(position: Position, side: Side, royal: number, start: number): number {
  const enemy = (side ^ 1) as Side;
  const first = (2 * royal + side) * RING_STRIDE;
  let end = start;
  for (let at = first; INNER_RINGS[at] >= 0; at += 2) {
    const square = INNER_RINGS[at];
    const attacks = effectCount(position, square, enemy);
    if (attacks === 0 && !EFFECTS.hasDrops) continue;
    const occupant = OCCUPANT_OF[2 * pieceAt(position, square) + side];
    const guards = Math.max(effectCount(position, square, side) - 1, 0);
    effectRows[end++] = EFFECTS.ring(side, INNER_RINGS[at + 1], occupant, attacks, guards);
  }
  if (!EFFECTS.hasDrops) return end;
  let pressed = 0;
  for (let at = first; OUTER_RINGS[at] >= 0; at++) {
    pressed += (effectCount(position, OUTER_RINGS[at], side) - effectCount(position, OUTER_RINGS[at], enemy)) >>> 31;
  }
  effectRows[end++] = EFFECTS.pressure(side, pressed);
  return end;
}
