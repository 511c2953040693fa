// Perft on whichever core this module is bound to.

import { parseFen, perft, RULES } from '#core';
import type { Workload } from '../harness/comparison.ts';
import { perftWorkloads } from './core-workloads.ts';
import type { PerftCases } from './positions.ts';

export function prepare(cases: PerftCases): Workload[] {
  return perftWorkloads({ parseFen, perft }, cases[RULES.name]);
}
