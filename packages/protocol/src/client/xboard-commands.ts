// The XBoard commands that set a search's limits, and a position where there is no `setboard`.

import type { Limits } from '../engine/engine.ts';
import { withoutByoyomi } from '../wire/go.ts';
import { wordsOf } from '../wire/text.ts';

/** The clock of a search that only depth limits: the protocol cannot say that there is none. */
const AMPLE_TIME = 3_600_000;

export interface TimeCommands {
  /** `level` or `st`, which stays in force. */
  readonly control: string;
  /** `time` and `otim`, which go before each move. */
  readonly clocks: readonly string[];
}

export function timeCommands({ time, clock, opponentClock = clock }: Limits): TimeCommands {
  // Older engines read `st` and the base of `level` as whole numbers, but all read centiseconds.
  const own = withoutByoyomi(clock ?? { remaining: 0, byoyomi: time ?? AMPLE_TIME });
  const other = opponentClock ? withoutByoyomi(opponentClock) : own;
  const centiseconds = (milliseconds: number): number => Math.max(1, Math.floor(milliseconds / 10));
  const clocks = [`time ${centiseconds(own.remaining)}`, `otim ${centiseconds(other.remaining)}`];
  if (!clock && own.remaining % 1000 === 0) return { control: `st ${own.remaining / 1000}`, clocks };
  const seconds = Math.max(1, Math.round(own.remaining / 1000));
  const base = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return { control: `level ${own.movesToGo ?? 0} ${base} ${(own.increment ?? 0) / 1000}`, clocks };
}

/** Sets up an XBoard FEN's pieces. Castling rights follow from where they stand, and en passant is lost. */
export function editCommands(fen: string): string[] {
  const [placement, hand = ''] = wordsOf(fen)[0].split('[');
  if (/[a-z]/i.test(hand)) throw new Error('an engine without setboard cannot be given pieces in hand');
  const rows = placement.split('/').reverse();
  const firstRank = rows.length === 10 ? 0 : 1;
  const pieces: [string[], string[]] = [[], []];
  for (const [rank, row] of rows.entries()) {
    let file = 0;
    for (const [symbol] of row.matchAll(/\d+|\+?[a-z]/gi)) {
      const gap = Number(symbol);
      const square = String.fromCharCode(97 + file) + (rank + firstRank);
      if (!gap) pieces[symbol === symbol.toUpperCase() ? 0 : 1].push(symbol.toUpperCase() + square);
      file += gap || 1;
    }
  }
  return ['edit', '#', ...pieces[0], 'c', ...pieces[1], '.'];
}
