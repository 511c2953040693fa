// The learned evaluation, as a stack of accumulators by ply. Most nodes are never evaluated, so
// `push` only notes what a move changes, and `evaluate` catches up from the last ply that is current.

import type { BoardIndex, Move, Piece, Position, Side } from '@plyforge/contract';
import { NO_ROYAL, type View } from '@plyforge/network/inputs';
import {
  ACTIVE_ONE,
  BIAS_ROW,
  EARLY_LANE,
  FULL_PHASE,
  LANES,
  LATE_LANE,
  OUTPUT_ROWS,
  PHASE_LANE,
  SCORE_ONE,
} from '@plyforge/network/layout';
import {
  boardChanges,
  checksLeft,
  EMPTY,
  gatedPiece,
  handChanges,
  handCount,
  MAX_BOARD_CHANGES,
  MAX_HAND_CHANGES,
  movedPiece,
  NO_MOVE,
  pieceAt,
  SQUARES,
  sideToMove,
} from '#core';
import { MAX_PLY } from '../score.ts';
import { COUNTS_CHECKS } from '../traits.ts';
import { effectEnds, effectRows, LIST_ROOM, listEffects } from './effects.ts';
import { HAND_PIECES, INDEX_OF, IS_CROWNED, MAN_OF, ROYAL_BIT_OF, royalIndex } from './men.ts';
import { forgetPawns } from './pawns.ts';
import {
  add,
  FIRST_ACCUMULATOR,
  FIRST_MEMORY,
  FIRST_TOTAL,
  INPUTS,
  lanes,
  MEMORIES,
  propagate,
  remove,
  setWidth,
  sumInto,
  sumListed,
} from './rows.ts';

const HAS_HANDS = HAND_PIECES.length > 0;
const PLIES = MAX_PLY + 1;

// What the move that led to each ply changed.
const changes = Array.from({ length: PLIES }, () => new Int32Array(MAX_BOARD_CHANGES));
const changeCounts = new Int32Array(PLIES);
/** The pieces that entered a hand, negated if they left one; and then, for each, how many of its kind stayed there. */
const heldChanges = Array.from({ length: PLIES }, () => new Int32Array(2 * MAX_HAND_CHANGES));
const heldCounts = new Int32Array(PLIES);
/** A bit for each side whose royal piece moved. That changes all its inputs. */
const royalMoves = new Uint8Array(PLIES);
/** A bit for each side whose accumulator is up to date. */
const current = new Uint8Array(PLIES);

/** For each of the rows that `rebuild` remembers, the position that it is the sum of: its board, then its hands. */
const PICTURE = SQUARES.length + HAND_PIECES.length;
const pictures = new Int16Array(MEMORIES * PICTURE);
const differences = new Int32Array(SQUARES.length);

/** Whether the network has inputs from the effects, which must then be current when it evaluates. */
export let readsEffects = false;

/** The rows must be in place, `width` weights apart. Call `refresh` before anything else. */
export function begin(width: number, hasEffects: boolean): void {
  readsEffects = hasEffects;
  setWidth(width);
  pictures.fill(0);
  forgetPawns();
  for (let memory = 0; memory < MEMORIES; memory++) sumInto(FIRST_MEMORY + memory, BIAS_ROW);
}

/** Makes the position ply 0. */
export function refresh(position: Position): void {
  current[0] = 0;
  rebuild(position, 0, 0);
  rebuild(position, 0, 1);
}

/** Notes a move, or `NO_MOVE` for a pass, before it is made at `ply`. */
export function push(position: Position, move: Move, ply: number): void {
  const next = ply + 1;
  current[next] = 0;
  if (move === NO_MOVE) {
    changeCounts[next] = heldCounts[next] = royalMoves[next] = 0;
    return;
  }
  changeCounts[next] = boardChanges(position, move, changes[next]);
  royalMoves[next] = ROYAL_BIT_OF[movedPiece(position, move)] | ROYAL_BIT_OF[gatedPiece(position, move)];
  for (let i = 0; IS_CROWNED && i < changeCounts[next]; i += 2)
    royalMoves[next] |= ROYAL_BIT_OF[Math.abs(changes[next][i])];
  if (!HAS_HANDS) return;
  const held = heldChanges[next];
  heldCounts[next] = handChanges(position, move, held);
  for (let i = 0; i < heldCounts[next]; i++) {
    const piece = Math.abs(held[i]);
    let rest = handCount(position, piece) - (held[i] < 0 ? 1 : 0);
    for (let before = 0; before < i; before++) if (Math.abs(held[before]) === piece) rest += Math.sign(held[before]);
    held[MAX_HAND_CHANGES + i] = rest;
  }
}

