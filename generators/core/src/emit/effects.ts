// Emits the three incremental updates of the effects, their undoing, and make and unmake with them.

import { block, branch, type Code, Module, when } from '@plyforge/emit';
import { opponent, type SideNames } from '../plan/names.ts';
import type { Plan } from '../plan/plan.ts';
import { byKind, READ_SQUARES, readMover } from './make.ts';
import { IS_EN_PASSANT } from './move.ts';
import { at, forSide, MOVE, POSITION, TRAIL } from './syntax.ts';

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
    `return ${at('EFFECTS', 'side * SQUARE_LIMIT', 'square')};`,
  );
  module.function(
    { name: 'longEffects', params: square, returns: 'number' },
    `return ${at('LONG_EFFECTS', 'side * SQUARE_LIMIT', 'square')};`,
  );
  emitSquareSteps(module, plan);
  emitUpdates(module, plan);
  emitPlay(module, plan);
  return module;
}

function emitSquareSteps(module: Module, { effects }: Plan): void {
  const hasBlockable = effects.blockable.length + effects.recast.length > 0;
  const own = ({ title }: SideNames, piece: string, delta: number): Code => [
    `shortEffectsOf${title}(pos, square, ${piece}, ${delta});`,
    hasBlockable && `blockableEffectsOf${title}(pos, square, ${piece}, ${delta});`,
  ];
  const redirect = ({ title }: SideNames, before: string, after: string): Code =>
    effects.long.length > 0 &&
    when(`${before} !== ${after}`, `redirectLongEffectsOf${title}(pos, square, ${before}, ${after});`);
  const passing = ({ upper }: SideNames): string => at(`LONG_EFFECTS_OF_${upper}`, 'square');
  const others = (before: string, after: string, delta: number): Code => [
    effects.blockable.length > 0 && `openLegs(pos, square, ${delta});`,
    effects.recast.length > 0 && `recastThrough(pos, square, ${before}, ${after});`,
    `${at('square')} = ${after};`,
  ];
  module.function(
    {
      name: 'occupySquare',
      doc: 'A long effect that the piece carries on in the same direction needs no change.',
      params: PLACED,
      returns: 'void',
    },
    others('EMPTY', 'piece', -1),
    forSide('sideOf(piece)', (names) => [
      own(names, 'piece', 1),
      redirect(names, passing(names), 'LONG_DIRECTIONS[piece]'),
      redirect(opponent(names), passing(opponent(names)), '0'),
    ]),
  );
  module.function(
    { name: 'vacateSquare', params: PLACED, returns: 'void' },
    others('piece', 'EMPTY', 1),
    forSide('sideOf(piece)', (names) => [
      own(names, 'piece', -1),
      redirect(names, 'LONG_DIRECTIONS[piece]', passing(names)),
      redirect(opponent(names), '0', passing(opponent(names))),
    ]),
  );
  module.function(
    {
      name: 'replacePiece',
      doc: 'The square stays full, so no other effect changes.',
      params: [...PLACED, 'enemy: Piece'],
      returns: 'void',
    },
    `${at('square')} = piece;`,
    forSide('sideOf(piece)', (names) => [
      own(opponent(names), 'enemy', -1),
      redirect(opponent(names), 'LONG_DIRECTIONS[enemy]', '0'),
      own(names, 'piece', 1),
      redirect(names, '0', 'LONG_DIRECTIONS[piece]'),
    ]),
  );
  module.function(
    { name: 'computeEffects', params: [POSITION], returns: 'void' },
    'pos.fill(0, EFFECTS, LONG_EFFECTS + 2 * SQUARE_LIMIT);',
    block(
      'for (let index = 0; index < SQUARE_COUNT; index++)',
      'const square = SQUARES[index];',
      `const piece = ${at('square')};`,
      when('piece === EMPTY', 'continue;'),
      forSide('sideOf(piece)', (names) => [own(names, 'piece', 1), redirect(names, '0', 'LONG_DIRECTIONS[piece]')]),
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
