// `npm run networks`: makes the weights that ship. docs/training.md says how they were made.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deriveNetwork } from '@plyforge/network-generator/general/derive';
import { GENERAL_FILE, shippedGeneral, writeGeneral } from '@plyforge/network-generator/general/file';
import { Command } from 'commander';
import { countSamples } from '../fitting/samples.ts';
import { fitGeneral, type Source } from './general.ts';
import { openPupil, type Practice, practise, samplesOf } from './library.ts';
import { fitSpecial } from './special.ts';

interface FitFlags {
  readonly most: number;
  readonly hidden: number;
  readonly epochs: number;
  readonly caution: number;
  readonly afresh?: true;
  readonly further?: true;
}

const TARGET = 'native';

const program = new Command('npm run networks --');
const command = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument('<library>', 'the folder of games')
    .argument('[game...]', 'default: all in the library');
const fitting = (name: string, description: string): Command =>
  command(name, description)
    .option('--most <samples>', "of each game's latest files", Number, Number.POSITIVE_INFINITY)
    .option('--hidden <neurons>', '', Number, 64)
    .option('--epochs <count>', '', Number, 2);

const gamesOf = (library: string, named: string[]): string[] => (named.length > 0 ? named : readdirSync(library));

async function openSource(library: string, name: string, most: number): Promise<Source> {
  const pupil = await openPupil(name, TARGET);
  return { ...pupil, ...samplesOf(library, pupil, most) };
}

function report({ name, training }: Source, losses: readonly (number | undefined)[]): void {
  console.log(
    `${name}: ${countSamples(training)} samples, held-out loss ${losses.map((loss) => loss?.toFixed(5)).join(' to ')}`,
  );
}

command('play', 'add self-play to the library')
  .option('--positions <count>', 'for each game', Number, 100_000)
  .option('--nodes <count>', 'for each move', Number, 100)
  .option(
    '--scale <score>',
    'a game ends at a lead of four times this; less suits games that weak players draw',
    Number,
  )
  .action(async (library: string, games: string[], practice: Practice) => {
    for (const game of gamesOf(library, games)) practise(library, await openPupil(game, TARGET), practice);
  });

fitting('general', 'fit the general weights to all the games together')
  .option('--afresh', 'not from the present ones, as another hidden size needs')
  .action(async (library: string, games: string[], { most, afresh, ...flags }: FitFlags) => {
    const sources: Source[] = [];
    for (const game of gamesOf(library, games)) sources.push(await openSource(library, game, most));
    const start = afresh ? undefined : shippedGeneral();
    const hidden = start?.hidden ?? flags.hidden;
    const { general, losses } = await fitGeneral(sources, { ...flags, hidden, target: TARGET, start });
    writeFileSync(GENERAL_FILE, writeGeneral(general));
    for (const [n, source] of sources.entries()) report(source, [losses[n]]);
  });

fitting('special', "fit each game's own network")
  .option('--caution <factor>', 'how hard it holds to its start: 20 suits under a million samples', Number, 3)
  .option('--further', 'from its present one, and not from a derived one')
  .action(async (library: string, games: string[], flags: FitFlags) => {
    for (const game of gamesOf(library, games)) {
      const source = await openSource(library, game, flags.most);
      const file = new URL(`${game}.network`, GENERAL_FILE);
      const start = flags.further ? readFileSync(file) : deriveNetwork(source.rules);
      const { network, losses } = await fitSpecial(source, start, { ...flags, target: TARGET });
      writeFileSync(file, network);
      report(source, losses);
    }
  });

await program.parseAsync();
