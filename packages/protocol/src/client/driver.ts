// What differs between the clients of the protocols. `RemoteEngine` does the rest.

import type { GameEnd, MateResult, SearchOptions, SearchResult } from '../engine/engine.ts';
import type { EngineOption, OptionValue } from '../engine/options.ts';
import type { SearchControl } from '../engine/search.ts';
import type { Dialect, ProtocolGame } from '../game.ts';
import type { Child } from '../pipes/child.ts';
import type { Replay } from '../replay.ts';
import type { Greeting } from './greeting.ts';
import type { Quirks } from './quirks.ts';

export interface Connection {
  readonly child: Child;
  readonly greeting: Greeting;
  readonly quirks: Quirks;
  readonly game: ProtocolGame;
  /** The engine's name for the game, if the caller gave one. */
  readonly variant?: string;
  /** How long the engine may take over anything but a search. */
  readonly timeout: number;
}

/** One search. The position and all that the driver reports are in the engine's dialect. */
export interface Errand extends SearchControl {
  readonly position: Replay;
  /** Its `searchMoves` and `banMoves` are in the game's own dialect, and legal. */
  readonly options: SearchOptions;
  readonly dialect: Dialect;
}

export interface Driver {
  readonly options: readonly EngineOption[];
  readonly dialect: Dialect;
  /** The lines that end the engine. */
  readonly farewell: readonly string[];
  set(option: EngineOption, value: OptionValue): void;
  /** Tells the engine which game to play, or throws if it cannot. It comes after the first options. */
  chooseVariant(): void;
  /** Resolves when the engine has caught up. */
  ready(): Promise<void>;
  newGame(): Promise<void>;
  search(errand: Errand): Promise<SearchResult>;
  /** Only where the protocol has a command for it. */
  solve?(errand: Errand): Promise<MateResult | SearchResult>;
  endGame(end: GameEnd): void;
}

/** The legal moves that the search may, and may not, choose. */
export function rootMoves({ position, options, dialect }: Errand, wanted: 'allowed' | 'banned'): string[] {
  const { searchMoves, banMoves } = options;
  const { board } = position;
  if (!searchMoves && !banMoves) return [];
  const isAllowed = (move: string): boolean => (searchMoves?.includes(move) ?? true) && !banMoves?.includes(move);
  // The legal moves are asked for only in need, since without a game they are not known.
  const candidates = (wanted === 'allowed' ? searchMoves : searchMoves ? undefined : banMoves) ?? board.moves();
  return candidates
    .filter((move) => isAllowed(move) === (wanted === 'allowed'))
    .map((move) => board.write(move, dialect));
}

/** Waits for a search's reply. When the search is stopped it sends `command`, and from then on counts the time. */
export async function untilReply<T>(
  { child, timeout }: Connection,
  stopped: AbortSignal,
  command: string,
  read: (line: string) => T | undefined,
): Promise<T> {
  let cancel = (): void => {};
  const stop = (): void => {
    child.send(command);
    cancel = child.deadline(timeout, command);
  };
  if (stopped.aborted) stop();
  stopped.addEventListener('abort', stop);
  try {
    return await child.listen(read);
  } finally {
    stopped.removeEventListener('abort', stop);
    cancel();
  }
}

/** Sends a command and waits for the line that answers it. */
export async function ask({ child, timeout }: Connection, command: string, answer: string): Promise<void> {
  child.send(command);
  const cancel = child.deadline(timeout, command);
  await child.listen((line) => line.endsWith(answer) || undefined).finally(cancel);
}

export function cannotPlay(game: ProtocolGame): Error {
  return new Error(
    `it does not play ${game.variants[0]}; if it has another name for the game, give that as the variant`,
  );
}
