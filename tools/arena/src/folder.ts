// A league's folder, from which it resumes after being killed at any moment.
//
// Every file appears whole or not at all, by a rename. A game has a file of its own, named by its
// number, so it cannot count twice; and it counts only once its `.json` is there, after its record.

import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Plan } from './plan.ts';
import type { GameResult } from './result.ts';

const FORMAT = 1;
const MANIFEST = 'league.json';
const UNFINISHED = /\.\d+\.unfinished$/;

/** What must stay the same for the games in a folder to be of one league. */
export type Terms = Readonly<Record<string, unknown>>;

export function termsOf(plan: Plan, rules: string, book: Uint8Array | undefined): Terms {
  const { engines, style, tc, margin, adjudicate, openings } = plan;
  const file = book && createHash('sha256').update(book).digest('hex');
  const players = engines.map(({ name: _, ...engine }) => engine);
  const terms = {
    game: rules,
    engines: players,
    style,
    tc,
    margin,
    adjudicate,
    openings: { ...openings, file, seed: undefined },
  };
  return JSON.parse(JSON.stringify(terms));
}

export function gamePath(number: number, extension: string): string {
  return `games/${String(number).padStart(6, '0')}.${extension}`;
}

export class LeagueFolder {
  readonly path: string;
  /** That of the records. */
  readonly #extension: string;

  constructor(path: string, extension: string) {
    this.path = path;
    this.#extension = extension;
  }

  /** The seed of the league that is there, if any. Throws if the folder holds anything else. Changes nothing. */
  async inspect(terms: Terms, seed: number | undefined): Promise<number | undefined> {
    const entries = (await this.#list('.')).filter((name) => !UNFINISHED.test(name));
    if (entries.length === 0) return undefined;
    if (!entries.includes(MANIFEST))
      throw new Error(`${this.path} is not empty, and holds no league: name another folder`);
    const stored = await this.#readJson<{ format: unknown; seed: number; terms?: Terms }>(MANIFEST);
    if (stored.format !== FORMAT) {
      throw new Error(
        `${this.path} is in format ${JSON.stringify(stored.format)}, and this version reads format ${FORMAT}`,
      );
    }
    const changed = Object.keys(terms).filter((key) => !isDeepStrictEqual(terms[key], stored.terms?.[key]));
    if (seed !== undefined && seed !== stored.seed) changed.push('seed');
    if (changed.length === 0) return stored.seed;
    throw new Error(
      `${this.path} holds a league that differs in: ${changed.join(', ')}. Undo that, or name another folder`,
    );
  }

  /** Makes the folder a league's, and returns the games that it holds. */
  async open(terms: Terms, seed: number): Promise<GameResult[]> {
    await mkdir(this.path, { recursive: true });
    await this.write(MANIFEST, `${JSON.stringify({ format: FORMAT, seed, terms }, null, 2)}\n`);
    await mkdir(join(this.path, 'games'), { recursive: true });
    const files = [...(await this.#list('.')), ...(await this.#list('games')).map((name) => `games/${name}`)];
    const results: GameResult[] = [];
    for (const file of files.sort()) {
      if (UNFINISHED.test(file)) await rm(join(this.path, file), { force: true });
      else if (/^games\/\d+\.json$/.test(file)) results.push(await this.#readResult(file));
    }
    return results;
  }

  async save(result: GameResult, record: string): Promise<void> {
    await this.write(gamePath(result.number, this.#extension), record);
    await this.write(gamePath(result.number, 'json'), `${JSON.stringify(result)}\n`);
  }

  /** Puts the records of these games into one file. */
  collect(results: readonly GameResult[], separator: string): Promise<void> {
    const paths = results.map(({ number }) => join(this.path, gamePath(number, this.#extension)));
    async function* records(): AsyncGenerator<string> {
      // A record that the user has removed is simply left out.
      for (const [at, path] of paths.entries())
        yield (at > 0 ? separator : '') + (await readFile(path, 'utf8').catch(() => ''));
    }
    return this.write(`games.${this.#extension}`, records());
  }

  async write(name: string, data: string | AsyncIterable<string>): Promise<void> {
    const path = join(this.path, name);
    const unfinished = `${path}.${process.pid}.unfinished`;
    await writeFile(unfinished, data, { flush: true });
    await rename(unfinished, path);
  }

  async #list(name: string): Promise<string[]> {
    try {
      return await readdir(join(this.path, name));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT') return [];
      throw code === 'ENOTDIR' ? new Error(`${this.path} is not a folder`) : error;
    }
  }

  async #readResult(name: string): Promise<GameResult> {
    const result = await this.#readJson<GameResult>(name);
    const isSound = ['1-0', '0-1', '1/2-1/2'].includes(result.result) && result.players?.length === 2;
    if (isSound && gamePath(result.number, 'json') === name) return result;
    throw this.#damaged(name);
  }

  async #readJson<T>(name: string): Promise<T> {
    const text = await readFile(join(this.path, name), 'utf8');
    try {
      return Object(JSON.parse(text));
    } catch {
      throw this.#damaged(name);
    }
  }

  #damaged(name: string): Error {
    const cure = name === MANIFEST ? 'name another folder' : 'remove it to play that game again';
    return new Error(`${join(this.path, name)} is damaged: ${cure}`);
  }
}
