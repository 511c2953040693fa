// Emits the lazy heap (`buildHeap`, `popHeap`) and the growing heap (`pushHeap`, `popHeap`).
//
// A list longer than one heap is a row of heaps, all full but the last. The range alone describes
// that layout, so there is no state to keep. Nodes count from 1: node n is at `keys[base + n]`.

import { block, type Code, type Module, when } from '@plyforge/emit';
import { RANGE } from './keys.ts';
import type { SorterPlan } from './plan.ts';

const HEAP = ['keys: Int32Array', 'base: number', 'size: number'];
const SETTLE = 'keys[base + node] = key;';

export function emitHeaps(module: Module, plan: SorterPlan): string[] {
  emitBuild(module, plan);
  emitPush(module, plan);
  emitPop(module, plan);
  emitSiftDown(module, plan);
  emitSiftUp(module, plan);
  return ['buildHeap', 'pushHeap', 'popHeap'];
}

function emitBuild(module: Module, { bound, heapSize }: SorterPlan): void {
  const heapify = [
    '// Sifting down wants two children or none, so an only child joins afterwards.',
    'const odd = (size - 1) | 1;',
    'for (let node = odd >> 1; node > 0; node--) siftHeapDown(keys, base, odd, node, keys[base + node]);',
    when('size > odd && size > 0', 'siftHeapUp(keys, base, size, keys[base + size]);'),
  ];
  module.function(
    {
      name: 'buildHeap',
      doc: 'Arranges `keys[start..end)` for `popHeap`, in linear time.',
      params: RANGE,
      returns: 'void',
    },
    bound > heapSize
      ? block(
          `for (let base = start - 1; base + 1 < end; base += ${heapSize})`,
          `const size = Math.min(end - 1 - base, ${heapSize});`,
          heapify,
        )
      : ['const base = start - 1;', 'const size = end - start;', heapify],
  );
}

function emitPush(module: Module, { bound, heapSize }: SorterPlan): void {
  module.function(
    {
      name: 'pushHeap',
      doc: 'Adds a key to the heap in `keys[start..end)`, which then ends at `end + 1`.',
      params: [...RANGE, 'key: number'],
      returns: 'void',
    },
    bound > heapSize ? `const size = ((end - start) % ${heapSize}) + 1;` : 'const size = end - start + 1;',
    'siftHeapUp(keys, end - size, size, key);',
  );
}

function emitPop(module: Module, { bound, heapSize }: SorterPlan): void {
  const isRow = bound > heapSize;
  module.function(
    {
      name: 'popHeap',
      doc: 'Takes the highest key from the heap in `keys[start..end)`, which then ends at `end - 1`.',
      params: RANGE,
      returns: 'number',
    },
    isRow && [
      `// The list is a row of heaps of ${heapSize} keys. The last key refills the one with the highest top.`,
      'let root = start;',
      block(
        `for (let other = start + ${heapSize}; other < end; other += ${heapSize})`,
        when('keys[other] > keys[root]', 'root = other;'),
      ),
      'const highest = keys[root];',
      `siftHeapDown(keys, root - 1, Math.min(end - 1 - root, ${heapSize}), 1, keys[end - 1]);`,
    ],
    !isRow && ['const highest = keys[start];', 'siftHeapDown(keys, start - 1, end - 1 - start, 1, keys[end - 1]);'],
    'return highest;',
  );
}

function emitSiftDown(module: Module, { heapLevels }: SorterPlan): void {
  const step = [
    'child = node << 1;',
    when('child > size', SETTLE, 'return;'),
    'child += (keys[base + child] - keys[base + child + 1]) >>> 31;',
    'higher = keys[base + child];',
    when('higher <= key', SETTLE, 'return;'),
    'keys[base + node] = higher;',
    'node = child;',
  ];
  module.function(
    {
      name: 'siftHeapDown',
      doc: 'Sinks `key` from the hole at `node`. If `size` is even, the slot after the heap must hold `key`.',
      params: [...HEAP, 'hole: number', 'key: number'],
      returns: 'void',
    },
    'let node = hole;',
    'let child: number;',
    'let higher: number;',
    unroll(step, heapLevels - 1),
    SETTLE,
  );
}

function emitSiftUp(module: Module, { heapLevels }: SorterPlan): void {
  const step = [
    when('node === 1', SETTLE, 'return;'),
    'above = keys[base + (node >> 1)];',
    when('above >= key', SETTLE, 'return;'),
    'keys[base + node] = above;',
    'node >>= 1;',
  ];
  module.function(
    { name: 'siftHeapUp', doc: 'Raises `key` from the last node.', params: [...HEAP, 'key: number'], returns: 'void' },
    'let node = size;',
    'let above: number;',
    unroll(step, heapLevels - 1),
    SETTLE,
  );
}

function unroll(step: Code, times: number): Code {
  return Array.from({ length: times }, () => [step, '']);
}
