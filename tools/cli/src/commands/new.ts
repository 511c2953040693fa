// `plyforge new`: starts the spec of a new game.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { command } from '../command.ts';

interface Options {
  readonly from: string;
  readonly out?: string;
}

export const newGame: Command = command('new', 'start a commented spec for a game of your own', [
  'plyforge new my-game --from shogi',
])
  .argument('<name>', "the game's name")
  .option('--from <game>', 'the game to extend', 'chess')
  .option('--out <file>', 'the file to write (default: <name>.yaml)')
  .action(async (given: string, { from, out }: Options) => {
    const name = given.replace(/\.ya?ml$/i, '');
    if (!/^[^\p{Cc}\p{Zl}\p{Zp}]{1,200}$/u.test(name)) throw new Error('a name is one line of 1 to 200 characters');
    if (out === undefined && /[/\\:*?"<>|]/.test(name)) {
      throw new Error(`"${name}" cannot be the name of a file; choose a plainer name, or give the file with --out`);
    }
    const file = out ?? (name === given ? `${name}.yaml` : given);
    const { newSpec } = await import('@plyforge/games');
    const text = newSpec(name, from, file);

    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(file, text, { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      throw new Error(`${file} exists already; choose another name, or remove it`);
    }
    console.log(`wrote ${file}`);
  });
