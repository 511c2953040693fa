// What a league is to play: the contents of a league file, and its defaults.

import { readFile } from 'node:fs/promises';
import { PROTOCOLS } from '@plyforge/protocol';
import { parse } from 'yaml';
import { z } from 'zod';
import type { EngineSpec } from './engines.ts';
import { parseTimeControl } from './time-control.ts';

export interface OpeningsPlan {
  /** Positions or move lists, one a line, or game records. Without it, openings are random. */
  readonly file?: string;
  /** The length of a random opening, or the most that is taken from a record. */
  readonly plies?: number;
  /** Take the file's openings in a random order. */
  readonly shuffle?: boolean;
  readonly seed?: number;
}

export interface Adjudication {
  /** A loss, when both engines have seen one side `score` centipawns behind for `moves` moves each. */
  readonly resign?: { readonly score: number; readonly moves: number };
  /** A draw, when from move `after` on both have seen at most `score` for `moves` moves each. */
  readonly draw?: { readonly score: number; readonly moves: number; readonly after: number };
  /** A draw, after this many moves by each side. */
  readonly maxMoves: number;
}

export interface SprtPlan {
  readonly elo0: number;
  readonly elo1: number;
  readonly alpha: number;
  readonly beta: number;
}

export interface Plan {
  readonly game: string;
  readonly engines: readonly EngineSpec[];
  /** In a gauntlet the first engine meets each of the others, and they do not meet. */
  readonly style: 'round-robin' | 'gauntlet';
  /** For each pairing. */
  readonly games: number;
  readonly tc: string;
  /** By how many milliseconds an engine may overstep its time. */
  readonly margin: number;
  /** The seconds that an engine may take to start or get ready. */
  readonly timeout: number;
  /** The seconds that a move may take when only depth or nodes limit it. */
  readonly moveTimeout: number;
  readonly openings: OpeningsPlan;
  readonly adjudicate: Adjudication;
  readonly sprt?: SprtPlan;
  readonly concurrency: number;
  /** The folder for the games and the report. */
  readonly out?: string;
}

const FORMAT = 1;
const FILE_LIMIT = 2 ** 20;
const DEFAULT_GAMES = 10;
/** A test usually ends long before. */
const DEFAULT_SPRT_GAMES = 20_000;

const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const text = z.string().min(1);
const command = z.union([text, z.array(z.string()).min(1)]);
const chance = z.number().gt(0).lt(0.5).default(0.05);
const seconds = z.number().positive().max(1e6);

const timeControl = z.union([z.string(), z.number().transform(String)]).superRefine((value, context) => {
  try {
    parseTimeControl(value);
  } catch (error) {
    context.addIssue({ code: 'custom', message: (error as Error).message });
  }
});

const engine = z.preprocess(
  (value) => (typeof value === 'string' ? { command: value } : value),
  z.strictObject({
    command,
    name: text.optional(),
    protocol: z.enum(PROTOCOLS).optional(),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
    variant: text.optional(),
    cwd: text.optional(),
    tc: timeControl.optional(),
  }),
);

const schema = z
  .strictObject({
    format: z.literal(FORMAT, `this version reads format ${FORMAT}`).optional(),
    game: text,
    engines: z.array(engine).min(2, 'a league needs at least two').max(100),
    style: z.enum(['round-robin', 'gauntlet']).default('round-robin'),
    games: whole(1, 1e6).optional(),
    tc: timeControl.default('10+0.1'),
    margin: whole(0, 1e6).default(100),
    timeout: seconds.default(10),
    moveTimeout: seconds.default(60),
    openings: z
      .strictObject({
        file: text.optional(),
        plies: whole(0, 1000).optional(),
        shuffle: z.boolean().optional(),
        seed: whole(1, 2 ** 31 - 2).optional(),
      })
      .default({}),
    adjudicate: z
      .strictObject({
        resign: z.strictObject({ score: whole(1, 1e6), moves: whole(1, 1000).default(3) }).optional(),
        draw: z
          .strictObject({ score: whole(0, 1e6), moves: whole(1, 1000).default(8), after: whole(0, 1e4).default(40) })
          .optional(),
        maxMoves: whole(1, 1e4).default(500),
      })
      .prefault({}),
    sprt: z
      .strictObject({ elo0: z.number(), elo1: z.number(), alpha: chance, beta: chance })
      .refine(({ elo0, elo1 }) => elo0 < elo1, 'elo0 must be less than elo1')
      .optional(),
    concurrency: whole(1, 256).default(1),
    out: text.optional(),
  })
  .refine(({ sprt, engines }) => !sprt || engines.length === 2, {
    path: ['sprt'],
    error: 'it needs exactly two engines',
  });

/** Checks a plan and fills in its defaults. Throws an error with a line for each fault. */
export function checkPlan(input: unknown): Plan {
  const { data, error } = schema.safeParse(input);
  if (error)
    throw new Error(
      error.issues
        .map(({ path, message }) => [...(path.length ? [path.join('.')] : []), message].join(': '))
        .join('\n'),
    );
  const { format: _, games, ...plan } = data;
  return { ...plan, games: games ?? (plan.sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES) };
}

/** Reads a league file, in YAML or JSON. */
export async function readPlan(file: string): Promise<Plan> {
  try {
    const source = await readFile(file, 'utf8');
    if (source.length > FILE_LIMIT) throw new Error('a league file may be at most 1 MB long');
    return checkPlan(parse(source));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error((code === 'ENOENT' ? 'there is no such file' : message.trim()).replace(/^/gm, () => `${file}: `));
  }
}
