// The comparisons of `npm run bench`: each kernel against its alternatives and its handwritten baseline,
// as WebAssembly and as JavaScript.

import type { Kernels, SorterName } from '@plyforge/contract';
import { loadRules } from '@plyforge/games';
import { type Comparison, type Contender, FEW_ROUNDS, type Kind, nameOn } from '../harness/comparison.ts';
import { perftInput } from '../perft/index.ts';
import { recordSearch } from '../recording/index.ts';
import { thinOut } from '../recording/thin-out.ts';
import { batchesByLength, batchesByPicks } from './batches.ts';
import { piecesOnly } from './pieces-only.ts';

export const GAMES: readonly string[] = ['chess', 'shogi', 'xiangqi'];

export const FULL_SORTS: readonly SorterName[] = [
  'vector',
  'network',
  'quicksort',
  'shell',
  'insertion',
  'lazy-heap',
  'growing-heap',
];
export const SCALAR_SORTS: readonly string[] = [
  'looped quicksort',
  'looped Shell',
  'looped insertion',
  'looped lazy heap',
  'looped growing heap',
];
export const LOOPED_SORTS: readonly string[] = ['looped rank sort', ...SCALAR_SORTS];
export const PICKERS: readonly SorterName[] = ['scan', 'vector', 'network', 'lazy-heap'];
export const SCALAR_PICKERS: readonly string[] = ['looped lazy heap', 'looped selection'];
export const LOOPED_PICKERS: readonly string[] = ['looped scan', 'looped rank sort', ...SCALAR_PICKERS];

/** The sorters of the captures and evasions, and of the quiet moves. */
export const STAGINGS: readonly (readonly [SorterName, SorterName])[] = [
  ['insertion', 'scan'],
  ['insertion', 'vector'],
  ['vector', 'scan'],
];

export const HANDWRITTEN_SEARCHES: readonly string[] = ['handwritten scan', 'handwritten heap'];
export const WITH_EFFECTS = 'with effects kept';

const here = (file: string): URL => new URL(file, import.meta.url);

/** The goals are for WebAssembly, which is soon warm. */
const ON_TARGET = { wasm: { warmUpSeconds: 0.25 }, js: { rounds: FEW_ROUNDS, turns: 4 } };

function on(target: keyof typeof ON_TARGET, contenders: readonly Contender[]): Contender[] {
  return contenders.map((contender) => ({
    ...contender,
    name: nameOn(target, contender.name),
    target,
    atMost: { ...contender.atMost, ...ON_TARGET[target] },
  }));
}

const onBothTargets = (contenders: readonly Contender[]): Contender[] => [
  ...on('wasm', contenders),
  ...on('js', contenders),
];

/** No goal is judged by it. */
const minor = (contender: Contender): Contender => ({ ...contender, atMost: { rounds: 5, turns: 6 } });

/** The baselines are bound to a game too, so that they go through the same bundler and compiler as its core. */
function lowered(game: string, file: string, name: string, kind: Kind, variant = name): Contender {
  return { name, kind, module: here(file), lowered: here(`lowered/${file}`), variant, game };
}

/** Short turns, so that the contenders meet the same noise. */
const TIMING = { rounds: 10, warmUpSeconds: 0.04, seconds: 0.04, turns: 12, timer: 'clock' } as const;
const PERFT_TIMING = { rounds: 7, warmUpSeconds: 0.1, seconds: 0, turns: 3, timer: 'clock' } as const;

/** The fastest of each kind, and the baselines. */
const LEADING_SORTERS = ['vector', 'scan', 'looped rank sort', 'looped scan', 'looped insertion', 'looped lazy heap'];

function sorters(game: string, generated: readonly string[], looped: readonly string[]): Contender[] {
  const all = [
    ...generated.map((name) => lowered(game, 'sorting.ts', name, 'generated')),
    ...looped.map((name) => lowered(game, 'sorting.ts', name, 'handwritten')),
  ];
  return onBothTargets(all.map((sorter) => (LEADING_SORTERS.includes(sorter.name) ? sorter : minor(sorter))));
}

const sorting = (game: string): Comparison => ({
  id: `sorters/${game}`,
  title: `Sorting whole move lists, ${game}`,
  unit: 'lists',
  contenders: sorters(game, FULL_SORTS, LOOPED_SORTS),
  baseline: nameOn('wasm', 'looped insertion'),
  input: async (isSmoke) => batchesByLength((await recordSearch(game, isSmoke)).lists),
  timing: { ...TIMING, seconds: 0.02 },
});

const picking = (game: string): Comparison => ({
  id: `picks/${game}`,
  title: `Picking quiet moves until a cutoff, ${game}`,
  unit: 'lists',
  contenders: sorters(game, PICKERS, LOOPED_PICKERS),
  baseline: nameOn('wasm', 'looped lazy heap'),
  input: async (isSmoke) => batchesByPicks((await recordSearch(game, isSmoke)).lists),
  timing: { ...TIMING, seconds: 0.02 },
});

