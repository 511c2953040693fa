// Emits perft.

import { block, Module, when } from '@plyforge/emit';
import { POSITION } from './syntax.ts';

export function emitPerft(): Module {
  const module = new Module('perft', 'Counts move paths. The last ply is generated, but not made.');
  module.function(
    {
      name: 'countPaths',
      params: [POSITION, 'depth: number', 'moves: Int32Array', 'start: number', 'trail: Int32Array'],
      returns: 'number',
    },
    'const end = generateMoves(pos, moves, start);',
    when('depth === 1', 'return end - start;'),
    'const at = depth * UNDO_SIZE;',
    'let paths = 0;',
    block(
      'for (let index = start; index < end; index++)',
      'const move = moves[index];',
      'make(pos, move, trail, at);',
      'paths += countPaths(pos, depth - 1, moves, end, trail);',
      'unmake(pos, move, trail, at);',
    ),
    'return paths;',
  );
  module.function(
    { name: 'perft', params: [POSITION, 'depth: number'], returns: 'number' },
    when('!Number.isInteger(depth) || depth < 0', "throw new RangeError('a depth is a whole number, 0 or more');"),
    when('depth === 0', 'return 1;'),
    'return countPaths(pos, depth, new Int32Array(depth * MAX_MOVES), 0, new Int32Array((depth + 1) * UNDO_SIZE));',
  );
  return module;
}
