// Emits the three incremental updates of the effects, their undoing, and make and unmake with them.

import { block, branch, type Code, Module, when } from '@plyforge/emit';
import { SIDES } from '../plan/names.ts';
import type { Plan } from '../plan/plan.ts';
import { effectsOn } from './effect-tables.ts';
import { byKind, READ_SQUARES, readMover } from './make.ts';
import { IS_EN_PASSANT } from './move.ts';
import { at, MOVE, POSITION, TRAIL } from './syntax.ts';

const PLACED = [POSITION, 'square: Square', 'piece: Piece'];

export function emitEffects(plan: Plan): Module {
  const module = new Module(
    'effects',
    "Effects, kept up move by move. An effect is one piece's attack on one square.\n" +
      'The updates change cells of the board as they go, since each step must see the last.',
  );
  const square = [POSITION, 'square: Square', 'side: Side'];
  module.function(
    { name: 'effectCount', params: square, returns: 'number' },
    `return ${at('EFFECTS', 'side * SQUARE_LIMIT', 'square')} & COUNT_MASK;`,
  );
  module.function(
    { name: 'longEffects', params: square, returns: 'number' },
    `return (${at('EFFECTS', 'side * SQUARE_LIMIT', 'square')} & LONG_MASK) >> COUNT_BITS;`,
  );
  emitSquareSteps(module, plan);
  emitUpdates(module, plan);
  emitPlay(module, plan);
  return module;
}

function emitSquareSteps(module: Module, { effects }: Plan): void {
  const others = (before: string, after: string, delta: number): Code => [
    effects.long.length + effects.screened.length > 0 &&
      SIDES.map(({ side, upper }) =>
        when(`${effectsOn(side, 'square')} > COUNT_MASK`, `passRays(pos, square, EFFECTS_OF_${upper}, ${delta});`),
      ),
    effects.blockable.length > 0 && `openLegs(pos, square, ${delta});`,
    effects.recast.length > 0 && `recastThrough(pos, square, ${before}, ${after});`,
    `${at('square')} = ${after};`,
  ];
  const add = 'addEffects(pos, square, piece);';
  module.function({ name: 'occupySquare', params: PLACED, returns: 'void' }, others('EMPTY', 'piece', -1), add);
  module.function(
    { name: 'vacateSquare', params: PLACED, returns: 'void' },
    others('piece', 'EMPTY', 1),
    'removeEffects(pos, square, piece);',
  );
  module.function(
    {
      name: 'replacePiece',
      doc: 'The square stays full, so no other effect changes.',
      params: [...PLACED, 'enemy: Piece'],
      returns: 'void',
    },
    `${at('square')} = piece;`,
    'removeEffects(pos, square, enemy);',
    add,
  );
  module.function(
    { name: 'computeEffects', params: [POSITION], returns: 'void' },
    'pos.fill(0, EFFECTS, EFFECTS + 2 * SQUARE_LIMIT);',
    block(
      'for (let index = 0; index < SQUARE_COUNT; index++)',
      'const square = SQUARES[index];',
      `const piece = ${at('square')};`,
      when('piece !== EMPTY', add),
    ),
  );
}

function emitUpdates(module: Module, { rules }: Plan): void {
  const update = (name: string, params: string[], ...body: string[]): void =>
    module.function({ name, params: [POSITION, ...params], returns: 'void' }, body);
  const moved = ['from: Square', 'to: Square', 'piece: Piece', 'landed: Piece'];
  const [leave, comeBack] = ['vacateSquare(pos, from, piece);', 'occupySquare(pos, from, piece);'];
  if (rules.hands) {
    update('dropEffects', ['to: Square', 'piece: Piece'], 'occupySquare(pos, to, piece);');
    update('undoDropEffects', ['to: Square', 'piece: Piece'], 'vacateSquare(pos, to, piece);');
  }
  update('nonCaptureEffects', moved, leave, 'occupySquare(pos, to, landed);');
  update('undoNonCaptureEffects', moved, 'vacateSquare(pos, to, landed);', comeBack);
  update('captureEffects', [...moved, 'victim: Piece'], leave, 'replacePiece(pos, to, landed, victim);');
  update('undoCaptureEffects', [...moved, 'victim: Piece'], 'replacePiece(pos, to, victim, landed);', comeBack);
}

function emitPlay(module: Module, plan: Plan): void {
  const shape = { params: [POSITION, MOVE, ...TRAIL], returns: 'void' };
  const landed = `const landed = ${plan.hasPromotion ? 'newPieceOf(move) || piece' : 'piece'};`;
  const moved = 'pos, from, to, piece, landed';
  const passed = 'const passed = passedPieceSquare(side, to);';
  const unlessEnPassant = (enPassant: Code, otherwise: Code): Code =>
    plan.hasEnPassant ? branch(IS_EN_PASSANT, enPassant, otherwise) : otherwise;
  module.function(
    { ...shape, name: 'makeWithEffects' },
    READ_SQUARES,
    readMover(plan, 'sideToMove(pos)'),
    `const piece = ${at('from')};`,
    `const victim = ${at('to')};`,
    byKind(plan, 'dropEffects(pos, to, newPieceOf(move));', 'castlingEffects(pos, side, move);', [
      landed,
      unlessEnPassant(
        [
          passed,
          `const passer = ${at('passed')};`,
          'vacateSquare(pos, passed, passer);',
          `nonCaptureEffects(${moved});`,
          `${at('passed')} = passer;`,
        ],
        branch('victim === EMPTY', `nonCaptureEffects(${moved});`, `captureEffects(${moved}, victim);`),
      ),
    ]),
    `${at('from')} = piece;`,
    `${at('to')} = victim;`,
    'make(pos, move, trail, at);',
  );
  module.function(
    { ...shape, name: 'unmakeWithEffects' },
    READ_SQUARES,
    readMover(plan, 'opponentOf(sideToMove(pos))'),
    byKind(plan, 'undoDropEffects(pos, to, newPieceOf(move));', 'undoCastlingEffects(pos, side, move);', [
      'const piece = trail[at + UNDO_PIECE];',
      'const victim = trail[at + UNDO_VICTIM];',
      landed,
      unlessEnPassant(
        [passed, `undoNonCaptureEffects(${moved});`, 'occupySquare(pos, passed, victim);'],
        branch('victim === EMPTY', `undoNonCaptureEffects(${moved});`, `undoCaptureEffects(${moved}, victim);`),
      ),
    ]),
    'unmake(pos, move, trail, at);',
  );
}
