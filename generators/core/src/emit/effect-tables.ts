// Emits what each piece adds to the effect counts: its short effects, and those that the board can block.

import { allOf, block, type Code, Module, select, when } from '@plyforge/emit';
import type { Attack } from '../plan/attacks.ts';
import { SIDES, type SideNames } from '../plan/names.ts';
import type { PiecePlan } from '../plan/pieces.ts';
import { type Plan, piecesOf } from '../plan/plan.ts';
import { UNLIMITED } from '../plan/rays.ts';
import { along, at, inZone, isEmpty, POSITION } from './syntax.ts';

/** Adds `delta` to the count of a side's effects on a square. */
export function addEffect(side: number, square: string, delta = 'delta'): string {
  return `${at(`EFFECTS_OF_${SIDES[side].upper}`, square)} += ${delta};`;
}

/** Adds the effect of a leap from `from`, if its zones and the given legs allow it. */
export function leapEffect({ piece, ray, home }: Attack, from: string, legs = ray.legs): Code {
  const to = along(from, ray.direction);
  const isOpen = allOf(...legs.map((leg) => isEmpty(along(from, leg))), inZone(ray.from, from), inZone(home, to));
  return when(isOpen, addEffect(piece.side, to));
}

/** The function that adds the effects of a ray which is recast. */
export function casterOf(plan: Plan, attack: Attack): string {
  const { piece, ray } = attack;
  const twins = plan.effects.recast.filter((other) => other.piece === piece && other.look.name === attack.look.name);
  const number = twins.length > 1 ? `_${twins.indexOf(attack) + 1}` : '';
  return `${piece.stem}Cast${ray.direction.name}${number}`;
}

export function emitEffectTables(plan: Plan): Module {
  const module = new Module(
    'effect-tables',
    'The effects of each piece, other than its long ones. `delta` is 1 to add them and -1 to take them away.\n' +
      'Effects on the wall are counted like any other, and never read.',
  );
  const { short, blockable, recast } = plan.effects;
  const effects = plan.layout.position.find(({ name }) => name === 'EFFECTS')?.offset ?? 0;
  for (const { side, upper } of SIDES) {
    module.constant(`EFFECTS_OF_${upper}`, effects + side * plan.geometry.cells);
    module.constant(`LONG_EFFECTS_OF_${upper}`, effects + (2 + side) * plan.geometry.cells);
  }
  const table = (name: string, names: SideNames, effectsOf: (piece: PiecePlan) => Code): void =>
    module.function(
      {
        name: `${name}Of${names.title}`,
        params: [POSITION, 'square: Square', 'piece: Piece', 'delta: number'],
        returns: 'void',
      },
      select(
        'piece',
        piecesOf(plan, names).map((piece) => [piece.constant, effectsOf(piece)]),
      ),
    );
  const own = (attacks: readonly Attack[], piece: PiecePlan): Attack[] =>
    attacks.filter((attack) => attack.piece === piece);
  for (const names of SIDES) {
    table('shortEffects', names, (piece) => own(short, piece).map((attack) => leapEffect(attack, 'square')));
    table('blockableEffects', names, (piece) => [
      own(blockable, piece).map((attack) => leapEffect(attack, 'square')),
      own(recast, piece).map((attack) => `${casterOf(plan, attack)}(pos, square, delta);`),
    ]);
  }
  for (const attack of recast) {
    module.function(
      { name: casterOf(plan, attack), params: [POSITION, 'from: Square', 'delta: number'], returns: 'void' },
      when(inZone(attack.ray.from, 'from'), cast(attack)),
    );
  }
  return module;
}

function cast({ piece, ray, home }: Attack): Code {
  const { direction, captureRange, hop } = ray;
  const base = hop ? 'screen' : 'from';
  const limit = captureRange === UNLIMITED ? '' : `to !== ${along(base, direction, captureRange + 1)}`;
  return [
    hop && [
      `let screen = ${along('from', direction)};`,
      `while (${isEmpty('screen')}) screen += ${direction.name};`,
      when(`${at('screen')} === WALL`, 'return;'),
    ],
    block(
      `for (let to = ${along(base, direction)}; ${limit}; to += ${direction.name})`,
      when(inZone(home, 'to'), addEffect(piece.side, 'to')),
      when(`${at('to')} !== EMPTY`, 'break;'),
    ),
  ];
}
