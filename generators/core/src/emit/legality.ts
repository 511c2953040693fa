// Emits the filters that strike moves which would leave the royal piece threatened.

import { allOf, Module } from '@plyforge/emit';
import type { RoyalPlan } from '../plan/attacks.ts';
import { at, keepWhere, rewriter } from './syntax.ts';

export function emitLegality(royal: RoyalPlan): Module {
  const module = new Module('legality', 'Filters that try moves on the board, and keep the safe ones.');
  module.function(rewriter('strikeUnsafe', 'Makes and tests every move.'), keepWhere('!exposesRoyal(pos, move)'));
  module.function(
    rewriter('strikeNonEvasions', "In check. Only a move that touches the checker's sightline is worth a test."),
    'const royal = royalSquare(pos, sideToMove(pos));',
    `const line = sightOf(royal, ${at('CHECKER')});`,
    keepWhere(
      allOf('(touched & line) !== 0', '!exposesRoyal(pos, move)'),
      `const touched = ${royal.hasScreens ? 'sightOf(royal, moveFrom(move)) | ' : ''}sightOf(royal, moveTo(move));`,
    ),
  );
  return module;
}
