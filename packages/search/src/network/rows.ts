// The network's rows in memory: those of the file, and after them the sums of rows that the search keeps.
// A row's hidden part lies in `weights`, padded with zeros to whole vectors, and its lanes in `lanes`.

import { addRows, combineRows, dotOfSquares, ROW_STEP } from '@plyforge/machine/intrinsics';
import { addQuads, HAS_VECTORS, loadQuad, storeQuad, subtractQuads } from '@plyforge/machine/vectors';
import { Inputs } from '@plyforge/network/inputs';
import { LANES, MAX_HIDDEN, MAX_PIECES, OUTPUT_ROWS } from '@plyforge/network/layout';
import { RULES, SQUARES } from '#core';
import { MAX_PLY } from '../score.ts';

export const INPUTS: Inputs = new Inputs(RULES);

export const ZERO_ROW: number = INPUTS.rowCount;
/** Two accumulators for each ply, one for each side. */
export const FIRST_ACCUMULATOR: number = ZERO_ROW + 1;
/** For each side, one for each square of its royal piece, and one for having none. */
export const FIRST_MEMORY: number = FIRST_ACCUMULATOR + 2 * (MAX_PLY + 1);
export const MEMORIES: number = 2 * (SQUARES.length + 1);
/** Each side's accumulator, with the counted checks and the inputs from the effects added. */
export const FIRST_TOTAL: number = FIRST_MEMORY + MEMORIES;
/** For each side, the sum of its pawns' standings in each of the slots. */
export const FIRST_PAWN_SUM: number = FIRST_TOTAL + 2;
export const PAWN_SLOTS = 1024;
const ROWS = FIRST_PAWN_SUM + 2 * PAWN_SLOTS;

/** There is room for the widest network. The system gives memory only to the part that is used. */
export const weights: Int16Array = new Int16Array(ROWS * MAX_HIDDEN);
export const lanes: Int32Array = new Int32Array(ROWS * LANES);
/** Listing for the trainer sums pawns too, with a network or without. */
let width = ROW_STEP;

const addedRows = new Int32Array(2 * MAX_PIECES + 2);
const removedRows = new Int32Array(2 * MAX_PIECES + 2);
let added = 0;
let removed = 0;

export function setWidth(padded: number): void {
  width = padded;
  weights.fill(0, ZERO_ROW * width, (ZERO_ROW + 1) * width);
}

export function add(row: number): void {
  addedRows[added++] = row;
}

export function remove(row: number): void {
  removedRows[removed++] = row;
}

/** Sets row `to` to row `from`, with the rows that were added and removed since the last call. */
export function sumInto(to: number, from: number): void {
  addedRows[added] = removedRows[removed] = ZERO_ROW;
  let source = from;
  let at = 0;
  do {
    // Past its end, a list gives the zero row without a branch.
    combine(
      to,
      source,
      addedRows[Math.min(at, added)],
      addedRows[Math.min(at + 1, added)],
      removedRows[Math.min(at, removed)],
      removedRows[Math.min(at + 1, removed)],
    );
    source = to;
    at += 2;
  } while (at < Math.max(added, removed));
  added = removed = 0;
}

function combine(to: number, from: number, plus1: number, plus2: number, minus1: number, minus2: number): void {
  combineRows(weights, to * width, from * width, plus1 * width, plus2 * width, minus1 * width, minus2 * width, width);
  if (HAS_VECTORS) {
    const plus = addQuads(loadQuad(lanes, plus1 * LANES), loadQuad(lanes, plus2 * LANES));
    const minus = addQuads(loadQuad(lanes, minus1 * LANES), loadQuad(lanes, minus2 * LANES));
    storeQuad(lanes, to * LANES, addQuads(loadQuad(lanes, from * LANES), subtractQuads(plus, minus)));
    return;
  }
  for (let lane = 0; lane < LANES; lane++) {
    const plus = lanes[plus1 * LANES + lane] + lanes[plus2 * LANES + lane];
    lanes[to * LANES + lane] =
      lanes[from * LANES + lane] + plus - lanes[minus1 * LANES + lane] - lanes[minus2 * LANES + lane];
  }
}

/** Sets row `to` to row `from`, plus the listed rows from `start` up to `end`. There is at least one. */
export function sumListed(to: number, from: number, list: Int32Array, start: number, end: number): void {
  addRows(weights, to * width, from * width, list, start, end, width);
  if (HAS_VECTORS) {
    let sum = loadQuad(lanes, from * LANES);
    for (let at = start; at < end; at++) sum = addQuads(sum, loadQuad(lanes, list[at] * LANES));
    storeQuad(lanes, to * LANES, sum);
    return;
  }
  for (let lane = 0; lane < LANES; lane++) {
    let sum = lanes[from * LANES + lane];
    for (let at = start; at < end; at++) sum += lanes[list[at] * LANES + lane];
    lanes[to * LANES + lane] = sum;
  }
}

/** The hidden layer's part of the score, times `ACTIVE_ONE * SCORE_ONE`, from the two sums. */
export function propagate(mover: number, other: number): number {
  const ours = dotOfSquares(weights, mover * width, OUTPUT_ROWS[0] * width, width);
  return (ours + dotOfSquares(weights, other * width, OUTPUT_ROWS[1] * width, width)) | 0;
}