/** The score of the position at `ply`, for the side to move. */
export function evaluate(position: Position, ply: number): number {
  catchUp(position, ply, 0);
  catchUp(position, ply, 1);
  if (readsEffects) listEffects(position);
  const side = sideToMove(position);
  const mover = totalOf(position, ply, side);
  const other = totalOf(position, ply, (side ^ 1) as Side);
  const ours = mover * LANES;
  const theirs = other * LANES;
  const early = lanes[ours + EARLY_LANE] - lanes[theirs + EARLY_LANE];
  const late = lanes[ours + LATE_LANE] - lanes[theirs + LATE_LANE];
  const phase = Math.min(lanes[ours + PHASE_LANE], FULL_PHASE) / FULL_PHASE;
  const tempo = lanes[OUTPUT_ROWS[0] * LANES + EARLY_LANE];
  const hidden = propagate(mover, other) / ACTIVE_ONE;
  return ((hidden + late + (early - late) * phase + tempo) / SCORE_ONE) | 0;
}

/** The row that sums all of a side's inputs. Its accumulator must be current. */
function totalOf(position: Position, ply: number, side: Side): number {
  let sum = FIRST_ACCUMULATOR + 2 * ply + side;
  if (COUNTS_CHECKS) {
    add(INPUTS.counted(2 * side, 0, checksLeft(position, 0)));
    add(INPUTS.counted(2 * side, 1, checksLeft(position, 1)));
    sumInto(FIRST_TOTAL + side, sum);
    sum = FIRST_TOTAL + side;
  }
  if (!readsEffects || effectEnds[side] === side * LIST_ROOM) return sum;
  sumListed(FIRST_TOTAL + side, sum, effectRows, side * LIST_ROOM, effectEnds[side]);
  return FIRST_TOTAL + side;
}

function catchUp(position: Position, ply: number, side: Side): void {
  const bit = 1 << side;
  let known = ply;
  for (; (current[known] & bit) === 0; known--) {
    if ((royalMoves[known] & bit) !== 0) {
      rebuild(position, ply, side);
      return;
    }
  }
  const royal = royalIndex(position, side);
  while (known < ply) update(++known, side, royal);
}

/** Derives an accumulator from that of the ply before. */
function update(ply: number, side: Side, royal: number): void {
  const view = INPUTS.view(side, royal);
  const changed = changes[ply];
  for (let i = 0, end = changeCounts[ply]; i < end; i += 2) {
    const piece = changed[i];
    if (piece > 0) put(view, royal, piece, INDEX_OF[changed[i + 1]]);
    else lift(view, royal, -piece, INDEX_OF[changed[i + 1]]);
  }
  for (let i = 0; HAS_HANDS && i < heldCounts[ply]; i++) {
    const piece = heldChanges[ply][i];
    const input = INPUTS.held(view, MAN_OF[Math.abs(piece)], heldChanges[ply][MAX_HAND_CHANGES + i]);
    if (piece > 0) add(input);
    else remove(input);
  }
  const row = FIRST_ACCUMULATOR + 2 * ply + side;
  sumInto(row, row - 2);
  current[ply] |= 1 << side;
}

/** Derives an accumulator from the last that was rebuilt with the royal piece on this square, which is seldom far off. */
function rebuild(position: Position, ply: number, side: Side): void {
  const royal = royalIndex(position, side);
  const view = INPUTS.view(side, royal);
  const memory = 2 * (royal - NO_ROYAL) + side;
  const picture = memory * PICTURE;
  // The differences are listed without a branch, which would be mispredicted at each.
  let count = 0;
  for (let index = 0; index < SQUARES.length; index++) {
    differences[count] = index;
    count += (0 - (pieceAt(position, SQUARES[index]) ^ pictures[picture + index])) >>> 31;
  }
  for (let i = 0; i < count; i++) {
    const index = differences[i];
    const now = pieceAt(position, SQUARES[index]);
    const before = pictures[picture + index];
    if (now !== EMPTY) put(view, royal, now, index);
    if (before !== EMPTY) lift(view, royal, before, index);
    pictures[picture + index] = now;
  }
  for (let i = 0; i < HAND_PIECES.length; i++) {
    const now = handCount(position, HAND_PIECES[i]);
    const before = pictures[picture + SQUARES.length + i];
    if (now === before) continue;
    for (let n = before; n < now; n++) add(INPUTS.held(view, MAN_OF[HAND_PIECES[i]], n));
    for (let n = now; n < before; n++) remove(INPUTS.held(view, MAN_OF[HAND_PIECES[i]], n));
    pictures[picture + SQUARES.length + i] = now;
  }
  sumInto(FIRST_MEMORY + memory, FIRST_MEMORY + memory);
  sumInto(FIRST_ACCUMULATOR + 2 * ply + side, FIRST_MEMORY + memory);
  current[ply] |= 1 << side;
}

function put(view: View, royal: BoardIndex, piece: Piece, index: BoardIndex): void {
  add(INPUTS.placed(view, MAN_OF[piece], index));
  if (royal !== NO_ROYAL) add(INPUTS.near(view, MAN_OF[piece], index, royal));
}

function lift(view: View, royal: BoardIndex, piece: Piece, index: BoardIndex): void {
  remove(INPUTS.placed(view, MAN_OF[piece], index));
  if (royal !== NO_ROYAL) remove(INPUTS.near(view, MAN_OF[piece], index, royal));
}
