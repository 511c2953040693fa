// `plyforge games`: lists the games that ship.

import type { Command } from 'commander';
import { command } from '../command.ts';

export const games: Command = command('games', 'list the games that ship', ['plyforge games'])
  .option('--json', 'print [{name, files, ranks, description}]')
  .action(async ({ json }: { json?: boolean }) => {
    const { shippedGames } = await import('@plyforge/games');
    const list = shippedGames();
    if (json) return console.log(JSON.stringify(list));
    const width = Math.max(...list.map(({ name }) => name.length));
    for (const { name, files, ranks, description } of list) {
      console.log(`${name.padEnd(width)}  ${`${files}x${ranks}`.padEnd(5)}  ${description}`);
    }
  });
