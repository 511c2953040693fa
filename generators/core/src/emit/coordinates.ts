// Emits the passage between a move and its coordinate form.

import { block, type Code, Module, when } from '@plyforge/emit';
import type { Plan } from '../plan/plan.ts';
import { withBuffer } from './buffers.ts';
import { IS_CASTLING } from './move.ts';
import { at, MOVE, POSITION } from './syntax.ts';

export function emitCoordinates(plan: Plan): Module {
  const module = new Module('coordinates', 'Moves from coordinate text, and back.');
  const { rules, hasPromotion } = plan;
  const ofMove = [POSITION, MOVE];
  module.function(
    { name: 'suffixOf', params: ofMove, returns: 'string' },
    hasPromotion
      ? [
          when('newPieceOf(move) === EMPTY', "return '';"),
          'const { promotion } = RULES.pieces[typeOf(movedPiece(pos, move))].sides[sideToMove(pos)];',
          "return promotion?.options.find(({ piece }) => piece === typeOf(newPieceOf(move)))?.suffix ?? '';",
        ]
      : "return '';",
  );
  module.function(
    { name: 'writtenTarget', doc: 'Where the text of a move says that it ends.', params: ofMove, returns: 'Square' },
    rules.castling && when(`${IS_CASTLING} && ${at('CHESS960')} === 0`, castlingTarget()),
    'return moveTo(move);',
  );
  const written = (parts: string): string => `return formatCoordinates(RULES, { ${parts} });`;
  module.function(
    { name: 'formatMove', params: ofMove, returns: 'string' },
    'const to = boardIndexOf(writtenTarget(pos, move));',
    rules.hands && when('moveFrom(move) === NO_SQUARE', written('drop: typeOf(newPieceOf(move)), to')),
    written('from: boardIndexOf(moveFrom(move)), to, suffix: suffixOf(pos, move)'),
  );
  module.function(
    { name: 'parseMove', params: [POSITION, 'text: string'], returns: 'Move' },
    'const parts = parseCoordinates(RULES, text);',
    rules.hands
      ? [
          when('parts === undefined', 'return NO_MOVE;'),
          when(
            "'drop' in parts",
            'const move = (pieceOf(parts.drop, sideToMove(pos)) << PIECE_SHIFT) | SQUARES[parts.to];',
            'return isLegal(pos, move) ? move : NO_MOVE;',
          ),
        ]
      : when("parts === undefined || !('from' in parts)", 'return NO_MOVE;'),
    'const to = SQUARES[parts.to];',
    withBuffer(
      'moves',
      'found',
      'const end = generateFrom(pos, SQUARES[parts.from], moves, 0);',
      'let found = NO_MOVE;',
      block(
        'for (let index = 0; index < end; index++)',
        'const move = moves[index];',
        when(
          `${rules.castling ? '(moveTo(move) === to || writtenTarget(pos, move) === to)' : 'moveTo(move) === to'} && suffixOf(pos, move) === parts.suffix`,
          'found = move;',
        ),
      ),
    ),
  );
  return module;
}

/** The king's own target, unless that would read as another move, or as none. */
function castlingTarget(): Code {
  return [
    'const king = moveFrom(move);',
    'const kingTo = landingSquare(pos, move);',
    'const moves = borrowBuffer();',
    'const isAmbiguous = kingTo === king || isListed(moves, plainMovesFrom(pos, king, moves, 0), (king << FROM_SHIFT) | kingTo);',
    'returnBuffer();',
    when('!isAmbiguous', 'return kingTo;'),
  ];
}
