// Reads samples in a random order. The positions of one game are much alike, so each visit to a game takes only a
// few, far apart, and an epoch is many rounds of visits.

import type { Lehmer } from '@plyforge/random';
import { GAMES_IN_PACK, type Pack, SKIPPED, targetOf } from './samples.ts';

/** The games are dealt out among `of` readers. */
export interface Part {
  readonly index: number;
  readonly of: number;
}

export const WHOLE: Part = { index: 0, of: 1 };

/** A game's kernel, which knows its inputs. The search's listing.ts says what the rows are. */
export interface Lister {
  /** Goes to the start of a game with these moves. */
  beginGame(moves: Int32Array): void;
  listRowsAfter(from: number, to: number, mirror: number): number;
  readonly listedRows: Int32Array;
}

export interface Sample {
  readonly listedRows: Int32Array;
  end: number;
  /** The expected result for the side to move, from 0 to 1. */
  target: number;
  /** Where several games are fitted together, the first row of this one. */
  readonly firstRow: number;
}

export interface Samples {
  /** It is good until the next call. */
  next(): Sample | undefined;
}

/** In plies. An odd number changes the side to move. */
const STRIDE = 11;

export class SampleStream implements Samples {
  private readonly packs: readonly Pack[];
  private readonly lister: Lister;
  private readonly random: Lehmer;
  private readonly sample: Sample;
  /** Each entry tells a pack and a game in it. */
  private readonly order: Uint32Array;
  private visitsLeft: number;

  private targets: Uint16Array = new Uint16Array();
  /** The ply at which the lister stands, and the next that is wanted. */
  private reached = 0;
  private wanted = 0;

  /** Gives each sample of its part `epochs` times. */
  constructor(
    packs: readonly Pack[],
    part: Part,
    epochs: number,
    lister: Lister,
    random: Lehmer,
    firstRow: number = 0,
  ) {
    this.packs = packs;
    this.lister = lister;
    this.random = random;
    this.sample = { listedRows: lister.listedRows, end: 0, target: 0.5, firstRow };
    const all = packs.flatMap(({ starts }, pack) => Array.from(starts.subarray(1), (_, n) => pack * GAMES_IN_PACK + n));
    this.order = Uint32Array.from(all.filter((_, i) => i % part.of === part.index));
    this.visitsLeft = epochs * STRIDE * this.order.length;
  }

  next(): Sample | undefined {
    while (this.wanted < this.targets.length || this.visit()) {
      const ply = this.wanted;
      this.wanted += STRIDE;
      if (ply >= this.targets.length || this.targets[ply] === SKIPPED) continue;
      this.sample.end = this.lister.listRowsAfter(this.reached, ply, this.random.below(2));
      this.sample.target = targetOf(this.targets[ply]);
      this.reached = ply;
      return this.sample;
    }
    return undefined;
  }

  private visit(): boolean {
    if (this.visitsLeft === 0) return false;
    // A Fisher-Yates shuffle, one draw at a time.
    const { order } = this;
    const next = --this.visitsLeft % order.length;
    const drawn = this.random.below(next + 1);
    const entry = order[drawn];
    order[drawn] = order[next];
    order[next] = entry;
    const { moves, targets, starts } = this.packs[Math.floor(entry / GAMES_IN_PACK)];
    const [start, end] = [starts[entry % GAMES_IN_PACK], starts[(entry % GAMES_IN_PACK) + 1]];
    this.lister.beginGame(moves.subarray(start, end));
    this.targets = targets.subarray(start, end);
    this.reached = 0;
    this.wanted = (entry + Math.floor(this.visitsLeft / order.length)) % STRIDE;
    return true;
  }
}
