// Lists the inputs that are read from the effects. A move changes too many of them to keep a sum, so each
// evaluation lists them afresh.

import type { PerSide, Piece, Position, Side, Square } from '@plyforge/contract';
import { ABREAST, DOUBLED, ISOLATED, isPawn, PASSED, STOPPED } from '@plyforge/network/effect-inputs';
import { NO_ROYAL } from '@plyforge/network/inputs';
import {
  attackersOf,
  EMPTY,
  effectCount,
  FILES,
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
import { behaviourOf, isPawnLike, PIECES } from '../traits.ts';
import { FILE_OF, INNER_RINGS, OUTER_RINGS, RANK_OF, RAY_LENGTHS, RAYS, RING_STRIDE } from './geometry.ts';
import { royalIndex } from './men.ts';
import { INPUTS } from './rows.ts';

const EFFECTS = INPUTS.effects;
/** Of a piece with more attackers, none is named. */
const NAMED_ATTACKERS = 3;

/** Each side's list starts at `side * LIST_ROOM`. */
export const LIST_ROOM: number = (2 + NAMED_ATTACKERS) * SQUARES.length + 10;
export const effectRows: Int32Array = new Int32Array(2 * LIST_ROOM);
export const effectEnds: Int32Array = new Int32Array(2);

const SIDES: PerSide<Side> = [0, 1];
const PAWNS = Int32Array.from(SIDES, (side) => armyOf(side).find((piece) => !EFFECTS.hasDrops && isPawn(behaviourOf(piece), side)) ?? EMPTY);
const HAS_PAWNS = PAWNS.some((pawn) => pawn !== EMPTY);
const OTHERS = SIDES.map((side) => Int32Array.from(armyOf(side).filter((piece) => piece !== PAWNS[side])));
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

const FILE_ROOM = FILES + 2;
/** At `side * FILE_ROOM + file + 1`, a bit for each rank with a pawn. */
const pawnFiles = new Int32Array(2 * FILE_ROOM);
const attackers = new Int32Array(SQUARES.length);

function armyOf(side: Side): Piece[] {
  return PIECES.filter((piece) => sideOf(piece) === side);
}

/** The effects must be current. */
export function listEffects(position: Position): void {
  if (HAS_PAWNS) mapPawns(position);
  listSide(position, 0);
  listSide(position, 1);
}

function listSide(position: Position, side: Side): void {
  const turn = side === sideToMove(position) ? 1 : 0;
  let end = side * LIST_ROOM;
  if (HAS_PAWNS && PAWNS[side] !== EMPTY) end = listPawns(position, side, turn, end);
  end = listPieces(position, side, turn, end);
  const royal = royalIndex(position, side);
  effectEnds[side] = royal === NO_ROYAL ? end : listRings(position, side, royal, end);
}

function mapPawns(position: Position): void {
  for (let at = 0; at < 2 * FILE_ROOM; at++) pawnFiles[at] = 0;
  for (let side = 0; side < 2; side++) {
    const pawn = PAWNS[side];
    for (let i = pawn === EMPTY ? -1 : pieceCount(position, pawn) - 1; i >= 0; i--) {
      const square = pieceSquare(position, pawn, i);
      pawnFiles[side * FILE_ROOM + FILE_OF[square] + 1] |= 1 << RANK_OF[square];
    }
  }
}

/** 1 if a number that is not negative is 0. The lists grow by such bits, since branches would be mispredicted. */
function isZero(count: number): number {
  return (count - 1) >>> 31;
}

/** A piece that is guarded and not attacked has no such input. */
function listGuards(member: number, turn: number, attacks: number, guards: number, end: number): number {
  effectRows[end] = EFFECTS.guarded(member, turn, attacks, guards);
  return end + ((1 - isZero(attacks)) | isZero(guards));
}

function listPawns(position: Position, side: Side, turn: number, start: number): number {
  const enemy = (side ^ 1) as Side;
  const pawn = PAWNS[side];
  const count = pieceCount(position, pawn);
  let end = start;
  for (let i = 0; i < count; i++) {
    const square = pieceSquare(position, pawn, i);
    const rank = RANK_OF[square];
    const advance = side === 0 ? rank : RANKS - 1 - rank;
    const ours = side * FILE_ROOM + FILE_OF[square] + 1;
    const theirs = enemy * FILE_ROOM + FILE_OF[square] + 1;
    const ahead = side === 0 ? -2 << rank : (1 << rank) - 1;
    const neighbours = pawnFiles[ours - 1] | pawnFiles[ours + 1];
    const stop = advance === RANKS - 1 ? square : side === 0 ? square + RANK_STEP : square - RANK_STEP;
    const isHeld = (effectCount(position, stop, side) - effectCount(position, stop, enemy)) >>> 31;
    const standing =
      PASSED * isZero((pawnFiles[theirs - 1] | pawnFiles[theirs] | pawnFiles[theirs + 1]) & ahead) +
      ISOLATED * isZero(neighbours) +
      DOUBLED * (1 - isZero(pawnFiles[ours] & ahead)) +
      ABREAST * ((neighbours >> rank) & 1) +
      STOPPED * (isHeld | (pieceAt(position, stop) === EMPTY ? 0 : 1));
    effectRows[end++] = EFFECTS.pawn(side, advance, standing);
    const attacks = effectCount(position, square, enemy);
    end = listGuards(MEMBER_OF[pawn], turn, attacks, effectCount(position, square, side), end);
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
      if (!EFFECTS.hasDrops && RAYS[piece].length > 0) effectRows[end++] = EFFECTS.mobile(member, safeMoves(position, piece, square, side));
    }
  }
  return end;
}

function listThreats(position: Position, square: Square, side: Side, member: number, turn: number, start: number): number {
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
