// Perft on a published core, in a process where all three are loaded and have run.

import type { Workload } from '../harness/comparison.ts';
import { type Counter, perftWorkloads } from './core-workloads.ts';
import type { PerftCases } from './positions.ts';

export async function prepare(cases: PerftCases, game: string): Promise<Workload[]> {
  const load = (name: string): Promise<Counter<Int32Array>> => import(`@plyforge/${name}/core`);
  for (const core of await Promise.all(['chess', 'shogi', 'xiangqi'].map(load))) core.perft(core.parseFen(), 3);
  return perftWorkloads(await load(game), cases[game]);
}
