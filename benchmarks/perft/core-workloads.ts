// Perft on anything that reads FEN and counts: a generated core or a handwritten move generator.

import type { Workload } from '../harness/comparison.ts';
import type { PerftCase } from './positions.ts';

export interface Counter<Position> {
  parseFen(fen?: string): Position;
  perft(position: Position, depth: number): number;
}

export function perftWorkloads<Position>(counter: Counter<Position>, cases: readonly PerftCase[]): Workload[] {
  return cases.map(({ name, fen, depth }) => {
    const position = counter.parseFen(fen);
    return { name, run: () => counter.perft(position, depth) };
  });
}

/** A library's run lasts long enough to absorb a late recompilation, so it warms up one ply short. */
export function libraryWorkloads<Position>(counter: Counter<Position>, cases: readonly PerftCase[]): Workload[] {
  const shallower = perftWorkloads(
    counter,
    cases.map((own) => ({ ...own, depth: own.depth - 1 })),
  );
  return perftWorkloads(counter, cases).map((workload, at) => ({ ...workload, warmUp: shallower[at].run }));
}
