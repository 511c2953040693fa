// Emits castling, from any squares. The move is packed as the king taking its own rook.

import type { Castling } from '@plyforge/contract';
import { anyOf, block, type Code, Module, when } from '@plyforge/emit';
import { squareConstant } from '../plan/geometry.ts';
import type { PiecePlan } from '../plan/pieces.ts';
import type { Plan } from '../plan/plan.ts';
import { appender, at, bySide, MOVE, POSITION, TRAIL } from './syntax.ts';

const SQUARES: Code = [
  'const king = moveFrom(move);',
  'const rook = moveTo(move);',
  'const kingTo = castledKingSquare(side, move);',
  'const rookTo = castledRookSquare(side, move);',
];

export function emitCastling(plan: Plan, castling: Castling): Module {
  const module = new Module('castling', 'Castling. The move is packed as the king taking its own rook.');
  const target = (file: number): string =>
    bySide('side', ({ side }) => squareConstant(plan.geometry, castling.ranks[side] * plan.rules.files + file));
  const ofMove = ['side: Side', MOVE];
  module.function(
    { name: 'castledKingSquare', params: ofMove, returns: 'Square' },
    when('moveTo(move) > moveFrom(move)', `return ${target(castling.kingsideFile)};`),
    `return ${target(castling.queensideFile)};`,
  );
  module.function(
    { name: 'castledRookSquare', params: ofMove, returns: 'Square' },
    'return castledKingSquare(side, move) + (moveTo(move) > moveFrom(move) ? W : E);',
  );
  emitGeneration(module, plan, castling.king === plan.rules.royal);
  emitRights(module);
  emitPlay(
    module,
    plan.pieces.filter(({ type }) => type === castling.king),
  );
  emitEffects(module);
  return module;
}

function emitGeneration(module: Module, plan: Plan, isRoyal: boolean): void {
  module.function(
    { name: 'mayCastle', params: [POSITION, 'side: Side', MOVE], returns: 'boolean' },
    SQUARES,
    '// King and rook end side by side, so their two paths make one stretch.',
    'const last = Math.max(king, rook, kingTo, rookTo);',
    block(
      'for (let square = Math.min(king, rook, kingTo, rookTo); square <= last; square++)',
      when(`${at('square')} !== EMPTY && square !== king && square !== rook`, 'return false;'),
    ),
    isRoyal ? 'return isCastlingSafe(pos, side, move);' : `return ${plan.royal ? '!exposesRoyal(pos, move)' : 'true'};`,
  );
  const changed = 'sightOf(kingTo, king) | sightOf(kingTo, rook) | sightOf(kingTo, rookTo)';
  module.function(
    { name: 'isCastlingSafe', params: [POSITION, 'side: Side', MOVE], returns: 'boolean' },
    SQUARES,
    when('inCheck(pos)', 'return false;'),
    block(
      'for (let square = kingTo; square !== king; square += kingTo > king ? W : E)',
      when('isAttacked(pos, square, opponentOf(side))', 'return false;'),
    ),
    '// The rook may have hidden an attack on the square where the king ends.',
    `const kingPiece = ${at('king')};`,
    `const rookPiece = ${at('rook')};`,
    `${at('king')} = ${at('rook')} = EMPTY;`,
    `${at('rookTo')} = rookPiece;`,
    `const threat = threatTo(pos, kingTo, ${plan.rules.royalsMayNotFace ? 'FULL_SIGHT' : changed}, side);`,
    `${at('rookTo')} = EMPTY;`,
    `${at('king')} = kingPiece;`,
    `${at('rook')} = rookPiece;`,
    'return threat === NO_SQUARE;',
  );
  module.function(
    appender('castlingMoves'),
    'const side = sideToMove(pos);',
    `const king = ${at('CASTLING_KINGS', 'side')};`,
    block(
      'for (let right = 2 * side; right < 2 * side + 2; right++)',
      when(`(${at('CASTLING_RIGHTS')} & (1 << right)) === 0`, 'continue;'),
      `const rook = ${at('CASTLING_ROOKS', 'right')};`,
      '// One look beside each of the two settles most cases.',
      'const step = rook > king ? E : W;',
      when(`king + step !== rook && (${at('king + step')} | ${at('rook - step')}) !== EMPTY`, 'continue;'),
      'const move = CASTLING_FLAG | (king << FROM_SHIFT) | rook;',
      when('mayCastle(pos, side, move)', 'moves[end++] = move;'),
    ),
    'return end;',
  );
}

