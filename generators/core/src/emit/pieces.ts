// Emits the codes of sides and pieces.

import { Module } from '@plyforge/emit';
import type { Plan } from '../plan/plan.ts';

export function emitPieces({ pieces, layout }: Plan): Module {
  const module = new Module(
    'pieces',
    "What a cell holds. A piece is its type above its side's bit; a wall has both bits.\n" +
      'So one mask tells whether a side may enter a cell, and `piece >> 1` numbers the pieces without gaps.',
  );
  module.constant('WHITE', 0, { type: 'Side' });
  module.constant('BLACK', 1, { type: 'Side' });
  module.constant('BIT_OF_WHITE', 1);
  module.constant('BIT_OF_BLACK', 2);
  module.constant('EMPTY', 0, { type: 'Piece' });
  module.constant('WALL', 3);
  for (const { constant, code } of pieces) module.constant(constant, code, { type: 'Piece' });
  module.constant('PIECE_LIMIT', layout.pieceLimit);
  module.function(
    { name: 'pieceOf', params: ['type: number', 'side: Side'], returns: 'Piece' },
    'return (type << 2) | (1 << side);',
  );
  module.function({ name: 'typeOf', params: ['piece: Piece'], returns: 'number' }, 'return piece >> 2;');
  module.function({ name: 'sideOf', params: ['piece: Piece'], returns: 'Side' }, 'return ((piece >> 1) & 1) as Side;');
  module.function({ name: 'opponentOf', params: ['side: Side'], returns: 'Side' }, 'return (side ^ 1) as Side;');
  return module;
}
