// Where everything lies in the board's picture. A square is `CELL` wide, and the top left one starts at 0, 0.

import type { Side } from '@plyforge/game';
import { type PieceKind, RULES, SQUARES } from '../package.ts';

export const CELL = 100;
export const WIDTH: number = RULES.files * CELL;
export const HEIGHT: number = RULES.ranks * CELL;
/** The frame, which carries the coordinates. */
export const MARGIN: number = 18 + 2 * Math.max(RULES.files, RULES.ranks);

const HELD: readonly string[] = (RULES.hands?.pieces ?? []).map((type) => RULES.pieces[type].name);
const TRAY = HELD.length > 0 ? CELL * 1.12 : 0;
/** The room for one type in a hand. */
export const SLOT: number = Math.min(CELL, WIDTH / Math.max(HELD.length, 1));

export const VIEW_BOX: readonly number[] = [-MARGIN, -MARGIN - TRAY, WIDTH + 2 * MARGIN, HEIGHT + 2 * (MARGIN + TRAY)];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a move may start: a square, or one type in one hand. */
export interface Place extends Point {
  readonly square?: string;
  readonly held?: PieceKind;
}

export class Layout {
  /** The side at the bottom. */
  readonly viewpoint: Side;
  /** By `BoardIndex`. */
  readonly squares: readonly (Place & { readonly square: string })[];
  readonly slots: readonly (Place & { readonly held: PieceKind })[];

  constructor(viewpoint: Side) {
    this.viewpoint = viewpoint;
    const seen = (x: number, y: number, side: Side): Point =>
      side === viewpoint ? { x, y } : { x: WIDTH - x, y: HEIGHT - y };
    this.squares = SQUARES.map((square, index) => {
      const [file, rank] = [index % RULES.files, Math.floor(index / RULES.files)];
      return { square, ...seen((file + 0.5) * CELL, HEIGHT - (rank + 0.5) * CELL, 0) };
    });
    this.slots = ([0, 1] as const).flatMap((side) =>
      HELD.map((name, index) => {
        const x = WIDTH / 2 + (index - (HELD.length - 1) / 2) * SLOT;
        return { held: { name, side }, ...seen(x, HEIGHT + MARGIN + TRAY - CELL / 2, side) };
      }),
    );
  }

  square(name: string): Place {
    return this.squares[SQUARES.indexOf(name)];
  }

  /** Where the move's piece is picked up. */
  origin({ from, piece, side }: { from?: string; piece: string; side: Side }): Place {
    if (from !== undefined) return this.square(from);
    return this.slots.find(({ held }) => held.name === piece && held.side === side) as Place;
  }

  at({ x, y }: Point): Place | undefined {
    const within = (width: number) => (place: Point) =>
      Math.abs(place.x - x) <= width / 2 && Math.abs(place.y - y) <= CELL / 2;
    return this.squares.find(within(CELL)) ?? this.slots.find(within(SLOT));
  }
}
