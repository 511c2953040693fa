// Emits what happens to the effects that pass through a square when it fills or empties.

import { block, branch, type Code, doWhile, Module, select, when } from '@plyforge/emit';
import { type Attack, byLook } from '../plan/attacks.ts';
import { reverse } from '../plan/geometry.ts';
import type { Plan } from '../plan/plan.ts';
import { casterOf, leapEffect } from './effect-tables.ts';
import { along, at, isEmpty, POSITION, pure, wrapped } from './syntax.ts';

export function emitEffectLines(plan: Plan): Module {
  const module = new Module('effect-lines', 'The effects that a square can cut or let through.');
  emitRays(module, plan);
  emitLegs(module, plan);
  emitRecasting(module, plan);
  return module;
}

function emitRays(module: Module, { effects: { longDirections, screenedDirections } }: Plan): void {
  const steps = [...longDirections, ...screenedDirections, ...screenedDirections].map(({ name }) => name);
  module.constant('RAY_STEPS', pure(`Int32Array.from(${wrapped(steps, 24)})`), {
    type: 'Int32Array',
    doc: "By a ray's bit, counted from the first.",
  });
  const stretch = (name: string, amount: string): Code => [
    `const ${name} = Math.imul(${amount}, delta);`,
    doWhile(isEmpty('to'), 'to += step;', `${at('row', 'to')} += ${name};`),
  ];
  const carryOn = stretch('amount', 'bit + 1');
  module.function(
    {
      name: 'passRays',
      doc: 'Extends the rays of one side that arrive at `square` if `delta` is 1, and cuts them if it is -1.',
      params: [POSITION, 'square: Square', 'row: number', 'delta: number'],
      returns: 'void',
    },
    block(
      `for (let rays = ${at('row', 'square')} & ~COUNT_MASK; rays !== 0; rays &= rays - 1)`,
      'const bit = rays & -rays;',
      'const step = RAY_STEPS[lowestBit(bit) - COUNT_BITS];',
      'let to = square;',
      screenedDirections.length === 0
        ? carryOn
        : branch('(bit & AIM_MASK) === 0', carryOn, [
            '// The screen changes, so the effects move to the next stretch, or back from it.',
            `const effect = (bit >> ${screenedDirections.length}) + 1;`,
            stretch('near', 'bit - effect'),
            when(`${at('to')} === WALL`, 'continue;'),
            stretch('far', 'effect'),
          ]),
    ),
  );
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
        return others.length < attack.ray.legs.length && leapEffect(attack, 'from', ' += delta', others);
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
