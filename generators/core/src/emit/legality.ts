// Emits the filters that strike moves which would leave the royal piece threatened.

import { allOf, Module, when } from '@plyforge/emit';
import type { RoyalPlan } from '../plan/attacks.ts';
import { opponent, SIDES } from '../plan/names.ts';
import type { Plan } from '../plan/plan.ts';
import { at, keepWhere, rewriter } from './syntax.ts';

export function emitLegality({ rules }: Plan, royal: RoyalPlan): Module {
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
  for (const names of SIDES) {
    const piece = royal.pieces[names.side].constant;
    const isSafe = rules.royalsMayNotFace
      ? `threatTo${names.title}(pos, moveTo(move), FULL_SIGHT) === NO_SQUARE`
      : `!isAttackedBy${opponent(names).title}(pos, moveTo(move))`;
    const [begin, loop, finish] = keepWhere(isSafe);
    module.function(
      rewriter(
        `strikeRoyalRisksOf${names.title}`,
        'The royal piece is lifted, so that it hides no square from a ride.',
      ),
      when('start === end', 'return end;'),
      `const royal = ${at(`LIST_OF_${piece}`)};`,
      `${at('royal')} = EMPTY;`,
      begin,
      loop,
      `${at('royal')} = ${piece};`,
      finish,
    );
  }
  return module;
}
