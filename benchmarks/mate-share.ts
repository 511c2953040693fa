// `npm run bench:mates`: the share of the mates in one that the fast test finds. Nothing is timed.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { loadCore } from '@plyforge/package-generator';
import { Command } from 'commander';
import { GAMES } from './kernels/index.ts';
import { countMates, type MateCount, randomGamePositions } from './mates/count.ts';
import { markdownTable } from './report/table.ts';

const RANDOM_POSITIONS = 200_000;

async function countGame(game: string, files: readonly string[]): Promise<[source: string, MateCount][]> {
  const core = await loadCore(game);
  if (files.length === 0)
    return [[`${game}, random games`, countMates(core, randomGamePositions(core, RANDOM_POSITIONS))]];
  return files.map((file) => {
    const fens = readFileSync(file, 'utf8')
      .split('\n')
      .filter((line) => line.trim() !== '');
    return [
      `${game}, ${basename(file)}`,
      countMates(
        core,
        fens.map((fen) => core.parseFen(fen.trim())),
      ),
    ];
  });
}

async function report(game: string | undefined, files: readonly string[]): Promise<void> {
  const counts: [string, MateCount][] = [];
  for (const name of game ? [game] : GAMES) counts.push(...(await countGame(name, files)));
  const rows = counts.map(([source, { positions, mates, found, faults }]) => [
    source,
    ...[positions, mates, found].map((count) => count.toLocaleString('en')),
    mates > 0 ? `${((100 * found) / mates).toFixed(1)}%` : '',
    String(faults.length),
  ]);
  console.log(markdownTable(['source', 'positions', 'with a mate in one', 'found', 'share', 'wrong'], rows));
  const [fault] = counts.flatMap(([, { faults }]) => faults);
  if (fault) throw new Error(`the fast test is wrong in ${fault}`);
}

const program = new Command('npm run bench:mates --')
  .description('Checks mateInOne against playing every move, and reports the share of mates that it finds.')
  .argument('[game]', 'by default chess, shogi and xiangqi')
  .argument('[files...]', 'with one FEN or SFEN on each line; by default seeded random games')
  .addHelpText('after', '\nExample:\n  npm run bench:mates -- shogi problems.sfen')
  .action(report);
await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
