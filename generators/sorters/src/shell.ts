// Emits insertion sort and Shell sort, which is one pass of insertion for each gap.

import { block, type Code, type Module, when } from '@plyforge/emit';
import { RANGE } from './keys.ts';
import type { SorterPlan } from './plan.ts';

export function emitInsertionSort(module: Module): string[] {
  module.function(
    { name: 'insertionSort', doc: 'Sorts `keys[start..end)`, highest first.', params: RANGE, returns: 'void' },
    insertionPass(1),
  );
  return ['insertionSort'];
}

export function emitShellSort(module: Module, { shellGaps }: SorterPlan): string[] {
  const doc = `Sorts \`keys[start..end)\`, highest first, on the gaps ${shellGaps.join(', ')}.`;
  module.function({ name: 'shellSort', doc, params: RANGE, returns: 'void' }, shellGaps.map(insertionPass));
  return ['shellSort'];
}

function insertionPass(gap: number): Code {
  return block(
    `for (let next = start + ${gap}; next < end; next++)`,
    'const key = keys[next];',
    `let at = next - ${gap};`,
    block(
      `for (; at >= start; at -= ${gap})`,
      'const other = keys[at];',
      when('other >= key', 'break;'),
      `keys[at + ${gap}] = other;`,
    ),
    `keys[at + ${gap}] = key;`,
  );
}
