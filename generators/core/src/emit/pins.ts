// Emits pin-aware legality: find the few pieces that shield the royal one, and look at their moves alone.

import { anyOf, block, type Code, Module, when } from '@plyforge/emit';
import { type Attack, isPlainRide, type RoyalPlan } from '../plan/attacks.ts';
import { isUnitStep } from '../plan/geometry.ts';
import { SIDES } from '../plan/names.ts';
import { along, at, forEachSquareOf, isEmpty, keepWhere, pure, rewriter } from './syntax.ts';

const LIST = 'pos, moves, start, end';
const ON_LINE = ['royal: Square', 'attacker: Square', 'line: number'];

export function emitPins(royal: RoyalPlan): Module {
  const module = new Module(
    'pins',
    "Legality when not in check: only a move that touches an enemy's line can do harm.",
  );
  const lines = royal.sightlines.filter(({ look }) => isUnitStep(look));
  module.function(
    { name: 'listLineSteps', params: [], returns: 'Int32Array' },
    'const steps = new Int32Array(256);',
    lines.map(({ look }) => `steps[SIGHT_${look.name}] = ${look.name};`),
    'return steps;',
  );
  module.constant('LINE_STEPS', pure('listLineSteps()'), { type: 'Int32Array', doc: "By a line's bit: its step." });
  emitPinFilters(module);
  for (const { side, title } of SIDES) {
    const threats = royal.threats[side];
    const attackers = [...new Set(threats.map(({ piece }) => piece))];
    const pins = attackers.flatMap((attacker) => pinsBy(threats.filter(({ piece }) => piece === attacker)));
    module.function(
      rewriter(`strikePinnedOf${title}`),
      pins.length > 0 && `const royal = ${at(`LIST_OF_${royal.pieces[side].constant}`)};`,
      pins,
      'return end;',
    );
  }
  return module;
}

/** The pins that one kind of enemy piece can make. */
function pinsBy(attacks: readonly Attack[]): Code[] {
  const { constant } = attacks[0].piece;
  const linesOf = (some: readonly Attack[]): string => {
    const bits = [...new Set(some.map(({ look }) => `SIGHT_${look.name}`))];
    return bits.length > 1 ? `(${bits.join(' | ')})` : bits[0];
  };
  const onLines = (variable: string, some: readonly Attack[], filter: string): Code =>
    some.length > 0 && [
      `const ${variable} = sightOf(royal, square) & ${linesOf(some)};`,
      when(`${variable} !== 0`, `end = ${filter}(${LIST}, royal, square, ${variable});`),
    ];
  const plain = attacks.filter(isPlainRide);
  const irregular = attacks.filter((attack) => (attack.ray.hop || attack.ray.captureRange > 1) && !isPlainRide(attack));
  const blockable = attacks.filter(({ legs }) => legs.length > 0);
  return [
    plain.length + irregular.length > 0 &&
      forEachSquareOf(
        constant,
        onLines('line', plain, 'strikeOffLine'),
        onLines('lane', irregular, 'strikeUnsafeOnLine'),
      ),
    blockable.length > 0 &&
      when(
        'royal !== NO_SQUARE',
        blockable.map(({ look }) =>
          when(
            `${at(along('royal', look))} === ${constant}`,
            `end = strikeUnsafeInSight(${LIST}, royal, SIGHT_${look.name});`,
          ),
        ),
      ),
  ].filter(Boolean);
}

function emitPinFilters(module: Module): void {
  const skipEmpty = (square: string): Code => `while (${isEmpty(square)}) ${square} += step;`;
  module.function(
    rewriter(
      'strikeOffLine',
      'If one piece stands between a rider and the royal, it may only move between them.',
      ...ON_LINE,
    ),
    'const step = LINE_STEPS[line];',
    'let pinned = royal + step;',
    skipEmpty('pinned'),
    when(`((${at('pinned')} ^ ${at('royal')}) & WALL) !== 0`, 'return end;'),
    'let behind = pinned + step;',
    skipEmpty('behind'),
    when('behind !== attacker', 'return end;'),
    keepWhere(
      anyOf('moveFrom(move) !== pinned', '((sightOf(royal, to) & line) !== 0 && Math.imul(attacker - to, step) >= 0)'),
      'const to = moveTo(move);',
    ),
  );
  module.function(
    rewriter('strikeUnsafeOnLine', 'One move cannot open a line that three pieces block, even to a hop.', ...ON_LINE),
    'const step = LINE_STEPS[line];',
    'let between = 0;',
    block(
      'for (let square = royal + step; square !== attacker; square += step)',
      when(`${at('square')} !== EMPTY`, 'between++;'),
    ),
    `return between > 2 ? end : strikeUnsafeInSight(${LIST}, royal, line);`,
  );
  module.function(
    rewriter('strikeUnsafeInSight', 'Tries the moves that touch the sightline.', 'royal: Square', 'line: number'),
    'const side = sideToMove(pos);',
    keepWhere(
      anyOf('(touched & line) === 0', '!isThreatenedAfter(pos, move, royal, line, side)'),
      'const touched = sightOf(royal, moveFrom(move)) | sightOf(royal, moveTo(move));',
    ),
  );
}
