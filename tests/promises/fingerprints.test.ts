// The node counts of `plyforge bench`. A change that is only meant to be faster keeps them.

import { expect, test } from 'vitest';
import { PLYFORGE } from '../support/commands.ts';
import { run } from '../support/run.ts';

test.each([
  ['chess', 11, 'shipped', 608_645],
  ['chess', 6, 'none', 20_819],
  ['shogi', 11, 'shipped', 347_755],
  ['shogi', 6, 'none', 23_637],
  ['xiangqi', 11, 'shipped', 531_772],
  ['xiangqi', 6, 'none', 28_959],
  ['crazyhouse', 6, 'none', 27_701],
  ['3check', 6, 'none', 12_897],
  ['antichess', 6, 'none', 28_223],
])('%s to depth %d with the network "%s" takes %d nodes', async (game, depth, network, nodes) => {
  // The other games would have to be compiled first, and every target visits the same nodes.
  const target = ['chess', 'shogi', 'xiangqi'].includes(game) ? 'wasm' : 'js';
  const flags = ['--depth', String(depth), '--network', network, '--target', target, '--json'];
  const { stdout } = await run([...PLYFORGE, 'bench', game, ...flags]);
  expect(JSON.parse(stdout).nodes).toBe(nodes);
});
