// Emits what happens to the effects that pass through a square when it fills or empties.

import { block, type Code, hex, Module, select, when } from '@plyforge/emit';
import { type Attack, byLook } from '../plan/attacks.ts';
import { reverse } from '../plan/geometry.ts';
import { SIDES } from '../plan/names.ts';
import type { Plan } from '../plan/plan.ts';
import { addEffect, casterOf, leapEffect } from './effect-tables.ts';
import { along, at, isEmpty, POSITION, pure } from './syntax.ts';

export function emitEffectLines(plan: Plan): Module {
  const module = new Module('effect-lines', 'The effects that a square can cut or let through.');
  emitLongEffects(module, plan);
  emitLegs(module, plan);
  emitRecasting(module, plan);
  return module;
}

function emitLongEffects(module: Module, { effects: { long, longDirections }, pieces }: Plan): void {
  for (const [bit, { name }] of longDirections.entries()) module.constant(`LONG_${name}`, hex(1 << bit));
  module.function(
    { name: 'listLongDirections', params: [], returns: 'Int32Array' },
    'const directions = new Int32Array(256);',
    pieces.map((piece) => {
      const bits = long.filter((attack) => attack.piece === piece).map(({ ray }) => `LONG_${ray.direction.name}`);
      return bits.length > 0 && `directions[${piece.constant}] = ${bits.join(' | ')};`;
    }),
    'return directions;',
  );
  module.constant('LONG_DIRECTIONS', pure('listLongDirections()'), { type: 'Int32Array', doc: 'By piece.' });
  for (const { side, title, upper } of SIDES) {
    const used = longDirections.filter(({ name }) =>
      long.some(({ piece, ray }) => piece.side === side && ray.direction.name === name),
    );
    module.function(
      {
        name: `redirectLongEffectsOf${title}`,
        doc: 'The long effects that leave `square` went in the directions `before`, and now go in those `after`.',
        params: [POSITION, 'square: Square', 'before: number', 'after: number'],
        returns: 'void',
      },
      used.length > 0 && 'const changed = before ^ after;',
      used.map((direction) =>
        when(
          `(changed & LONG_${direction.name}) !== 0`,
          `const delta = (after & LONG_${direction.name}) !== 0 ? 1 : -1;`,
          block(
            `for (let to = ${along('square', direction)}; ; to += ${direction.name})`,
            addEffect(side, 'to'),
            `${at(`LONG_EFFECTS_OF_${upper}`, 'to')} ^= LONG_${direction.name};`,
            when(`${at('to')} !== EMPTY`, 'break;'),
          ),
        ),
      ),
    );
  }
}

function emitLegs(module: Module, { effects: { blockable }, geometry, pieces }: Plan): void {
  const legs = new Map(blockable.flatMap(({ ray }) => ray.legs).map((leg) => [leg.name, leg]));
  module.function(
    {
      name: 'openLegs',
      doc: '`delta` is 1 when `square` empties and -1 when it fills.',
      params: [POSITION, 'square: Square', 'delta: number'],
      returns: 'void',
    },
    'let from: Square;',
    [...legs.values()].map((leg) => {
      const throughLeg = (attack: Attack): Code => {
        const others = attack.ray.legs.filter(({ name }) => name !== leg.name);
        return others.length < attack.ray.legs.length && leapEffect(attack, 'from', others);
      };
      return [
        `from = ${along('square', reverse(geometry, leg))};`,
        select(
          at('from'),
          pieces.map((leaper) => [leaper.constant, blockable.filter(({ piece }) => piece === leaper).map(throughLeg)]),
        ),
      ];
    }),
  );
}

function emitRecasting(module: Module, plan: Plan): void {
  const recastFrom = (attacks: readonly Attack[]): Code =>
    select(
      at('from'),
      plan.pieces.map((piece) => {
        const casters = attacks.filter((attack) => attack.piece === piece).map((attack) => casterOf(plan, attack));
        return [
          piece.constant,
          casters.length > 0 && [
            casters.map((caster) => `${caster}(pos, from, -1);`),
            `${at('square')} = after;`,
            casters.map((caster) => `${caster}(pos, from, 1);`),
            `${at('square')} = before;`,
          ],
        ];
      }),
    );
  module.function(
    {
      name: 'recastThrough',
      doc: 'Casts afresh the rays that `square` lies on, for its change from `before` to `after`.',
      params: [POSITION, 'square: Square', 'before: number', 'after: number'],
      returns: 'void',
    },
    'let from: Square;',
    byLook(plan.effects.recast).map((attacks) => {
      const { look } = attacks[0];
      const hops = attacks.filter(({ ray }) => ray.hop);
      const skipEmpty = `while (${isEmpty('from')}) from += ${look.name};`;
      return [
        '',
        `from = ${along('square', look)};`,
        skipEmpty,
        recastFrom(attacks),
        hops.length > 0 && block(`if (${at('from')} !== WALL)`, `from += ${look.name};`, skipEmpty, recastFrom(hops)),
      ];
    }),
  );
}
