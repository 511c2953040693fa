// Between records and games.

import { Game } from '@plyforge/game';
import { moveError } from '@plyforge/game/move-error';
import { readMove } from '@plyforge/game/notation/index';
import { NO_MOVE } from '#core';
import { type GameRecord, isResult, NULL_MOVE, RESULTS, type RecordMove, type RecordResult } from './record.ts';
import { COMPOSED, startFrom } from './replay.ts';
import { Tree } from './tree.ts';

export interface RecordDraft {
  /** PGN's names serve for every format: `White` is side 0. */
  readonly tags?: Readonly<Record<string, string>>;
  /** By default, the usual position. */
  readonly start?: string;
  /** In any notation. */
  readonly moves?: readonly (string | RecordMove)[];
  readonly result?: RecordResult;
  /** Why the game ended. */
  readonly termination?: string;
}

/** What `createRecord` needs of a `Game`. */
type Played = Pick<Game, 'startFen' | 'history' | 'outcome'>;

/**
 * Makes a record from its parts, or from a game with its outcome. `more` adds to either, or overrides it.
 * Throws if a move is illegal.
 */
export function createRecord(source: Played | RecordDraft, more: RecordDraft = {}): GameRecord {
  const draft = { ...('history' in source ? draftOf(source) : source), ...more };
  const { tags, start, moves = [], result = '*', termination } = draft;
  if (!isResult(result)) throw new RangeError(`a result is one of ${RESULTS.join(', ')}, not "${result}"`);
  const tree = new Tree({ ...tags }, startFrom(start));
  const { replay } = tree;
  for (const entry of moves) {
    const { move: text, ...notes } = typeof entry === 'string' ? { move: entry } : entry;
    const move = text === NULL_MOVE ? replay.find(text) : readMove(replay.position, text, replay.previous);
    if (move <= NO_MOVE && text !== NULL_MOVE) throw moveError(replay.position, text, move);
    Object.assign(tree.add(move), Object.fromEntries(Object.entries(notes).filter(([, value]) => value !== undefined)));
  }
  if (termination) tree.end(termination, result);
  tree.record.result = result;
  return tree.record;
}

function draftOf(game: Played): RecordDraft {
  const outcome = game.outcome();
  return {
    start: game.startFen(),
    moves: game.history().map(String),
    result: outcome?.result,
    termination: outcome?.reason,
  };
}

/** Plays the main line, or its first `plies` moves. Throws at a null move, which no game allows. */
export function toGame(record: GameRecord, plies: number = record.moves.length): Game {
  const game = record.start === startFrom().fen ? new Game() : new Game(record.start, { composed: COMPOSED });
  for (const { move } of record.moves.slice(0, plies)) game.play(move);
  return game;
}
