// Finds the rules for each record, and loads each game's package once.

import { loadGame } from '@plyforge/package-generator';
import { detectGame, isSameGame } from '@plyforge/records/source/detect-game';
import { type GameText, quote } from '@plyforge/records/source/types';

export type Records = typeof import('@plyforge/records');

const PUBLISHED = ['chess', 'shogi', 'xiangqi'];

export class RuleBook {
  readonly #loaded = new Map<string, Records>();
  #forced: Records | undefined;
  #shipped: string[] | undefined;

  /** With `game`, every record is read by its rules. */
  static async open(game: string | undefined): Promise<RuleBook> {
    const book = new RuleBook();
    if (game !== undefined) book.#forced = await book.#load(game);
    return book;
  }

  async recordsFor(text: GameText): Promise<Records> {
    if (this.#forced) return this.#forced;
    const detected = detectGame(text);
    return this.#loaded.get(detected) ?? this.#load(await this.#shippedName(detected));
  }

  /** What a record calls its game is users' text: it picks among the shipped games, and is never a path. */
  async #shippedName(detected: string): Promise<string> {
    if (PUBLISHED.includes(detected)) return detected;
    this.#shipped ??= [...PUBLISHED, ...(await import('@plyforge/games')).shippedSpecs().keys()];
    const name = this.#shipped.find((name) => isSameGame(name, detected));
    if (!name) throw new Error(`no shipped game is called ${quote(detected)}: give its rules with --game`);
    return name;
  }

  async #load(game: string): Promise<Records> {
    const records = this.#loaded.get(game) ?? (await (await loadGame(game)).records());
    this.#loaded.set(game, records);
    return records;
  }
}
