// `plyforge bundle`: puts a game's engine into one file.

import type { BundleOptions } from '@plyforge/package-generator/publish';
import type { Command } from 'commander';
import { command, gameArgument, networkOption } from '../command.ts';

export const bundle: Command = command('bundle', 'make the engine one executable that needs no installed Node', [
  'plyforge bundle shogi --out plyforge-shogi',
  'plyforge bundle my.yaml --js --out my-engine.js',
])
  .addArgument(gameArgument())
  .requiredOption('--out <file>', 'the file to write; only an earlier bundle is replaced')
  .option('--js', 'write one script for Node instead')
  .addOption(networkOption())
  .action(async (game: string, options: BundleOptions) => {
    const { bundleEngine } = await import('@plyforge/package-generator/publish');
    // A listener runs only between tasks, so Ctrl-C cannot strand the half-made executable.
    process.once('SIGINT', () => process.exit(130));
    console.log(`Wrote ${await bundleEngine(game, options)}`);
  });
