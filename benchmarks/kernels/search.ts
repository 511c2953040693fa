// The whole search, on the positions of `plyforge bench`. The answer is its node count.

import { benchPositions } from '@plyforge/search/bench';
import { useNetwork } from '@plyforge/search/evaluation';
import { forget, setHashSize, think } from '@plyforge/search/think';
import type { Workload } from '../harness/comparison.ts';

/** Small, so that clearing it between runs costs little beside them. */
const HASH_MEGABYTES = 2;

export function prepare(nodesPerPosition: number): Workload[] {
  useNetwork(undefined);
  setHashSize(HASH_MEGABYTES);
  const positions = benchPositions();
  const run = (): number => {
    forget();
    return positions.reduce((sum, start) => sum + think({ start, moves: [] }, { nodes: nodesPerPosition }).nodes, 0);
  };
  return [{ name: 'bench positions', run }];
}
