// Perft on ffish, which is Fairy-Stockfish as WebAssembly. The last ply is counted inside it.

import { createRequire } from 'node:module';
import type { Board, FairyStockfish } from 'ffish';
import type { Workload } from '../harness/comparison.ts';
import { libraryWorkloads } from './core-workloads.ts';
import type { PerftCases } from './positions.ts';

function perft(board: Board, depth: number): number {
  if (depth === 1) return board.numberLegalMoves();
  let nodes = 0;
  for (const move of board.legalMoves().split(' ').filter(Boolean)) {
    board.push(move);
    nodes += perft(board, depth - 1);
    board.pop();
  }
  return nodes;
}

export async function prepare(cases: PerftCases): Promise<Workload[]> {
  // Where there is a `fetch`, ffish tries to load its WebAssembly through it, and fails.
  Object.assign(globalThis, { fetch: undefined });
  const ffish: FairyStockfish = createRequire(import.meta.url)('ffish');
  await new Promise((ready) => Object.assign(ffish, { onRuntimeInitialized: ready }));
  const [[game, own]] = Object.entries(cases);
  return libraryWorkloads({ parseFen: (fen = ffish.startingFen(game)) => new ffish.Board(game, fen), perft }, own);
}
