// Positions to learn from, kept as the games that pass through them: six bytes for each ply, in memory that threads
// share. Their inputs are worked out anew whenever they are read.

import type { Move } from '@plyforge/contract';

export interface Pack {
  readonly moves: Int32Array;
  /** Of the position before each move: `SKIPPED`, or as `targetOf` reads it. */
  readonly targets: Uint16Array;
  /** Where each game starts, and then where the last ends. */
  readonly starts: Uint32Array;
  /** The positions that are not skipped. */
  readonly count: number;
}

export const GAMES_IN_PACK = 4096;
export const SKIPPED = 0;
const CERTAIN = 0xfffe;

/** The expected result for the side to move, from 0 to 1. */
export const targetOf = (word: number): number => (word - 1) / CERTAIN;

export class SampleWriter {
  readonly #packs: Pack[] = [];
  #moves: number[] = [];
  #targets: number[] = [];
  #starts: number[] = [];

  /** A game from the start position, with a target for the position before each move that is to be learned. */
  add(moves: readonly Move[], targets: readonly (number | undefined)[]): void {
    if (this.#starts.length === GAMES_IN_PACK) this.#seal();
    this.#starts.push(this.#moves.length);
    this.#moves.push(...moves);
    this.#targets.push(...targets.map((target) => (target === undefined ? SKIPPED : 1 + Math.round(target * CERTAIN))));
  }

  /** All that was added. Nothing more may be. */
  finish(): Pack[] {
    if (this.#starts.length > 0) this.#seal();
    return this.#packs;
  }

  #seal(): void {
    const plies = this.#moves.length;
    const moves = new Int32Array(new SharedArrayBuffer(4 * plies));
    const targets = new Uint16Array(new SharedArrayBuffer(2 * plies));
    const starts = new Uint32Array(new SharedArrayBuffer(4 * this.#starts.push(plies)));
    moves.set(this.#moves);
    targets.set(this.#targets);
    starts.set(this.#starts);
    this.#packs.push({ moves, targets, starts, count: this.#targets.filter((word) => word !== SKIPPED).length });
    this.#moves = [];
    this.#targets = [];
    this.#starts = [];
  }
}

export function countSamples(packs: readonly Pack[]): number {
  return packs.reduce((sum, { count }) => sum + count, 0);
}
