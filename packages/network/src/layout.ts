// The network's shape and units.
//
// All weights are rows of one table. A row is `hidden` 16-bit weights and then four 32-bit lanes.
// A side's accumulator is a row too: the sum of the bias row and the rows of its inputs. The score is
//
//   the output rows times the clipped and squared hidden parts of the two accumulators
//   + the mover's early and late lanes less the other side's, blended by the phase lane
//   + the tempo, which is the early lane of the first output row.

/** The name under which files record this shape. */
export const ARCHITECTURE = 'effects-1';
/** Has only the first of its rows: up to those of counted checks. */
export const PIECES_ARCHITECTURE = 'royal-relative-1';
/** Has them up to those of the effects. */
export const COUNTING_ARCHITECTURE = 'royal-relative-checks-1';

/** The hidden size is a multiple of this: the 16-bit weights in a vector. */
export const HIDDEN_STEP = 8;
export const MAX_HIDDEN = 1024;

/** The output weights for the side to move, and for the other. */
export const OUTPUT_ROWS: readonly [number, number] = [0, 1];
export const BIAS_ROW = 2;

export const EARLY_LANE = 0;
export const LATE_LANE = 1;
/** Sums to about `FULL_PHASE` at the start, and falls as pieces leave the board. */
export const PHASE_LANE = 2;
export const LANES = 4;
export const FULL_PHASE = 4096;

/** The hidden value at which a neuron is fully on. */
export const HIDDEN_ONE = 1024;
/** A neuron gives the square of its value, shifted right by this much and rounded. `dotOfSquares` fixes both. */
const SQUARE_SHIFT = 11;
export const ACTIVE_ONE: number = (HIDDEN_ONE * HIDDEN_ONE) >> SQUARE_SHIFT;
/** Lanes and output weights count in this many parts of a score point. */
export const SCORE_ONE = 16;

/** The search's lists of rows have room for two from each of this many pieces. */
export const MAX_PIECES = 2000;

/** No position selects more rows, for both sides together. */
export const MAX_LISTED = 16_384;

export function rowBytes(hidden: number): number {
  return 2 * hidden + 4 * LANES;
}
