// `npm run bench:strength`: measures the figures of docs/strength.md.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { ENDINGS } from './endings.ts';
import { recordFigure } from './figures.ts';
import { MATCHES } from './matches.ts';
import { loadShipped, type Measure } from './measure.ts';
import { MEMORY } from './memory.ts';
import { PROBLEMS } from './problems.ts';
import { SPEEDS } from './speed.ts';

interface Flags {
  readonly games?: number;
  readonly concurrency: number;
  readonly again?: true;
  readonly trial?: true;
  readonly list?: true;
}

const MEASURES: readonly Measure[] = [...MATCHES, ...SPEEDS, ...PROBLEMS, ...ENDINGS, MEMORY];
const WORK = fileURLToPath(new URL('../../node_modules/.cache/plyforge-strength/', import.meta.url));

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 up.');
  return Number(text);
}

/** A folder for each build of the engines, so that the games of two never count together. */
async function folderOf({ id, games }: Measure): Promise<string> {
  const digest = createHash('sha256');
  for (const game of games) {
    const dist = dirname((await loadShipped(game)).files.engine);
    for (const name of readdirSync(dist).sort())
      if (name.endsWith('.js')) digest.update(readFileSync(join(dist, name)));
  }
  return join(WORK, id, digest.digest('hex').slice(0, 12));
}

async function take(measure: Measure, { games, concurrency, again }: Flags): Promise<string> {
  const folder = await folderOf(measure);
  if (again) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const finished = join(folder, `figure-${games ?? 'usual'}.txt`);
  if (!existsSync(finished)) {
    const onProgress = (text: string): void => console.error(`${measure.id}: ${text}`);
    writeFileSync(finished, await measure.run({ games, concurrency, folder, onProgress }));
  }
  return readFileSync(finished, 'utf8');
}

const program = new Command('npm run bench:strength --')
  .description('Measures, and updates docs/strength.md. Run again, it goes on from where it was.')
  .argument('[filter...]', 'take only the measures whose id contains one of these')
  .option('--games <count>', 'for each match (default: 200; 100 at odds, 40 between levels and against HaChu)', count)
  .option('--concurrency <games>', 'how many to play at once', count, 1)
  .option('--again', 'discard what has been measured of this build')
  .option('--trial', 'leave the manual alone')
  .option('--list', 'list the measures')
  .addHelpText('after', '\nExample:\n  npm run bench:strength -- sjaak fairy/shogi --games 50')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

const flags = program.opts<Flags>();
for (const filter of program.args.filter((text) => !MEASURES.some(({ id }) => id.includes(text)))) {
  program.error(`no measure matches "${filter}". They are: ${MEASURES.map(({ id }) => id).join(', ')}`);
}
for (const measure of MEASURES) {
  if (program.args.length > 0 && !program.args.some((filter) => measure.id.includes(filter))) continue;
  try {
    const text = flags.list ? measure.title : await take(measure, flags);
    console.log(`${measure.id.padEnd(20)}${text}`);
    if (!flags.list && !flags.trial) recordFigure(measure.id, text, MEASURES);
  } catch (error) {
    console.error(`error: ${measure.id}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
