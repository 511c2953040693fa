// The comparisons of `npm run bench:perft`: Plyforge beside native engines and JavaScript libraries.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Comparison, Contender } from '../harness/comparison.ts';
import { LARGEST_GAME, PERFT_CASES, type PerftCases } from './positions.ts';

const here = (file: string): URL => new URL(file, import.meta.url);

const TIMING = { rounds: 8, warmUpSeconds: 0.2, seconds: 0.3, turns: 1, timer: 'clock' } as const;

/** The cases of some games. A smoke pass goes two plies deep. */
export function perftInput(...games: string[]): (isSmoke: boolean) => PerftCases {
  return (isSmoke) =>
    Object.fromEntries(
      games.map((game) => [game, PERFT_CASES[game].map((own) => (isSmoke ? { ...own, depth: 2 } : own))]),
    );
}

function native(name: string, program: string): Contender {
  // Debian's games folder is often not on the path.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const path = folders.flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)]).find(existsSync);
  return {
    name,
    kind: 'native',
    module: here('native.ts'),
    variant: path,
    missing: !path && `${program} is not installed`,
  };
}

const FAIRY_STOCKFISH = native('Fairy-Stockfish', 'fairy-stockfish');

const library = (name: string): Contender => ({ name, kind: 'peer', module: here(`${name}.ts`) });
const published = (game: string): Contender => ({
  name: 'Plyforge',
  kind: 'generated',
  module: here('published.ts'),
  variant: game,
});
const generated = (game: string, name = 'Plyforge'): Contender => ({
  name,
  kind: 'generated',
  module: here('generated.ts'),
  game,
});

function againstPeers(game: string, plyforge: Contender, ...others: Contender[]): Comparison {
  return {
    id: `perft/${game}`,
    title: `Perft, ${game}`,
    unit: 'nodes',
    contenders: [plyforge, FAIRY_STOCKFISH, ...others],
    baseline: FAIRY_STOCKFISH.name,
    input: perftInput(game),
    timing: TIMING,
  };
}

export const PERFT_COMPARISONS: readonly Comparison[] = [
  againstPeers('chess', published('chess'), native('Stockfish', 'stockfish'), library('chessops')),
  againstPeers('shogi', published('shogi'), library('shogiops')),
  againstPeers('xiangqi', published('xiangqi'), library('ffish')),
  ...['capablanca', 'crazyhouse', 'grand', 'minishogi'].map((game) => againstPeers(game, generated(game))),
  {
    id: 'perft/16x16',
    title: 'Perft, the largest board against chess',
    unit: 'nodes',
    contenders: [generated(LARGEST_GAME, '16×16'), generated('chess', 'chess')],
    baseline: 'chess',
    input: (isSmoke) => {
      const cases = perftInput(LARGEST_GAME, 'chess')(isSmoke);
      return { ...cases, chess: cases.chess.slice(0, 1) };
    },
    answersDiffer: true,
    timing: { ...TIMING, warmUpSeconds: 0.5, turns: 3 },
  },
];
