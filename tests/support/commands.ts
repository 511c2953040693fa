// The built commands, as argument lists.

import { fileURLToPath } from 'node:url';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const PLYFORGE = [process.execPath, fromRoot('tools/cli/bin/plyforge.js')];

export const binaryOf = (game: string) => [process.execPath, fromRoot(`packages/${game}/bin/plyforge-${game}.js`)];

/** As one line, for `--engine` and for GUIs. */
export const commandLine = (words: readonly string[]) =>
  words.map((word) => (/[\s"']/.test(word) ? `"${word}"` : word)).join(' ');
