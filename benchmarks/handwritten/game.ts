// What each handwritten game offers, and perft over it.

import { type Position, UNDO_SIZE } from './position.ts';

export type Play = (pos: Position, move: number, trail: Int32Array, at: number) => void;

export interface Game {
  readonly squares: Int32Array;
  /** The type of the royal piece. */
  readonly king: number;
  parseFen(fen?: string): Position;
  generateMoves(pos: Position, moves: Int32Array, start: number): number;
  readonly make: Play;
  readonly unmake: Play;
  computeEffects(pos: Position): void;
  readonly makeWithEffects: Play;
  readonly unmakeWithEffects: Play;
}

export const MAX_MOVES = 1024;

/** A benchmark's process calls this once, so V8 binds the closure's calls as it would direct ones. */
export function perftOf({ generateMoves, make, unmake }: Game): (pos: Position, depth: number) => number {
  function count(pos: Position, depth: number, moves: Int32Array, start: number, trail: Int32Array): number {
    const end = generateMoves(pos, moves, start);
    if (depth === 1) return end - start;
    const at = depth * UNDO_SIZE;
    let paths = 0;
    for (let index = start; index < end; index++) {
      const move = moves[index];
      make(pos, move, trail, at);
      paths += count(pos, depth - 1, moves, end, trail);
      unmake(pos, move, trail, at);
    }
    return paths;
  }
  return (pos, depth) =>
    count(pos, depth, new Int32Array(depth * MAX_MOVES), 0, new Int32Array((depth + 1) * UNDO_SIZE));
}
