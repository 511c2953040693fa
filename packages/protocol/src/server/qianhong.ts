// Serves a xiangqi engine as a Qianhong plug-in (QHPLUGIN V1.3).

import type { Engine, Limits, Search, SearchResult } from '../engine/engine.ts';
import { findOption } from '../engine/options.ts';
import type { Board } from '../game.ts';
import { type Replay, Replayer } from '../replay.ts';
import { oneLine, quote, splitFirst } from '../wire/text.ts';
import { type Host, type Session, someMove } from './host.ts';

/** One of the strengths that Qianhong's user chooses from. */
export interface PluginLevel {
  readonly name: string;
  readonly limits: Limits;
}

export const DEFAULT_LEVELS: readonly PluginLevel[] = [
  ...[1, 2, 4, 6].map((depth) => ({ name: `depth ${depth}`, limits: { depth } })),
  ...[1, 3, 10, 30].map((seconds) => ({ name: `${seconds} s a move`, limits: { time: 1000 * seconds } })),
];

const HINTS = 3;
/** Longer than any game, and than any list of moves. */
const LONGEST_LIST = 100_000;

/** What a plug-in prints when it is run with `-info`. */
export function describePlugin(engine: Engine, levels: readonly PluginLevel[] = DEFAULT_LEVELS): string[] {
  return [
    'QHPLUGIN V1.3',
    engine.name,
    `LEVELS ${levels.length}`,
    ...levels.map(({ name }, index) => `${index + 1} - ${name}`),
    ...['UNDO 1', 'HINTS 1', 'RULES 1', 'BGTHINK 0', 'TIMEOUT 1'],
    engine.author ? `${engine.name}, by ${engine.author}` : engine.name,
    'ENDINFO',
  ].map(oneLine);
}

export class QianhongSession implements Session {
  readonly #host: Host;
  readonly #levels: readonly PluginLevel[];
  readonly #replayer: Replayer;
  #level = 1;
  #game?: Replay;
  #banned: string[] = [];
  #search?: Search;
  /** A `LOAD` or `BAN` that waits for its moves. */
  #list?: { readonly length: number; readonly lines: string[]; use(lines: string[]): void };

  constructor(host: Host, levels: readonly PluginLevel[] = DEFAULT_LEVELS) {
    this.#host = host;
    this.#levels = levels;
    this.#replayer = new Replayer(host.game);
    this.#enter(undefined, []);
  }

  handle(line: string): void {
    const [word, rest] = splitFirst(line);
    const command = word.toUpperCase();
    if (this.#list && command !== 'QUIT') {
      this.#list.lines.push(line);
      this.#finishList();
    } else if (command === 'TIMEOUT') this.#search?.stop();
    else {
      this.#abort();
      this.#obey(command, rest);
    }
  }

  complain(message: string): void {
    this.#host.send(`ERROR ${message}`);
  }

  lose(head: string): void {
    if (this.#list || /^fen/i.test(head)) this.#game = this.#list = undefined;
  }

  stop(patient: boolean): void {
    if (!patient) this.#search?.stop();
  }

  #obey(command: string, rest: string): void {
    const host = this.#host;
    switch (command) {
      case 'LEVEL':
        if (rest) this.#level = readCount(rest, 1, this.#levels.length);
        host.send(rest ? `OK - ${this.#levels[this.#level - 1].name}` : String(this.#level));
        break;
      case 'FEN':
        this.#game = undefined;
        this.#enter(host.game.board(rest, { dialect: 'ucci' }).fen(), []);
        host.track(host.engine.newGame());
        host.send('OK');
        break;
      case 'PLAY':
        this.#play(readMove(this.#position().board, rest));
        host.send('OK');
        break;
      case 'UNDO': {
        const { start, moves } = this.#position();
        if (moves.length === 0) throw new Error('no move to take back');
        this.#enter(start, moves.slice(0, -1));
        host.send('OK');
        break;
      }
      case 'LOAD':
        this.#expect(rest, (lines) => this.#load(lines));
        break;
      case 'BAN':
        this.#expect(rest, (lines) => {
          this.#banned = lines.map((line) => readMove(this.#position().board, line));
        });
        break;
      case 'BGTHINK':
        host.send('OK');
        break;
      case 'AI':
      case 'HINTS':
        this.#think(command === 'HINTS');
        break;
      case 'ABORT':
        break;
      case 'QUIT':
        host.send('BYE');
        host.link.quit();
        break;
      default:
        throw new Error(`unknown command ${quote(command)}`);
    }
  }

  #position(): Replay {
    if (!this.#game) throw new Error('there is no position, since the last one was refused');
    return this.#game;
  }

  #enter(start: string | undefined, moves: readonly string[]): void {
    this.#game = this.#replayer.replay({ start, moves }, {}, false);
    this.#banned = [];
  }

  #play(move: string): void {
    const { start, moves } = this.#position();
    this.#enter(start, [...moves, move]);
  }

  #load(lines: readonly string[]): void {
    try {
      for (const line of lines) this.#play(readMove(this.#position().board, line));
    } catch (error) {
      this.#game = undefined;
      throw error;
    }
  }

  #expect(count: string, use: (lines: string[]) => void): void {
    this.#list = { length: readCount(count, 0, LONGEST_LIST), lines: [], use };
    this.#finishList();
  }

  #finishList(): void {
    const list = this.#list;
    if (!list || list.lines.length < list.length) return;
    this.#list = undefined;
    list.use(list.lines);
    this.#host.send('OK');
  }

  #abort(): void {
    if (!this.#search) return;
    this.#search.stop();
    this.#search = undefined;
    this.#host.send('ABORTED');
  }

  #think(hinting: boolean): void {
    const host = this.#host;
    const { start, moves, board } = this.#position();
    const banned = this.#banned.splice(0);
    const multiPv = hinting && findOption(host.engine.options, 'MultiPV') ? HINTS : undefined;
    const { limits } = this.#levels[this.#level - 1];
    const search = host.engine.search(
      { start, moves },
      { ...limits, multiPv, banMoves: banned.length ? banned : undefined },
    );
    this.#search = search;
    const answer = (result: SearchResult): void => {
      const best = someMove(result, () => board.moves().filter((move) => !banned.includes(move)));
      if (hinting) {
        const hints = new Set([best, ...(result.lines ?? []).map(({ pv }) => pv?.[0])]);
        host.send(...[...hints].flatMap((move) => (move ? writeMove(board, move) : [])), 'ENDHINTS');
      } else if (best === undefined) this.complain('there is no move to make');
      else {
        this.#play(best);
        host.send(writeMove(board, best));
      }
    };
    const answered = host.settle(search).then((result) => {
      if (this.#search !== search) return;
      this.#search = undefined;
      if (result) answer(result);
    });
    host.track(answered);
  }
}

function readCount(text: string, least: number, most: number): number {
  const count = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (count >= least && count <= most) return count;
  throw new Error(`expected a number from ${least} to ${most}, not ${quote(text)}`);
}

function readMove(board: Board, text: string): string {
  const move = board.read(text.toLowerCase().replace('-', ''), 'ucci');
  if (move === undefined) throw new Error(`illegal move ${quote(text)}`);
  return move;
}

function writeMove(board: Board, move: string): string {
  const text = board.write(move, 'ucci').toUpperCase();
  return `${text.slice(0, 2)}-${text.slice(2)}`;
}
