// Whether memory stays level over many games.

import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { bindSource } from '@plyforge/package-generator';
import { loadShipped, type Measure } from './measure.ts';

const GAMES = 1000;

export const MEMORY: Measure = {
  id: 'memory/shogi',
  title: 'Resident memory with a `Hash` of 16 MB, over 1,000 quick games of shogi',
  games: ['shogi'],
  async run() {
    const { files } = await loadShipped('shogi');
    // Bundled, so that no TypeScript loader counts towards the memory.
    const script = await bindSource('shogi', new URL('many-games.ts', import.meta.url));
    const modules = [files.library, files.engine].map((file) => pathToFileURL(file).href);
    const { stdout } = await promisify(execFile)(process.execPath, [script, ...modules, String(GAMES)]);
    const sizes = stdout.trim().split('\n').map(Number);
    return `${sizes[0]} MB after 100 games, ${sizes.at(-1)} MB at the end, at most ${Math.max(...sizes)} MB`;
  },
};
