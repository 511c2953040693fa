// One sorter at work: it gets each list's keys in their recorded order, and yields the best few.

import {
  buildHeap,
  insertionSort,
  MAX_MOVES,
  networkSort,
  packSortKey,
  popHeap,
  pushHeap,
  quickSort,
  shellSort,
} from '#core';
import * as loopedHeap from '../handwritten/heap.ts';
import * as looped from '../handwritten/sorters.ts';
import type { Workload } from '../harness/comparison.ts';
import type { Batch } from './batches.ts';

/** `arrange` readies the first `count` keys; `take` gives the best that is left, after `taken` others. */
interface Sorter {
  arrange(keys: Int32Array, count: number): void;
  take(keys: Int32Array, count: number, taken: number): number;
}

const buffer = new Int32Array(MAX_MOVES);
/** Made in advance, so that the built-in sort is not charged for them. */
const views = Array.from({ length: MAX_MOVES + 1 }, (_, count) => buffer.subarray(0, count));

const inOrder: Sorter['take'] = (keys, _count, taken) => keys[taken];
const popGenerated: Sorter['take'] = (keys, count, taken) => popHeap(keys, 0, count - taken);
const popLooped: Sorter['take'] = (keys, count, taken) => loopedHeap.popHeap(keys, count - taken);

const SORTERS = {
  insertion: { arrange: (keys, count) => insertionSort(keys, 0, count), take: inOrder },
  quicksort: { arrange: (keys, count) => quickSort(keys, 0, count), take: inOrder },
  shell: { arrange: (keys, count) => shellSort(keys, 0, count), take: inOrder },
  network: { arrange: (keys, count) => networkSort(keys, 0, count), take: inOrder },
  'lazy-heap': { arrange: (keys, count) => buildHeap(keys, 0, count), take: popGenerated },
  'growing-heap': {
    arrange: (keys, count) => {
      for (let size = 0; size < count; size++) pushHeap(keys, 0, size, keys[size]);
    },
    take: popGenerated,
  },
  'looped insertion': { arrange: looped.insertionSort, take: inOrder },
  'looped quicksort': { arrange: looped.quickSort, take: inOrder },
  'looped Shell': { arrange: looped.shellSort, take: inOrder },
  'looped lazy heap': { arrange: loopedHeap.buildHeap, take: popLooped },
  'looped growing heap': {
    arrange: (keys, count) => {
      for (let size = 0; size < count; size++) loopedHeap.pushHeap(keys, size, keys[size]);
    },
    take: popLooped,
  },
  'looped selection': { arrange: () => {}, take: (keys, count, taken) => looped.selectBest(keys, taken, count) },
  'TypedArray sort': {
    arrange: (_keys, count) => views[count].sort(),
    take: (keys, count, taken) => keys[count - 1 - taken],
  },
} satisfies Record<string, Sorter>;

export type SorterLabel = keyof typeof SORTERS;

export function prepare(batches: readonly Batch[], label: SorterLabel): Workload[] {
  return batches.map((batch) => {
    const recorded = packKeys(batch);
    return {
      name: batch.name,
      operations: batch.lengths.length,
      run: () => pickAll(SORTERS[label], buffer, recorded, batch),
    };
  });
}

function packKeys({ scores, lengths }: Batch): Int32Array {
  const keys = new Int32Array(scores.length);
  let at = 0;
  for (const length of lengths) {
    for (let index = 0; index < length; index++, at++) keys[at] = packSortKey(scores[at], index);
  }
  return keys;
}

function pickAll({ arrange, take }: Sorter, keys: Int32Array, recorded: Int32Array, { lengths, picks }: Batch): number {
  let checksum = 0;
  let at = 0;
  for (let list = 0; list < lengths.length; list++) {
    const count = lengths[list];
    const wanted = picks[list];
    for (let index = 0; index < count; index++) keys[index] = recorded[at++];
    arrange(keys, count);
    for (let taken = 0; taken < wanted; taken++)
      checksum = (checksum + checksum + checksum + take(keys, count, taken)) | 0;
  }
  return checksum;
}
