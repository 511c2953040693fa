// Emits the keeping of hands.

import { Module, select } from '@plyforge/emit';
import type { Plan } from '../plan/plan.ts';
import { at, POSITION } from './syntax.ts';

export function emitHands({ rules, pieces }: Plan): Module {
  const module = new Module('hands', 'The pieces in hand.');
  const params = [POSITION, 'piece: Piece'];
  module.function(
    { name: 'addToHand', params, returns: 'void' },
    `toggleFact(pos, handFact(piece, ${at('HANDS', 'piece')}++));`,
  );
  module.function(
    { name: 'takeFromHand', params, returns: 'void' },
    `toggleFact(pos, handFact(piece, --${at('HANDS', 'piece')}));`,
  );
  const demoted = pieces.filter(({ type }) => rules.pieces[type].promotedFrom !== undefined);
  module.function(
    {
      name: 'prizeFor',
      doc: "The piece that the victim's captor receives.",
      params: ['victim: Piece'],
      returns: 'Piece',
    },
    select(
      'victim',
      demoted.map(({ constant, capturedAs }) => [constant, `return ${capturedAs};`]),
    ),
    'return victim ^ (BIT_OF_WHITE | BIT_OF_BLACK);',
  );
  return module;
}
