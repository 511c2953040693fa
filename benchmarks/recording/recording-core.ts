// Stands in for `#core` under the real search, and notes the move lists and positions that it meets.

import type { Move, MoveScorer, Picker, Position } from '@plyforge/contract';
import * as core from '#generated/index.ts';

export * from '#generated/index.ts';

/** One stage of one pick. */
export interface Stage {
  readonly isQuiet: boolean;
  readonly scores: number[];
  /** The moves that the search has not yet asked for. */
  readonly waiting: Set<Move>;
}

export const stages: Stage[] = [];
export const fens: string[] = [];

const NODES_PER_POSITION = 16;

const current = new Map<Picker, Stage | undefined>();
let nodes = 0;

export function startPicking(picker: Picker, hashMove: Move, killer1: Move, killer2: Move): void {
  current.delete(picker);
  core.startPicking(picker, hashMove, killer1, killer2);
}

export function pickMove(picker: Picker, position: Position, scorer: MoveScorer): Move {
  if (!current.has(picker) && nodes++ % NODES_PER_POSITION === 0) fens.push(core.formatFen(position));
  let stage = current.get(picker);
  const note = (isQuiet: boolean, move: Move, score: number): number => {
    if (stage?.isQuiet !== isQuiet) {
      stage = { isQuiet, scores: [], waiting: new Set() };
      stages.push(stage);
    }
    stage.scores.push(score);
    stage.waiting.add(move);
    return score;
  };
  const picked = core.pickMove(picker, position, {
    capture: (_, move) => note(false, move, scorer.capture(position, move)),
    quiet: (_, move) => note(true, move, scorer.quiet(position, move)),
    isGoodCapture: (_, move) => {
      stage?.waiting.delete(move);
      return scorer.isGoodCapture(position, move);
    },
  });
  stage?.waiting.delete(picked);
  current.set(picker, stage);
  return picked;
}
