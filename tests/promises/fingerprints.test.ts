// The node counts of `plyforge bench`. A change that is only meant to be faster keeps them.

import { expect, test } from 'vitest';
import { PLYFORGE } from '../support/commands.ts';
import { run } from '../support/run.ts';

test.each([
  ['chess', 11, 'shipped', 405_550],
  ['chess', 6, 'none', 17_405],
  ['shogi', 11, 'shipped', 332_500],
  ['shogi', 6, 'none', 24_373],
  ['xiangqi', 11, 'shipped', 458_230],
  ['xiangqi', 6, 'none', 24_483],
  ['crazyhouse', 6, 'none', 28_548],
  ['3check', 6, 'none', 14_856],
  ['antichess', 6, 'none', 24_377],
])('%s to depth %d with the network "%s" takes %d nodes', async (game, depth, network, nodes) => {
  // The other games would have to be compiled first, and every target visits the same nodes.
  const target = ['chess', 'shogi', 'xiangqi'].includes(game) ? 'wasm' : 'js';
  const flags = ['--depth', String(depth), '--network', network, '--target', target, '--json'];
  const { stdout } = await run([...PLYFORGE, 'bench', game, ...flags]);
  expect(JSON.parse(stdout).nodes).toBe(nodes);
});
