// `plyforge train`: learns an evaluation by self-play.

import { join } from 'node:path';
import type { Target } from '@plyforge/machine/targets';
import type { Training } from '@plyforge/trainer';
import type { Command } from 'commander';
import { command, gameArgument, positiveNumber, targetOption, wholeNumber } from '../command.ts';
import { queueOf, queueOption } from '../queue-option.ts';

interface Options {
  readonly minutes: number;
  readonly out?: string;
  readonly threads?: number;
  readonly nodes?: number;
  readonly hidden?: number;
  readonly network?: string;
  readonly target?: Target;
  readonly json?: boolean;
}

export const train: Command = command('train', 'learn an evaluation by self-play; run it again to go on', [
  'plyforge train judkins --minutes 10',
  'plyforge train my.yaml --minutes 60 --threads 4 --out training',
])
  .addArgument(gameArgument())
  .option('--minutes <n>', 'how long this run takes', positiveNumber, 10)
  .option('--out <folder>', 'the training folder (default: the one whose network the other commands use)')
  .option('--threads <n>', 'how many games are played at once (default: one on each core)', wholeNumber(1, 1024))
  .option('--nodes <n>', 'nodes for each move, in self-play and matches (default: 60)', wholeNumber(1, 10_000_000))
  .option('--hidden <n>', 'neurons for each side, a multiple of 8 (default: 64)', wholeNumber(8, 1024))
  .option('--network <file>', 'start from this network, or from "none" (default: the shipped or derived one)')
  .addOption(targetOption())
  .addOption(queueOption())
  .option('--json', 'print {folder, network, elo, generations: [...]}')
  .action(async (game: string, { out, json, ...options }: Options, self: Command) => {
    const queue = queueOf(self);
    const [{ loadRules }, trainer] = await Promise.all([import('@plyforge/games'), import('@plyforge/trainer')]);
    const view = new trainer.TrainingView(options.minutes);
    const training = await trainer
      .train(loadRules(game), {
        ...options,
        folder: out,
        queue: queue && { ...queue, game },
        onStart: (folder, history) => view.start(folder, history),
        onProgress: (progress) => view.progress(progress),
        onGeneration: (generation, number) => view.generation(generation, number),
      })
      .finally(() => view.close());
    console.log(json ? JSON.stringify({ ...training, network: training.network ?? null }) : summary(training, !out));
  });

function summary({ folder, network, elo }: Training, isDefaultFolder: boolean): string {
  const plots = `Plots: ${join(folder, 'loss.svg')} and elo.svg`;
  if (!network) return `No network has won its match yet. Run the command again to go on.\n${plots}`;
  return [
    `Network: ${network}`,
    `Its matches add up to ${elo} Elo over the evaluation that training started from.`,
    isDefaultFolder ? 'The other commands now use it for this game.' : 'Give it to the other commands with --network.',
    plots,
  ].join('\n');
}
