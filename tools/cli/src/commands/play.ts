// `plyforge play`: opens a board in the browser.

import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { command, gameArgument, networkOption, wholeNumber } from '../command.ts';

interface Options {
  readonly port?: number;
  readonly open: boolean;
  readonly out?: string;
  readonly network?: string;
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export const play: Command = command('play', 'open a board in the browser; a spec file is regenerated on save', [
  'plyforge play shogi',
  'plyforge play my.yaml --port 8000',
  'plyforge play xiangqi --out site',
])
  .addArgument(gameArgument())
  .option('--port <number>', 'serve on this port of 127.0.0.1 (default: any that is free)', wholeNumber(1, 65_535))
  .option('--no-open', 'only print the address')
  .option('--out <dir>', 'write the page as a static site, and serve nothing')
  .addOption(networkOption())
  .action(async (game: string, options: Options) => {
    const { servePlayground, writePlayground } = await import('@plyforge/playground');
    if (options.out !== undefined) {
      for (const path of await writePlayground(game, options.out, options)) console.error(`kept your edits to ${path}`);
      return console.log(`Wrote the site to ${options.out}`);
    }
    const { url } = await servePlayground(game, { ...options, log: console.error });
    console.log(url);
    console.error('Press Ctrl-C to stop.');
    if (!options.open || !process.stdout.isTTY) return;
    spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
      .on('error', () => console.error('Open that address in a browser.'))
      .unref();
  });
