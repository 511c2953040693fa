// Takes the shogi writers along a line, with the position and each player's running time.

import type { Move, PerSide, Side } from '@plyforge/contract';
import { NO_MOVE, sideToMove } from '#core';
import type { GameRecord, Line, Notes } from '../record.ts';
import { type Replay, startFrom } from '../replay.ts';
import { chooseEnding, type ShogiEnding } from './endings.ts';

/** A move or, last of all, an ending. */
export interface Step {
  /** `NO_MOVE` for the ending. */
  readonly move: Move;
  readonly ending?: ShogiEnding;
  readonly notes: Notes;
  /** The time that the mover has spent, this step included. */
  readonly total: number;
  /** The time that each side had spent before. */
  readonly spent: PerSide<number>;
}

/** At each step the replay stands before it. Afterwards it stands at the end of the line. */
export function* walk(line: Line, replay: Replay, spentAtStart: PerSide<number> = [0, 0]): Generator<Step> {
  let spent = spentAtStart;
  const totalWith = (notes: Notes): number => notes.total ?? spent[replay.side] + (notes.elapsed ?? 0);
  for (const notes of line.moves) {
    const move = replay.find(notes.move);
    if (move === NO_MOVE) throw new Error('shogi records have no null move: write PGN instead');
    const total = totalWith(notes);
    yield { move, notes, total, spent };
    spent = replay.side === 0 ? [total, spent[1]] : [spent[0], total];
    replay.play(move);
  }
  const ending = chooseEnding(line, replay.side);
  const notes = line.ending ?? {};
  if (ending) yield { move: NO_MOVE, ending, notes, total: totalWith(notes), spent };
}

/** The side to move when the main line ends. */
export function lastSide({ start, moves }: GameRecord): Side {
  return ((sideToMove(startFrom(start).position) + moves.length) % 2) as Side;
}
