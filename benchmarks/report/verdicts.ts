// Judges the project's speed goals, and common claims about kernels, by the results.

import type { Result } from '../harness/results.ts';
import { ALL_LISTS, FIRST_PICK, LONG_LISTS, LONG_LISTS_AS_SEARCHED, THREE_PICKS } from '../kernels/batches.ts';
import { GAMES, LOOPED_SORTS, SORTERS } from '../kernels/index.ts';
import { answer, type Question } from './findings.ts';
import { sideOf } from './statistics.ts';
import { formatRatio, markdownTable } from './table.ts';

/** Says that a ratio is at least `threshold`, in each of some cases. */
interface Statement {
  readonly text: string;
  readonly threshold: number;
  readonly cases: Readonly<Record<string, Question>>;
}

function inGames(
  games: readonly string[],
  group: string,
  ours: readonly string[],
  theirs: readonly string[],
  workload?: string,
): Statement['cases'] {
  return Object.fromEntries(games.map((game) => [game, { id: `${group}/${game}`, ours, theirs, workload }]));
}

const HANDWRITTEN_SORTS = [...LOOPED_SORTS, 'looped lazy heap', 'looped growing heap'];
const FULL_SORTS = ['network', 'insertion'];

const KERNEL_GOALS: readonly Statement[] = [
  {
    text: 'the best handwritten full sort',
    threshold: 1.5,
    cases: inGames(GAMES, 'sorters', SORTERS, HANDWRITTEN_SORTS, ALL_LISTS),
  },
  {
    text: 'the looped heap, over 60 moves, picked as in the search',
    threshold: 1.2,
    cases: inGames(GAMES, 'picks', ['lazy-heap'], ['looped lazy heap'], LONG_LISTS_AS_SEARCHED),
  },
  {
    text: 'the looped heap, over 60 moves, emptied',
    threshold: 1.2,
    cases: inGames(GAMES, 'sorters', ['lazy-heap'], ['looped lazy heap'], LONG_LISTS),
  },
  {
    text: 'looped effect updates',
    threshold: 1.3,
    cases: inGames(GAMES, 'effects', ['incremental'], ['looped incremental']),
  },
  { text: 'handwritten perft', threshold: 1.3, cases: inGames(GAMES, 'movegen', ['generated'], ['handwritten']) },
  {
    text: 'a one-ply search for mate',
    threshold: 5,
    cases: inGames(['shogi'], 'mate', ['from kept effects'], ['one-ply search']),
  },
];

const againstFairy = (...games: string[]): Statement['cases'] =>
  inGames(games, 'perft', ['Plyforge'], ['Fairy-Stockfish']);

const PERFT_GOALS: readonly Statement[] = [
  { text: 'Fairy-Stockfish', threshold: 5, cases: againstFairy('chess', 'shogi') },
  {
    text: 'Fairy-Stockfish',
    threshold: 4,
    cases: againstFairy('xiangqi', 'capablanca', 'crazyhouse', 'grand', 'minishogi'),
  },
  {
    text: 'the JavaScript library',
    threshold: 8,
    cases: inGames(GAMES, 'perft', ['Plyforge'], ['chessops', 'shogiops', 'ffish']),
  },
  {
    text: 'its own chess',
    threshold: 0.5,
    cases: { '16×16': { id: 'perft/16x16', ours: ['16×16'], theirs: ['chess'] } },
  },
];

const CLAIMS: readonly Statement[] = [
  {
    text: 'Shell sort beats quicksort on move lists',
    threshold: 1,
    cases: inGames(GAMES, 'sorters', ['shell', 'looped Shell'], ['quicksort', 'looped quicksort'], ALL_LISTS),
  },
  {
    text: 'A lazy heap beats any full sort, cut off after 1 pick',
    threshold: 1,
    cases: inGames(GAMES, 'picks', ['lazy-heap'], FULL_SORTS, FIRST_PICK),
  },
  {
    text: 'A lazy heap beats any full sort, cut off after 3 picks',
    threshold: 1,
    cases: inGames(GAMES, 'picks', ['lazy-heap'], FULL_SORTS, THREE_PICKS),
  },
  {
    text: 'Bit tables are twice as fast as `clz32` and arithmetic',
    threshold: 2,
    cases: Object.fromEntries(
      ['lowest bit', 'highest bit', 'count'].map((workload) => [
        workload,
        { id: 'bits', ours: ['table'], theirs: ['clz32'], workload },
      ]),
    ),
  },
  {
    text: 'Folded tables beat the mailbox test',
    threshold: 1,
    cases: { xiangqi: { id: 'leaps', ours: ['folded'], theirs: ['mailbox'] } },
  },
];

/** `words` are for an interval below the threshold, around it and above it. */
function judge(
  results: readonly Result[],
  statements: readonly Statement[],
  head: readonly string[],
  words: readonly string[],
): string {
  const rows = statements.flatMap(({ text, threshold, cases }) =>
    Object.entries(cases)
      .flatMap(([name, question]) => {
        const found = answer(results, question);
        return found ? [[name, formatRatio(found), `${threshold}×`, words[1 + sideOf(found, threshold)]]] : [];
      })
      .map((cells, at) => [at === 0 ? text : '', ...cells]),
  );
  return rows.length > 0 ? markdownTable(head, rows) : '';
}

const GOAL_WORDS = ['missed', 'within the margin', 'met'];

export function kernelGoals(results: readonly Result[]): string {
  return judge(results, KERNEL_GOALS, ['generated code, against', 'game', 'measured', 'goal', 'verdict'], GOAL_WORDS);
}

export function perftGoals(results: readonly Result[]): string {
  return judge(results, PERFT_GOALS, ['Plyforge, against', 'game', 'measured', 'goal', 'verdict'], GOAL_WORDS);
}

export function claims(results: readonly Result[]): string {
  return judge(
    results,
    CLAIMS,
    ['claim', 'case', 'measured', 'needs', 'verdict'],
    ['refuted', 'not settled', 'confirmed'],
  );
}
