// The sorters as each published core exports them. Their edge cases are tested beside the emitters.

import { loadCore } from '@plyforge/package-generator';
import { Lehmer } from '@plyforge/random';
import { expect, test } from 'vitest';

test.each(['chess', 'shogi', 'xiangqi'])(
  "%s's sorters agree with a plain sort on every length up to its bound",
  async (game) => {
    const core = await loadCore(game);
    const random = new Lehmer(1);
    const drain = (keys, length) => keys.set(keys.map((_, taken) => core.popHeap(keys, 0, length - taken)));
    const sorts = {
      insertion: (keys, length) => core.insertionSort(keys, 0, length),
      quicksort: (keys, length) => core.quickSort(keys, 0, length),
      shell: (keys, length) => core.shellSort(keys, 0, length),
      network: (keys, length) => core.networkSort(keys, 0, length),
      'lazy heap': (keys, length) => {
        core.buildHeap(keys, 0, length);
        drain(keys, length);
      },
      'growing heap': (keys, length) => {
        for (let size = 0; size < length; size++) core.pushHeap(keys, 0, size, keys[size]);
        drain(keys, length);
      },
    };
    const tiesAndExtremes = [-Infinity, core.MIN_SORT_SCORE, 0, 0, 1, core.MAX_SORT_SCORE, 2 ** 31];
    const score = () => (random.below(2) === 0 ? random.pick(tiesAndExtremes) : random.below(2000) - 1000);
    const faults = [];
    for (let length = 0; length <= core.MAX_MOVES; length++) {
      const unsorted = new Int32Array(length).map((_, index) => core.packSortKey(score(), index));
      const expected = Buffer.from(unsorted.toSorted().reverse().buffer);
      for (const [name, sort] of Object.entries(sorts)) {
        const keys = unsorted.slice();
        sort(keys, length);
        if (!expected.equals(Buffer.from(keys.buffer))) faults.push(`${name} on ${length} keys`);
      }
    }
    expect(faults).toEqual([]);
  },
);
