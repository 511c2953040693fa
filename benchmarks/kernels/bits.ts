// Bit scan and count by whichever kernel the core has selected, on words as sparse as square sets are.

import { Lehmer } from '@plyforge/random';
import { bitCount, highestBit, lowestBit } from '#core';
import type { Workload } from '../harness/comparison.ts';

const WORDS = 50_000;

function sumLowest(words: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum += lowestBit(words[at]);
  return sum;
}

function sumHighest(words: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum += highestBit(words[at]);
  return sum;
}

function sumCounts(words: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum += bitCount(words[at]);
  return sum;
}

export function prepare(): Workload[] {
  const random = new Lehmer(1);
  // One bit in eight, and never none.
  const sparse = (): number => (random.int32() & random.int32() & random.int32()) | (1 << random.below(32));
  const words = Int32Array.from({ length: WORDS }, sparse);
  return Object.entries({ 'lowest bit': sumLowest, 'highest bit': sumHighest, count: sumCounts }).map(
    ([name, sum]) => ({
      name,
      operations: WORDS,
      run: () => sum(words),
    }),
  );
}
