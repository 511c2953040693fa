// The rules library and the record readers against their peers, each through its public API.

import type { Comparison, Contender } from '../harness/comparison.ts';
import { MISSING_DATA, realKif, realPgn } from './real-games.ts';

function contenders(file: string, peers: string[], missing: string | false = false): Contender[] {
  const module = new URL(file, import.meta.url);
  return ['Plyforge', ...peers].map((name, index) => ({
    name,
    kind: index ? 'peer' : 'generated',
    module,
    variant: name,
    missing,
  }));
}

const timing = { rounds: 3, warmUpSeconds: 0.6, seconds: 0.5 };

export const LIBRARY_COMPARISONS: readonly Comparison[] = [
  {
    id: 'library/pgn',
    title: 'Read and replay real PGN',
    unit: 'moves',
    contenders: contenders('pgn.ts', ['chess.js', 'chessops'], MISSING_DATA),
    baseline: 'chess.js',
    // A sample from all through the files, so that the slowest contender can finish a few runs.
    input: (isSmoke) => realPgn().filter((_, index) => index % (isSmoke ? 200 : 12) === 0),
    timing,
  },
  {
    id: 'library/kif',
    title: 'Read and replay real KIF',
    unit: 'moves',
    contenders: contenders('kif.ts', ['tsshogi'], MISSING_DATA),
    baseline: 'tsshogi',
    input: realKif,
    timing,
  },
  {
    id: 'library/playouts-chess',
    title: 'Random playouts of chess',
    unit: 'moves',
    contenders: contenders('chess-playouts.ts', ['chess.js']),
    baseline: 'chess.js',
    timing,
  },
  {
    id: 'library/playouts-shogi',
    title: 'Random playouts of shogi',
    unit: 'moves',
    contenders: contenders('shogi-playouts.ts', ['shogiops']),
    baseline: 'shogiops',
    timing,
  },
];
