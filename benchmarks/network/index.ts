// The learned evaluation on its SIMD kernels, against their plain twin.

import { loadRules } from '@plyforge/games';
import { chooseNetwork } from '@plyforge/network-generator';
import type { Comparison } from '../harness/comparison.ts';

const module = new URL('evaluations.ts', import.meta.url);

export const NETWORK_COMPARISONS: readonly Comparison[] = ['chess', 'shogi', 'xiangqi'].flatMap((game) => {
  const network = chooseNetwork(loadRules(game), 'shipped');
  return network ? comparisonOf(game, network) : [];
});

function comparisonOf(game: string, network: Uint8Array): Comparison {
  return {
    id: `network/${game}`,
    title: `Evaluating with the ${game} network`,
    unit: 'evaluations',
    baseline: 'plain TypeScript',
    contenders: [
      { name: 'WebAssembly SIMD', kind: 'generated', module, game, variant: 'simd' },
      { name: 'plain TypeScript', kind: 'handwritten', module, game, variant: 'plain' },
    ],
    input: () => network,
  };
}
