// What the servers of all protocols share: the engine, its pending work, and the way out to the client.

import type { Engine, Search, SearchInfo, SearchResult } from '../engine/engine.ts';
import { findOption, type OptionValue } from '../engine/options.ts';
import { EngineFault } from '../fault.ts';
import type { Board, Dialect, ProtocolGame } from '../game.ts';
import { translateLine } from '../replay.ts';
import { messageOf } from '../wire/text.ts';

/**
 * One protocol's side of the dialogue. `handle` never waits, so that `stop` is always heard: the
 * engine keeps its calls in order, and replies are sent as they settle.
 */
export interface Session {
  /** Throws on a line that it cannot accept. */
  handle(line: string): void;
  /** Tells the client what was wrong, with the line if there is one. */
  complain(message: string, line?: string): void;
  /** A line that began so was too long to read. If it gave a position, there is none now. */
  lose(head: string): void;
  /** Ends any search; with `patient`, only one that would never end by itself. */
  stop(patient: boolean): void;
}

export interface Link {
  /** Acts on a line as if it came from the client now. */
  receive(line: string): void;
  send(line: string): void;
  complain(message: string): void;
  /** Ends the dialogue, in failure if there is an error. */
  quit(error?: unknown): void;
}

export class Host {
  readonly engine: Engine;
  readonly game: ProtocolGame;
  readonly link: Link;
  #pending: Promise<unknown> = Promise.resolve();
  #chess960 = false;

  constructor(engine: Engine, game: ProtocolGame, link: Link) {
    this.engine = engine;
    this.game = game;
    this.link = link;
  }

  get chess960(): boolean {
    return this.#chess960;
  }

  /** Resolves when all the work that was tracked until now is done. */
  get idle(): Promise<unknown> {
    return this.#pending;
  }

  send(...lines: string[]): void {
    for (const line of lines) this.link.send(line);
  }

  /** Sends the line once all earlier work is done. */
  sendWhenIdle(line: string): void {
    this.#pending = this.#pending.then(() => this.send(line));
  }

  track(work: Promise<unknown> | undefined): void {
    const done = work?.catch((error) => this.report(error));
    this.#pending = this.#pending.then(() => done);
  }

  /** Tells the client of a failure, and leaves if the engine is gone. */
  report(error: unknown): void {
    const message = error instanceof EngineFault ? `${this.engine.name} ${error.message}` : messageOf(error);
    this.link.complain(message);
    if (error instanceof EngineFault && error.fatal) this.link.quit(new Error(message, { cause: error }));
  }

  has(option: string): boolean {
    return findOption(this.engine.options, option) !== undefined;
  }

  configure(name: string, value: OptionValue): void {
    this.track(this.engine.configure({ [name]: value }));
  }

  /** For what clients set whether or not it was declared, such as the hash size. */
  suggest(name: string, value: OptionValue): void {
    const option = findOption(this.engine.options, name);
    if (!option) return;
    const clamped = option.type === 'spin' && /^\d+$/.test(String(value));
    this.configure(name, clamped ? Math.max(option.min, Math.min(option.max, Number(value))) : value);
  }

  setChess960(chess960: boolean): void {
    if (chess960 !== this.#chess960) this.suggest('Chess960', chess960);
    this.#chess960 = chess960;
  }

  /** Passes on the search's result; or nothing, after reporting why it failed. */
  settle<Result>(search: Search<Result>): Promise<Result | undefined> {
    return search.catch((error) => void this.report(error));
  }
}

export function translateInfo(info: SearchInfo, board: Board, to: Dialect): SearchInfo {
  const { pv, currentMove } = info;
  return {
    ...info,
    pv: pv && translateLine(board, pv, { to }),
    currentMove: currentMove && translateLine(board, [currentMove], { to })[0],
  };
}

/**
 * The move to send where the protocol has no way to resign or declare without one: the engine's, or
 * failing that any that is allowed.
 */
export function someMove(result: SearchResult, allowed: () => readonly string[]): string | undefined {
  return result.move ?? result.pv?.[0] ?? allowed()[0];
}
