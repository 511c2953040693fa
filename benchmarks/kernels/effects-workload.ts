// Plays and takes back every legal move of some positions, and reads the effects after each.

import type { Play } from '../handwritten/game.ts';
import type { Workload } from '../harness/comparison.ts';

export interface EffectKeeper {
  parseFen(fen: string): Int32Array;
  computeEffects(position: Int32Array): void;
  generateMoves(position: Int32Array, moves: Int32Array, start: number): number;
  readonly make: Play;
  readonly unmake: Play;
  /** The effects of both sides on both royal pieces. */
  readonly read: (position: Int32Array) => number;
}

/** Ample for the moves of one position, and for one undo record. */
const ROOM = 16_384;

export function effectsWorkloads(keeper: EffectKeeper, fens: readonly string[]): Workload[] {
  const { make, unmake, read } = keeper;
  const buffer = new Int32Array(ROOM);
  const cases = fens.map((fen) => {
    const position = keeper.parseFen(fen);
    keeper.computeEffects(position);
    return { position, moves: buffer.slice(0, keeper.generateMoves(position, buffer, 0)) };
  });
  const playAll = (position: Int32Array, moves: Int32Array): number => {
    let sum = 0;
    for (let at = 0; at < moves.length; at++) {
      make(position, moves[at], buffer, 0);
      sum += read(position);
      unmake(position, moves[at], buffer, 0);
    }
    return sum;
  };
  const operations = cases.reduce((sum, { moves }) => sum + moves.length, 0);
  const run = (): number => cases.reduce((sum, { position, moves }) => sum + playAll(position, moves), 0);
  return [{ name: 'make and unmake', operations, run }];
}
