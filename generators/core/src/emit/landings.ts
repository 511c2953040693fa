// Emits promotion, and whatever else turns a piece's plain moves into the ones it may make.

import { block, branch, type Code, Module, when } from '@plyforge/emit';
import type { LandingPlan, PromotionPlan } from '../plan/pieces.ts';
import type { Plan } from '../plan/plan.ts';
import { at, eitherOf, forEachMove, inZone, rewriter } from './syntax.ts';

const STRIKE = 'moves[index] = moves[--end];';

export function emitLandings({ pieces }: Plan): Module {
  const module = new Module('landings', "Rewrites one piece's plain moves into the forms in which they may land.");
  for (const { stem, landing } of pieces) {
    if (!landing) continue;
    module.function(
      rewriter(`${stem}Landings`),
      '// Backwards, so that a struck move can give its place to the last.',
      block('for (let index = end - 1; index >= start; index--)', 'const move = moves[index];', rewrite(landing)),
      'return end;',
    );
  }
  module.function(
    rewriter('strikeDuplicates', 'Keeps the first of the moves that have the same squares.'),
    'let kept = start;',
    forEachMove(
      'let twin = start;',
      'while (twin < kept && ((moves[twin] ^ move) & BOTH_SQUARES_MASK) !== 0) twin++;',
      when('twin === kept', 'moves[kept++] = move;'),
    ),
    'return kept;',
  );
  return module;
}

function rewrite({ promotion, dead }: LandingPlan): Code {
  const strikeIfDead = dead.kind !== 'none' && when(inZone(dead, 'moveTo(move)'), STRIKE);
  if (!promotion) return strikeIfDead;
  const ends = promotion.when === 'touches' ? ['moveFrom(move)', 'moveTo(move)'] : ['moveTo(move)'];
  const qualifies = eitherOf(ends.map((end) => inZone(promotion.zone, end)));
  const promotions = promotion.options.map(promoteTo);
  if (!promotion.mandatory) return [when(qualifies, promotions), strikeIfDead];
  if (qualifies === '') return [promotions, STRIKE];
  return branch(qualifies, [promotions, STRIKE], strikeIfDead);
}

function promoteTo({ piece, limit }: PromotionPlan['options'][number]): Code {
  const isOpen = limit && `${limit.pieces.map((counted) => at('COUNTS', counted)).join(' + ')} < ${limit.count}`;
  return when(isOpen, `moves[end++] = move | (${piece} << PIECE_SHIFT);`);
}