function searching(game: string): Comparison {
  const staged = ([short, quiets]: readonly [SorterName, SorterName]): Contender => ({
    ...{ name: `${short} and ${quiets}`, kind: 'generated', module: here('search.ts'), game },
    kernels: { captures: short, evasions: short, quiets },
  });
  // With such a network, only shogi's search keeps effects.
  const keepsEffects = game === 'shogi';
  const handwritten = (name: string, quiets: SorterName, picker: string): Contender => {
    const files = ['sorters.ts', picker, ...(keepsEffects ? ['effect-tables.ts'] : [])];
    const aliases = Object.fromEntries(files.map((file) => [`./${file}`, here(`../handwritten/in-core/${file}`)]));
    return { ...staged(['insertion', quiets]), name, kind: 'handwritten', aliases };
  };
  const [usual, ...others] = STAGINGS.map(staged);
  const withEffects = {
    ...usual,
    name: WITH_EFFECTS,
    // It orders its moves by them.
    answersDiffer: true as const,
    aliases: { './evaluation/index.ts': here('keeping-effects.ts') },
  };
  const [byScan, byHeap] = HANDWRITTEN_SEARCHES;
  const byHand = handwritten(byScan, 'scan', 'vector-kernels.ts');
  const contenders = [
    ...on('wasm', [usual, ...others.map(minor), ...(keepsEffects ? [] : [withEffects]), byHand]),
    // The heap can only win where there are no vectors.
    ...on('js', [usual, byHand, handwritten(byHeap, 'lazy-heap', 'heaps.ts')]),
  ];
  return {
    id: `search/${game}`,
    title: `The whole search, ${game}`,
    unit: 'nodes',
    contenders,
    baseline: nameOn('wasm', byScan),
    input: (isSmoke) => ({
      nodesPerPosition: isSmoke ? 100 : 2000,
      network: piecesOnly(loadRules(game)),
    }),
    timing: { ...TIMING, warmUpSeconds: 0.7, seconds: 0, turns: 12 },
  };
}

const searchedPositions = (game: string, count: number) => async (isSmoke: boolean) =>
  thinOut((await recordSearch(game, isSmoke)).fens, count);

const effects = (game: string): Comparison => ({
  id: `effects/${game}`,
  title: `Keeping effects up to date, ${game}`,
  unit: 'moves',
  contenders: onBothTargets([
    lowered(game, 'effects.ts', 'copied', 'generated'),
    ...['undone', 'recomputed'].map((method) => minor(lowered(game, 'effects.ts', method, 'generated'))),
    {
      ...lowered(game, 'effects.ts', 'copied, vector patterns', 'generated', 'copied'),
      kernels: { patterns: 'vector' },
    },
    { ...lowered(game, 'effects.ts', 'copied, masked rays', 'generated', 'copied'), kernels: { rays: 'masked' } },
    lowered(game, 'handwritten.ts', 'looped, copied', 'handwritten', 'copied'),
    minor(lowered(game, 'handwritten.ts', 'looped, undone', 'handwritten', 'undone')),
  ]),
  baseline: nameOn('wasm', 'looped, copied'),
  input: searchedPositions(game, 600),
  timing: { ...TIMING, warmUpSeconds: 0.4 },
});

const mate = (game: string): Comparison => ({
  id: `mate/${game}`,
  title: `Mate in one, ${game}`,
  unit: 'positions',
  contenders: onBothTargets([
    lowered(game, 'mate.ts', 'from effects', 'generated', 'byEffects'),
    lowered(game, 'mate.ts', 'one-ply search', 'handwritten', 'bySearch'),
  ]),
  baseline: nameOn('wasm', 'one-ply search'),
  input: searchedPositions(game, 1000),
  answersDiffer: true,
  timing: { ...TIMING, rounds: 5, warmUpSeconds: 0.5 },
});

function perft(game: string, name: string, kernels?: Partial<Kernels>): Contender {
  return { name, kind: 'generated', module: here('../perft/generated.ts'), game, kernels };
}

const moveGeneration = (game: string): Comparison => ({
  id: `movegen/${game}`,
  title: `Perft, generated against handwritten, ${game}`,
  unit: 'nodes',
  contenders: onBothTargets([
    perft(game, 'generated'),
    lowered(game, 'handwritten.ts', 'handwritten', 'handwritten', 'perft'),
  ]),
  baseline: nameOn('wasm', 'handwritten'),
  input: perftInput(game),
  timing: PERFT_TIMING,
});

const BITS: Comparison = {
  id: 'bits',
  title: 'Bit scan and count',
  unit: 'words',
  contenders: onBothTargets(
    (['clz32', 'table'] as const).map((bitScan) => ({
      ...lowered('chess', 'bits.ts', bitScan, 'generated'),
      kernels: { bitScan },
    })),
  ),
  baseline: nameOn('wasm', 'clz32'),
  timing: { ...TIMING, rounds: 5 },
};

const LEAPS: Comparison = {
  id: 'leaps',
  title: 'Xiangqi perft under each kernel for blockable leaps',
  unit: 'nodes',
  contenders: onBothTargets(
    (['mailbox', 'folded'] as const).map((blockableLeaps) => perft('xiangqi', blockableLeaps, { blockableLeaps })),
  ),
  baseline: nameOn('wasm', 'mailbox'),
  input: perftInput('xiangqi'),
  timing: { ...PERFT_TIMING, rounds: 5 },
};

export const KERNEL_COMPARISONS: readonly Comparison[] = [
  ...[sorting, picking, searching, effects, mate, moveGeneration].flatMap((comparison) => GAMES.map(comparison)),
  BITS,
  LEAPS,
];
