// How a core tests whether a square lies in a region: by comparison where it can, else by table.

import type { Region } from '@plyforge/contract';
import { type Geometry, squareConstant } from './geometry.ts';

export type Zone =
  | { readonly kind: 'all' }
  | { readonly kind: 'none' }
  /** Consecutive squares, such as whole ranks. An end that is the board's own is left out. */
  | { readonly kind: 'span'; readonly first?: string; readonly last?: string }
  | ZoneTable;

export interface ZoneTable {
  readonly kind: 'table';
  readonly name: string;
  readonly squares: readonly string[];
}

export const EVERYWHERE: Zone = { kind: 'all' };

/** Turns regions into zones. Equal regions share one table, named for its first use. */
export class ZonePlanner {
  readonly #geometry: Geometry;
  readonly #tables = new Map<string, ZoneTable>();

  constructor(geometry: Geometry) {
    this.#geometry = geometry;
  }

  /** No region means the whole board. */
  zone(region: Region | undefined, use: string): Zone {
    const count = this.#geometry.files * this.#geometry.ranks;
    if (region === undefined || region.length === count) return EVERYWHERE;
    if (region.length === 0) return { kind: 'none' };
    const squares = region.map((index) => squareConstant(this.#geometry, index));
    const [first, last] = [region[0], region[region.length - 1]];
    if (last - first + 1 === region.length) {
      return {
        kind: 'span',
        first: first > 0 ? squares[0] : undefined,
        last: last < count - 1 ? squares.at(-1) : undefined,
      };
    }
    const table = this.#tables.get(region.join()) ?? { kind: 'table', name: this.#freshName(use), squares };
    this.#tables.set(region.join(), table);
    return table;
  }

  tables(): ZoneTable[] {
    return [...this.#tables.values()];
  }

  #freshName(use: string): string {
    const taken = this.tables().some(({ name }) => name === use);
    return taken ? `ZONE_${this.#tables.size}_${use}` : use;
  }
}
