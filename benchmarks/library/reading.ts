// The work of the reading benchmarks: parse each text, check and play its moves, and count them.

import type { Workload } from '../harness/comparison.ts';

export function readingWorkloads(texts: readonly string[], countMoves: (text: string) => number): Workload[] {
  return [{ name: 'real games', run: () => texts.reduce((sum, text) => sum + countMoves(text), 0) }];
}
