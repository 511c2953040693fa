// Perft on a handwritten move generator.

import { HANDWRITTEN, perftOf } from '../handwritten/index.ts';
import type { Workload } from '../harness/comparison.ts';
import { perftWorkloads } from '../perft/core-workloads.ts';
import type { PerftCases } from '../perft/positions.ts';

export function prepare(cases: PerftCases, name: string): Workload[] {
  const game = HANDWRITTEN[name];
  return perftWorkloads({ parseFen: game.parseFen, perft: perftOf(game) }, cases[name]);
}