function emitRights(module: Module): void {
  module.function(
    { name: 'grantCastling', params: [POSITION, 'side: Side', 'king: Square', 'rook: Square'], returns: 'void' },
    'const right = 2 * side + (rook > king ? 0 : 1);',
    `${at('CASTLING_KINGS', 'side')} = king;`,
    `${at('CASTLING_ROOKS', 'right')} = rook;`,
    [at('CASTLING_RIGHTS'), at('RIGHTS_AT', 'king'), at('RIGHTS_AT', 'rook')].map((field) => `${field} |= 1 << right;`),
    'toggleFact(pos, castlingFact(right, rook));',
  );
  module.function(
    { name: 'revokeCastling', params: [POSITION, 'rights: number'], returns: 'void' },
    `${at('CASTLING_RIGHTS')} ^= rights;`,
    block(
      'for (let right = 0; right < 4; right++)',
      when('(rights & (1 << right)) !== 0', `toggleFact(pos, castlingFact(right, ${at('CASTLING_ROOKS', 'right')}));`),
    ),
  );
}

/** The rook is off the board while the king moves, since each may end where the other began. */
function emitPlay(module: Module, kings: readonly PiecePlan[]): void {
  const resetters = kings.filter(({ resetsClock }) => resetsClock).map(({ constant }) => `kingPiece === ${constant}`);
  const params = [POSITION, 'side: Side', MOVE, ...TRAIL];
  module.function(
    { name: 'makeCastling', params, returns: 'void' },
    SQUARES,
    `const kingPiece = ${at('king')};`,
    `const rookPiece = ${at('rook')};`,
    'trail[at + UNDO_PIECE] = kingPiece;',
    'trail[at + UNDO_VICTIM] = rookPiece;',
    'trail[at + UNDO_VICTIM_SLOT] = takePiece(pos, rook, rookPiece);',
    'shiftPiece(pos, king, kingTo, kingPiece);',
    'putPiece(pos, rookTo, rookPiece);',
    resetters.length > 0 && when(anyOf(...resetters), `${at('CLOCK')} = 0;`),
    ['kingPiece, king', 'kingPiece, kingTo', 'rookPiece, rook', 'rookPiece, rookTo'].map(
      (placed) => `toggleFact(pos, boardFact(${placed}));`,
    ),
  );
  module.function(
    { name: 'unmakeCastling', params, returns: 'void' },
    SQUARES,
    'const rookPiece = trail[at + UNDO_VICTIM];',
    'takePiece(pos, rookTo, rookPiece);',
    'shiftPiece(pos, kingTo, king, trail[at + UNDO_PIECE]);',
    'restorePiece(pos, rook, rookPiece, trail[at + UNDO_VICTIM_SLOT]);',
  );
}

function emitEffects(module: Module): void {
  module.function(
    {
      name: 'exchangeEffects',
      doc: 'Updates the effects for two pieces that move at once, and leaves the board as it was.',
      params: [POSITION, 'king: Square', 'rook: Square', 'kingTo: Square', 'rookTo: Square'],
      returns: 'void',
    },
    `const kingPiece = ${at('king')};`,
    `const rookPiece = ${at('rook')};`,
    'vacateSquare(pos, king, kingPiece);',
    'vacateSquare(pos, rook, rookPiece);',
    'occupySquare(pos, kingTo, kingPiece);',
    'occupySquare(pos, rookTo, rookPiece);',
    `${at('kingTo')} = ${at('rookTo')} = EMPTY;`,
    `${at('king')} = kingPiece;`,
    `${at('rook')} = rookPiece;`,
  );
  const params = [POSITION, 'side: Side', MOVE];
  module.function(
    { name: 'castlingEffects', params, returns: 'void' },
    SQUARES,
    'exchangeEffects(pos, king, rook, kingTo, rookTo);',
  );
  module.function(
    { name: 'undoCastlingEffects', params, returns: 'void' },
    SQUARES,
    'exchangeEffects(pos, kingTo, rookTo, king, rook);',
  );
}
