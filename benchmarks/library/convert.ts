// `npm run bench:convert [megabytes]`: the time and peak memory of `plyforge convert`, from PGN to PGN,
// on real games repeated to a tenth of the size and to all of it.

import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MISSING_DATA, realPgn } from './real-games.ts';

const BIN = fileURLToPath(new URL('../../tools/cli/bin/plyforge.js', import.meta.url));
const REPORT_MEMORY = `process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

if (MISSING_DATA) throw new Error(MISSING_DATA);
const megabytes = Number(process.argv[2] ?? 500);
const games = realPgn().join('\n');
const folder = mkdtempSync(join(tmpdir(), 'plyforge-convert-'));
const [file, hook] = [join(folder, 'games.pgn'), join(folder, 'memory.cjs')];
try {
  writeFileSync(hook, REPORT_MEMORY);
  writeFileSync(file, '');
  console.log('| PGN | Time | Speed | Peak resident memory |\n|---|---|---|---|');
  for (const wanted of [megabytes / 10, megabytes]) {
    while (statSync(file).size < wanted * 1e6) appendFileSync(file, games);
    const started = performance.now();
    const { status, output } = spawnSync(process.execPath, ['--require', hook, BIN, 'convert', file, '--to', 'pgn'], {
      stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
    });
    if (status !== 0) throw new Error(`convert exited with ${status}`);
    const [size, seconds] = [statSync(file).size / 1e6, (performance.now() - started) / 1000];
    const memory = (Number(output[3]) * 1024) / 1e6;
    console.log(
      `| ${size.toFixed(0)} MB | ${seconds.toFixed(1)} s | ${(size / seconds).toFixed(1)} MB/s | ${memory.toFixed(0)} MB |`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
