// The comparisons of `npm run bench`: each kernel against its alternatives and its handwritten baseline.

import type { Kernels, SorterName } from '@plyforge/contract';
import type { Comparison, Contender, Kind } from '../harness/comparison.ts';
import { perftInput } from '../perft/index.ts';
import { recordSearch, thinOut } from '../recording/index.ts';
import { batchesByLength, batchesByPicks } from './batches.ts';
import type { SorterLabel } from './sorting.ts';

export const GAMES: readonly string[] = ['chess', 'shogi', 'xiangqi'];
export const SORTERS: readonly SorterName[] = [
  'network',
  'insertion',
  'quicksort',
  'shell',
  'lazy-heap',
  'growing-heap',
];
export const LOOPED_SORTS: readonly SorterLabel[] = ['looped insertion', 'looped quicksort', 'looped Shell'];

const here = (file: string): URL => new URL(file, import.meta.url);

/** The baselines are bound to a game too, so that they go through the same bundler as its core. */
function bound(game: string, file: string, name: string, kind: Kind, variant = name): Contender {
  return { name, kind, module: here(file), variant, game };
}

function withKernels(game: string, file: string, name: string, kernels: Partial<Kernels>): Contender {
  return { name, kind: 'generated', module: here(file), game, kernels };
}

const SORTING_TIMING = { rounds: 4, warmUpSeconds: 0.1, seconds: 0.03, turns: 3 };

function sorters(game: string, generated: readonly SorterName[], looped: readonly SorterLabel[]): Contender[] {
  return [
    ...generated.map((name) => bound(game, 'sorting.ts', name, 'generated')),
    ...looped.map((name) => bound(game, 'sorting.ts', name, 'handwritten')),
    bound(game, 'sorting.ts', 'TypedArray sort', 'peer'),
  ];
}

const sorting = (game: string): Comparison => ({
  id: `sorters/${game}`,
  title: `Sorting whole move lists, ${game}`,
  unit: 'lists',
  contenders: sorters(game, SORTERS, [...LOOPED_SORTS, 'looped lazy heap', 'looped growing heap']),
  baseline: 'looped insertion',
  input: async (isSmoke) => batchesByLength((await recordSearch(game, isSmoke)).lists),
  timing: SORTING_TIMING,
});

const picking = (game: string): Comparison => ({
  id: `picks/${game}`,
  title: `Picking quiet moves until a cutoff, ${game}`,
  unit: 'lists',
  contenders: sorters(
    game,
    ['network', 'insertion', 'lazy-heap', 'growing-heap'],
    ['looped lazy heap', 'looped selection'],
  ),
  baseline: 'looped lazy heap',
  input: async (isSmoke) => batchesByPicks((await recordSearch(game, isSmoke)).lists),
  timing: SORTING_TIMING,
});

const searching = (game: string): Comparison => ({
  id: `search/${game}`,
  title: `The whole search under each sorter, ${game}`,
  unit: 'nodes',
  contenders: SORTERS.map((name) =>
    withKernels(game, 'search.ts', name, { captures: name, quiets: name, evasions: name }),
  ),
  baseline: 'insertion',
  input: (isSmoke) => (isSmoke ? 100 : 3000),
  timing: { rounds: 4, warmUpSeconds: 0.7, seconds: 0.3 },
});

const searchedPositions = (game: string, count: number) => async (isSmoke: boolean) =>
  thinOut((await recordSearch(game, isSmoke)).fens, count);

const effects = (game: string): Comparison => ({
  id: `effects/${game}`,
  title: `Keeping effects up to date, ${game}`,
  unit: 'moves',
  contenders: [
    bound(game, 'effects.ts', 'incremental', 'generated'),
    bound(game, 'effects.ts', 'recomputed', 'generated'),
    bound(game, 'handwritten-effects.ts', 'looped incremental', 'handwritten', game),
  ],
  baseline: 'looped incremental',
  input: searchedPositions(game, 200),
  timing: { warmUpSeconds: 0.3, seconds: 0.08 },
});

const mate = (game: string): Comparison => ({
  id: `mate/${game}`,
  title: `Mate in one, ${game}`,
  unit: 'positions',
  contenders: [
    bound(game, 'mate.ts', 'from kept effects', 'generated', 'effects'),
    bound(game, 'mate.ts', 'from effects computed first', 'generated', 'computed'),
    bound(game, 'mate.ts', 'one-ply search', 'handwritten', 'search'),
  ],
  baseline: 'one-ply search',
  input: searchedPositions(game, 1500),
  answersDiffer: true,
  timing: { seconds: 0.08 },
});

const PERFT_TIMING = { rounds: 5, warmUpSeconds: 0.4, seconds: 0.2 };

const moveGeneration = (game: string): Comparison => ({
  id: `movegen/${game}`,
  title: `Perft, generated against handwritten, ${game}`,
  unit: 'nodes',
  contenders: [
    bound(game, '../perft/generated.ts', 'generated', 'generated'),
    bound(game, 'handwritten-perft.ts', 'handwritten', 'handwritten', game),
  ],
  baseline: 'handwritten',
  input: perftInput(game),
  timing: { ...PERFT_TIMING, timer: 'clock' },
});

const BITS: Comparison = {
  id: 'bits',
  title: 'Bit scan and count',
  unit: 'words',
  contenders: (['clz32', 'table'] as const).map((bitScan) => withKernels('chess', 'bits.ts', bitScan, { bitScan })),
  baseline: 'clz32',
  timing: { warmUpSeconds: 0.05, seconds: 0.05 },
};

const LEAPS: Comparison = {
  id: 'leaps',
  title: 'Xiangqi perft under each kernel for blockable leaps',
  unit: 'nodes',
  contenders: (['mailbox', 'folded'] as const).map((blockableLeaps) =>
    withKernels('xiangqi', '../perft/generated.ts', blockableLeaps, { blockableLeaps }),
  ),
  baseline: 'mailbox',
  input: perftInput('xiangqi'),
  timing: { ...PERFT_TIMING, timer: 'clock' },
};

export const KERNEL_COMPARISONS: readonly Comparison[] = [
  ...[sorting, picking, searching, effects, mate, moveGeneration].flatMap((comparison) => GAMES.map(comparison)),
  BITS,
  LEAPS,
];
