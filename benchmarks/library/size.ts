// `npm run bench:size`: the size of each game's bundled library, and the time to load it and start a game.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleGame, gzippedSize } from './bundle.ts';

const RUNS = 9;
const LOADER = `const started = performance.now();
const { Game } = await import('./game.mjs');
new Game();
console.log(performance.now() - started);`;

const folder = mkdtempSync(join(tmpdir(), 'plyforge-size-'));
try {
  writeFileSync(join(folder, 'load.mjs'), LOADER);
  console.log(`| Game | Minified and gzipped | Import and \`new Game()\`, median of ${RUNS} |\n|---|---|---|`);
  for (const game of ['chess', 'shogi', 'xiangqi']) {
    const script = await bundleGame(game);
    writeFileSync(join(folder, 'game.mjs'), script);
    const times = Array.from({ length: RUNS }, () =>
      Number(execFileSync(process.execPath, [join(folder, 'load.mjs')])),
    );
    const median = times.sort((a, b) => a - b)[RUNS >> 1];
    console.log(`| ${game} | ${(gzippedSize(script) / 1000).toFixed(1)} KB | ${median.toFixed(1)} ms |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
