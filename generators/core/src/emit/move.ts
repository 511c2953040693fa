// Emits the packed move, and what can be read from one.

import { anyOf, type Code, hex, Module, when } from '@plyforge/emit';
import type { Plan } from '../plan/plan.ts';
import { at, MOVE, POSITION } from './syntax.ts';

/** The condition for a move to touch more squares than its own two; empty in a game without such moves. */
export function isCompound({ hasEnPassant, rules }: Plan): string {
  const flags = [hasEnPassant && 'EN_PASSANT_FLAG', rules.castling && 'CASTLING_FLAG'].filter(Boolean);
  if (flags.length === 0) return '';
  return `(move & ${flags.length > 1 ? `(${flags.join(' | ')})` : flags[0]}) !== 0`;
}

export const IS_CASTLING = '(move & CASTLING_FLAG) !== 0';
export const IS_EN_PASSANT = '(move & EN_PASSANT_FLAG) !== 0';

export function emitMove(plan: Plan): Module {
  const { rules, geometry, layout, hasEnPassant, hasPromotion } = plan;
  const { squareBits } = geometry;
  const bringsPieces = hasPromotion || rules.hands !== undefined;
  const fields = [
    `target (${squareBits})`,
    `origin (${squareBits})`,
    bringsPieces && `the piece that it brings onto the board, if any (${layout.pieceBits})`,
    (hasEnPassant || rules.castling) && 'flags',
  ];
  const module = new Module('move', `A move's bits, from the lowest: ${fields.filter(Boolean).join(', ')}.`);
  const flagShift = 2 * squareBits + layout.pieceBits;
  module.constant('NO_MOVE', 0, { type: 'Move' });
  module.constant('MAX_MOVES', plan.maxMoves, { doc: 'No placement of any pieces gives more moves.' });
  module.constant('FROM_SHIFT', squareBits);
  module.constant('PIECE_SHIFT', 2 * squareBits);
  module.constant('SQUARE_MASK', hex(2 ** squareBits - 1));
  module.constant('PIECE_MASK', hex(2 ** layout.pieceBits - 1));
  module.constant('BOTH_SQUARES_MASK', hex(2 ** (2 * squareBits) - 1));
  module.constant('DOUBLE_STEP_FLAG', hex(1 << flagShift));
  module.constant('EN_PASSANT_FLAG', hex(2 << flagShift));
  module.constant('CASTLING_FLAG', hex(4 << flagShift));

  const field = (name: string, returns: string, value: string): void =>
    module.function({ name, params: [MOVE], returns }, `return ${value};`);
  field('moveFrom', 'Square', '(move >> FROM_SHIFT) & SQUARE_MASK');
  field('moveTo', 'Square', 'move & SQUARE_MASK');
  field('newPieceOf', 'Piece', '(move >> PIECE_SHIFT) & PIECE_MASK');

  const reader = (name: string, returns: string, ...body: Code[]): void =>
    module.function({ name, params: [POSITION, MOVE], returns }, body);
  const onOrigin = at('moveFrom(move)');
  const mover = rules.hands ? `moveFrom(move) === NO_SQUARE ? newPieceOf(move) : ${onOrigin}` : onOrigin;
  reader('movedPiece', 'Piece', `return ${mover};`);
  reader('landedPiece', 'Piece', `return ${anyOf(bringsPieces && 'newPieceOf(move)', onOrigin)};`);
  reader(
    'landingSquare',
    'Square',
    rules.castling && when(IS_CASTLING, 'return castledKingSquare(sideToMove(pos), move);'),
    'return moveTo(move);',
  );
  reader(
    'capturedSquare',
    'Square',
    hasEnPassant && when(IS_EN_PASSANT, 'return passedPieceSquare(sideToMove(pos), moveTo(move));'),
    'return moveTo(move);',
  );
  reader(
    'capturedPiece',
    'Piece',
    rules.castling && when(IS_CASTLING, 'return EMPTY;'),
    `return ${at('capturedSquare(pos, move)')};`,
  );
  emitBoardChanges(module, plan);
  return module;
}

function emitBoardChanges(module: Module, { rules }: Plan): void {
  const note = (piece: string, square: string): Code => [
    `changes[count++] = ${piece};`,
    `changes[count++] = ${square};`,
  ];
  module.function(
    { name: 'boardChanges', params: [POSITION, MOVE, 'changes: Int32Array'], returns: 'number' },
    'const from = moveFrom(move);',
    'const taken = capturedSquare(pos, move);',
    'let count = 0;',
    when(rules.hands && 'from !== NO_SQUARE', note(`-${at('from')}`, 'from')),
    when(`${at('taken')} !== EMPTY`, note(`-${at('taken')}`, 'taken')),
    note('landedPiece(pos, move)', 'landingSquare(pos, move)'),
    rules.castling && when(IS_CASTLING, note(at('taken'), 'castledRookSquare(sideToMove(pos), move)')),
    'return count;',
  );
}
