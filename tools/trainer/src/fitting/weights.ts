// The network in floats, in one memory for all the threads that fit it. Each has a seat there for its own sums
// and gradients, and steps the shared factors without a lock: an update that is lost now and then does no harm.

import { LANES, MAX_LISTED } from '@plyforge/network/layout';
import type { Factors } from './factors.ts';

/** What another thread needs to reach the same weights. */
export interface SharedWeights {
  readonly hidden: number;
  readonly memory: WebAssembly.Memory;
}

/** Where the parts of one thread's seat start, in rows. */
export interface Seat {
  /** The network's rows, as this thread last summed them. */
  readonly table: number;
  readonly rowGradients: number;
  /** After these come their two moments. */
  readonly factorGradients: number;
  /** The two accumulators of the current sample. */
  readonly sums: number;
  /** The two lists of its rows. */
  readonly lists: number;
}

/** With more threads, each one's steps are out of date by the time that it takes them. */
const MOST_SEATS = 16;
const MOST_BYTES = 2 ** 31 - 1;
const PAGE_BYTES = 65_536;

export class Weights {
  /** How many the network has. */
  readonly rows: number;
  readonly factors: Factors;
  readonly shared: SharedWeights;
  /** How many threads there is room for. */
  readonly seats: number;
  /** The floats in a row. */
  readonly width: number;
  /** A row is its base, which fitting leaves alone, plus its factors. */
  readonly base: Float32Array;
  /** The base and then the factors: all that one fit hands to the next. The memory starts with it. */
  readonly state: Float32Array;
  /** Where each row's list of terms starts, in words: its base, and then its factors. */
  readonly terms: Int32Array;

  readonly #firstSeat: number;
  readonly #seatRows: number;

  /** Without a `memory` the weights are new, and all 0. */
  constructor(
    { breadths, ofRow }: Factors,
    { hidden, memory }: { hidden: number; memory?: WebAssembly.Memory },
    threads: number = 1,
  ) {
    this.factors = { breadths, ofRow };
    const width = hidden + LANES;
    this.width = width;
    const rows = ofRow.length;
    this.rows = rows;
    const factors = breadths.length;

    const terms = ofRow.map((list, row) => [row, ...list.map((factor) => rows + factor)]);
    this.terms = new Int32Array(rows + 1).fill((rows + factors) * width);
    for (let row = 0; row < rows; row++) this.terms[row + 1] = this.terms[row] + terms[row].length;
    this.#firstSeat = Math.ceil(this.terms[rows] / width);
    this.#seatRows = 2 * rows + 3 * factors + 2 + Math.ceil(MAX_LISTED / width);
    const room = Math.floor((MOST_BYTES / (4 * width) - this.#firstSeat) / this.#seatRows);
    if (room < 1) throw new Error(`a hidden size of ${hidden} is too large for this game: fitting has 2 GB`);
    this.seats = Math.min(threads, MOST_SEATS, room);

    const pages = Math.ceil((4 * width * this.seat(this.seats).table) / PAGE_BYTES);
    this.shared = {
      hidden,
      memory: memory ?? new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true }),
    };
    const { buffer } = this.shared.memory;
    if (!memory) new Int32Array(buffer).set(terms.flat(), this.terms[0]);
    this.base = new Float32Array(buffer, 0, rows * width);
    this.state = new Float32Array(buffer, 0, (rows + factors) * width);
  }

  seat(index: number): Seat {
    const table = this.#firstSeat + index * this.#seatRows;
    const factorGradients = table + 2 * this.rows;
    const sums = factorGradients + 3 * this.factors.breadths.length;
    return { table, rowGradients: table + this.rows, factorGradients, sums, lists: sums + 2 };
  }

  /** Starts anew from a table, with no factors. */
  rebase(table: Float32Array): void {
    this.state.fill(0).set(table);
  }
}
