// The levels of play. A lower level looks at fewer positions and misjudges them more.

export interface Level {
  /** No iteration begins after this many nodes. */
  readonly softNodes: number;
  /** The largest error that is added to an evaluation. */
  readonly blur: number;
}

/** From level 1. The blur keeps them apart even on a clock too short for their nodes. */
export const LEVELS: readonly Level[] = [
  { softNodes: 1, blur: 1200 },
  { softNodes: 60, blur: 650 },
  { softNodes: 150, blur: 420 },
  { softNodes: 400, blur: 300 },
  { softNodes: 1000, blur: 220 },
  { softNodes: 2500, blur: 170 },
  { softNodes: 6000, blur: 130 },
  { softNodes: 15_000, blur: 95 },
  { softNodes: 40_000, blur: 65 },
  { softNodes: Number.POSITIVE_INFINITY, blur: 0 },
];

export const FULL_STRENGTH: number = LEVELS.length;
