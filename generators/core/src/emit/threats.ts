// Emits the detection of check: in a position, and after a move that is tried on the board alone.

import { block, type Code, hex, Module, when } from '@plyforge/emit';
import { byLook, type RoyalPlan } from '../plan/attacks.ts';
import { bitsFor } from '../plan/geometry.ts';
import { SIDES } from '../plan/names.ts';
import type { Plan } from '../plan/plan.ts';
import { withBuffer } from './buffers.ts';
import { lookOut, lookoutVariables, type PieceSets } from './lookout.ts';
import { isCompound } from './move.ts';
import { at, bySide, MOVE, POSITION, pure } from './syntax.ts';

const GIVES_CHECK = { name: 'givesCheck', params: [POSITION, MOVE], returns: 'boolean' };

export function emitThreats(plan: Plan, sets: PieceSets): Module {
  const module = new Module(
    'threats',
    'Threats to a royal piece. It looks along sightlines, a bit each. A move can only change what it sees\n' +
      'along those that its two squares lie on, so most moves need no look at all.',
  );
  const { royal } = plan;
  if (!royal) {
    module.function(GIVES_CHECK, 'return false;');
    return module;
  }
  emitSightlines(module, royal);
  const target = [POSITION, 'square: Square', 'sight: number'];
  for (const { side, title } of SIDES) {
    module.function(
      { name: `threatTo${title}`, params: target, returns: 'Square' },
      lookoutVariables(royal.threats[side]),
      byLook(royal.threats[side]).map((group) =>
        when(`(sight & SIGHT_${group[0].look.name}) !== 0`, lookOut(sets, group, 'return from;')),
      ),
      'return NO_SQUARE;',
    );
  }
  module.function(
    {
      name: 'threatTo',
      doc: "The square of a piece, on the given sightlines, that would threaten the side's royal piece on `square`.",
      params: [...target, 'side: Side'],
      returns: 'Square',
    },
    `return ${bySide('side', ({ title }) => `threatTo${title}(pos, square, sight)`)};`,
  );
  module.function(
    { name: 'findChecker', params: [POSITION, 'side: Side'], returns: 'Square' },
    'const royal = royalSquare(pos, side);',
    'return royal === NO_SQUARE ? NO_SQUARE : threatTo(pos, royal, FULL_SIGHT, side);',
  );
  emitTrials(module, plan);
  return module;
}

function emitSightlines(module: Module, { sightlines }: RoyalPlan): void {
  const all = sightlines.reduce((mask, { bit }) => mask | bit, 0);
  const table = bitsFor(all) <= 8 ? 'Uint8Array' : bitsFor(all) <= 16 ? 'Uint16Array' : 'Int32Array';
  for (const { look, bit } of sightlines) module.constant(`SIGHT_${look.name}`, hex(bit));
  module.constant('FULL_SIGHT', hex(all));
  module.function(
    {
      name: 'markSightline',
      params: [`table: ${table}`, 'bit: number', 'step: number', 'range: number'],
      returns: 'void',
    },
    block(
      'for (const royal of SQUARES)',
      block(
        'for (let times = 1; times <= range && isOnBoard(royal + times * step); times++)',
        'table[royal * SQUARE_LIMIT + royal + times * step] |= bit;',
      ),
    ),
  );
  module.function(
    { name: 'drawSightlines', params: [], returns: table },
    `const table = new ${table}(SQUARE_LIMIT * SQUARE_LIMIT);`,
    sightlines.map(({ look, range, legs }) => [
      `markSightline(table, SIGHT_${look.name}, ${look.name}, ${range});`,
      legs.map((leg) => `markSightline(table, SIGHT_${look.name}, ${leg.name}, 1);`),
    ]),
    'return table;',
  );
  module.constant('SIGHTLINES', pure('drawSightlines()'), { type: table });
  module.function(
    {
      name: 'sightOf',
      doc: 'The sightlines that `square` lies on or can block. None if either square is `NO_SQUARE`.',
      params: ['royal: Square', 'square: Square'],
      returns: 'number',
    },
    'return SIGHTLINES[royal * SQUARE_LIMIT + square];',
  );
}

function emitTrials(module: Module, plan: Plan): void {
  const compound = isCompound(plan);
  const playedOut = (side: string): Code =>
    compound !== '' && when(compound, `return isCheckedAfter(pos, move, ${side});`);
  module.function(
    {
      name: 'isThreatenedAfter',
      doc: 'Tries a move of two squares on the board alone.',
      params: [POSITION, MOVE, 'royal: Square', 'sight: number', 'side: Side'],
      returns: 'boolean',
    },
    'const from = moveFrom(move);',
    'const to = moveTo(move);',
    `const lifted = ${at('from')};`,
    `const victim = ${at('to')};`,
    `${at('to')} = landedPiece(pos, move);`,
    when(plan.rules.hands && 'from !== NO_SQUARE', `${at('from')} = EMPTY;`),
    'const threat = threatTo(pos, royal, sight, side);',
    `${at('from')} = lifted;`,
    `${at('to')} = victim;`,
    'return threat !== NO_SQUARE;',
  );
  module.function(
    {
      name: 'isCheckedAfter',
      doc: 'Tries any move in full.',
      params: [POSITION, MOVE, 'side: Side'],
      returns: 'boolean',
    },
    withBuffer(
      'trail',
      'checker !== NO_SQUARE',
      'make(pos, move, trail, 0);',
      'const checker = findChecker(pos, side);',
      'unmake(pos, move, trail, 0);',
    ),
  );
  const bothSquares = 'sightOf(royal, moveFrom(move)) | sightOf(royal, moveTo(move))';
  module.function(
    {
      name: 'exposesRoyal',
      doc: "Whether the move leaves the mover's royal piece threatened.",
      params: [POSITION, MOVE],
      returns: 'boolean',
    },
    'const side = sideToMove(pos);',
    playedOut('side'),
    'const royal = royalSquare(pos, side);',
    when('royal === NO_SQUARE', 'return false;'),
    when('royal === moveFrom(move)', 'return isThreatenedAfter(pos, move, moveTo(move), FULL_SIGHT, side);'),
    `const sight = inCheck(pos) ? FULL_SIGHT : ${bothSquares};`,
    'return sight !== 0 && isThreatenedAfter(pos, move, royal, sight, side);',
  );
  module.function(
    GIVES_CHECK,
    'const side = opponentOf(sideToMove(pos));',
    playedOut('side'),
    'const royal = royalSquare(pos, side);',
    `const sight = ${bothSquares};`,
    'return sight !== 0 && isThreatenedAfter(pos, move, royal, sight, side);',
  );
}
