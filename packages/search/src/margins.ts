// The numbers by which the search prunes and reduces, in centipawns unless it says otherwise.
//
// Nothing here assigns to them, so they are compiled as constants. The kernel of adjustable.ts has them as variables.

import type { MarginName } from './margin-ranges.ts';
import { RECYCLES } from './traits.ts';

export const margins: Record<MarginName, number> = {
  /** How far the evaluation may move in a ply. With drops, both its swings and the lists of moves are larger. */
  swing: RECYCLES ? 110 : 75,
  /** Makes room for a sacrifice to come good. */
  swingGrowth: RECYCLES ? 0 : 4,
  /** What stands in for the swing of one ply, when the evaluation is rising. */
  improvingMargin: 20,
  /** What a quiet move may gain besides the swings. */
  futilityBase: 40,
  /** The shortfall that only quiescence is asked to make up, and its growth with each ply. */
  razorBase: 150,
  razorStep: 200,
  probCutMargin: 170,
  /** What a capture may gain besides its victim. */
  captureMargin: 160,
  /** The material that a quiet move may lose, times the square of its depth. */
  quietLoss: 25,
  /** For each ply, the bad history at which a quiet move is given up. */
  historyFloor: 2500,
  /** How many moves are tried at any depth. */
  lateMoves: RECYCLES ? 6 : 3,
  /** In 1024ths of a ply, by how much less a quiet move and a capture are reduced. */
  quietRelief: 0,
  captureRelief: 1024,
  /** A singular move that leads by this much more is extended twice. */
  singularMargin: 25,
};
