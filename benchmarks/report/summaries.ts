// The parts of the manual that are drawn from several comparisons, by the names of their markers.

import type { Result } from '../harness/results.ts';
import { MIDDLING_LISTS, SHORT_LISTS } from '../kernels/batches.ts';
import { GAMES, SORTERS } from '../kernels/index.ts';
import { answer, rank, type Standing } from './findings.ts';
import { geometricMean, ratio, sideOf } from './statistics.ts';
import { formatRate, formatRatio, markdownTable } from './table.ts';
import { claims, kernelGoals, perftGoals } from './verdicts.ts';

export const SUMMARIES: ReadonlyMap<string, (results: readonly Result[]) => string> = new Map([
  ['machine', machines],
  ['perft-summary', perftSummary],
  ['perft-goals', perftGoals],
  ['kernel-goals', kernelGoals],
  ['claims', claims],
  ['advice', advice],
]);

function machines(results: readonly Result[]): string {
  const runs = [...new Set(results.map(({ machine }) => machine))].map((machine) => {
    const own = results.filter((result) => result.machine === machine);
    const dates = [...new Set(own.map(({ date }) => date))].sort().join(', ');
    const which = own.length < results.length ? ` (${own.map(({ id }) => `\`${id}\``).join(', ')})` : '';
    return `Measured on ${dates}: ${machine}${which}.`;
  });
  return runs.join('\n');
}

/** The three published games, each as the geometric mean over its positions. */
function perftSummary(results: readonly Result[]): string {
  const rows = GAMES.flatMap((game) => {
    const id = `perft/${game}`;
    const result = results.find((each) => each.id === id);
    const [own] = rank(result, ['Plyforge']);
    if (!result || !own) return [];
    const against = (peer: string): string => {
      const found = answer(results, { id, ours: ['Plyforge'], theirs: [peer] });
      return found ? formatRatio(found) : '';
    };
    const libraries = result.entries
      .filter(({ kind }) => kind === 'peer')
      .map(({ name }) => `${against(name)} (${name})`);
    return [
      [
        game,
        formatRate(geometricMean(own.rounds)),
        against('Fairy-Stockfish'),
        against('Stockfish'),
        libraries.join(', '),
      ],
    ];
  });
  const head = ['perft', 'nodes a second', 'against Fairy-Stockfish', 'against Stockfish', 'against JavaScript'];
  return rows.length > 0 ? markdownTable(head, rows) : '';
}

/** The fastest kernel for each job, and any that the margins cannot tell from it. */
function advice(results: readonly Result[]): string {
  const best = (id: string, names: readonly string[], workload?: string): string =>
    leaders(
      rank(
        results.find((result) => result.id === id),
        names,
        workload,
      ),
    );
  const byGame = (job: string, group: string, workload?: string): string[] => [
    job,
    ...GAMES.map((game) => best(`${group}/${game}`, SORTERS, workload)),
  ];
  const rows = [
    byGame('every stage of the whole search', 'search'),
    byGame(`sorting ${SHORT_LISTS}, such as captures and evasions`, 'sorters', SHORT_LISTS),
    byGame(`sorting ${MIDDLING_LISTS}`, 'sorters', MIDDLING_LISTS),
    byGame('picking quiet moves as the search does', 'picks', 'as searched'),
    ['`bitScan`', ...GAMES.map(() => best('bits', ['clz32', 'table']))],
    ['`blockableLeaps`', ...GAMES.map((game) => (game === 'xiangqi' ? best('leaps', ['mailbox', 'folded']) : ''))],
  ].filter(([, ...cells]) => cells.some(Boolean));
  return rows.length > 0 ? markdownTable(['job', ...GAMES], rows) : '';
}

function leaders([first, ...others]: readonly Standing[]): string {
  if (!first) return '';
  const level = others.filter(({ rounds }) => sideOf(ratio(first.rounds, rounds), 1) === 0);
  return `\`${first.name}\`${level.length > 0 ? ` (or ${level.map(({ name }) => `\`${name}\``).join(', ')})` : ''}`;
}
