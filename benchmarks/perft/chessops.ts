// Perft by chessops's own function, which counts the last ply without making it.

import { Chess } from 'chessops/chess';
import { perft } from 'chessops/debug';
import { INITIAL_FEN, parseFen } from 'chessops/fen';
import type { Workload } from '../harness/comparison.ts';
import { libraryWorkloads } from './core-workloads.ts';
import type { PerftCases } from './positions.ts';

export function prepare(cases: PerftCases): Workload[] {
  const read = (fen = INITIAL_FEN): Chess => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
  return libraryWorkloads<Chess>({ parseFen: read, perft }, cases.chess);
}
