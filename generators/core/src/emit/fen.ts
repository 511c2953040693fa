// Emits the passage between a position and its text. The text itself is the business of @plyforge/fen.

import { block, type Code, Module, when } from '@plyforge/emit';
import type { Plan } from '../plan/plan.ts';
import { at, POSITION } from './syntax.ts';

export function emitFen(plan: Plan): Module {
  const module = new Module('fen', 'Positions from text, and back.');
  module.function(
    {
      name: 'parseFen',
      doc: 'Throws a `PositionError` that names the cause if the text is bad.',
      params: ['text?: string', 'options?: FenOptions'],
      returns: 'Position',
    },
    'const setup = readFen(RULES, text ?? RULES.start, options);',
    'const pos = new Int32Array(POSITION_SIZE).fill(WALL, 0, SQUARE_LIMIT);',
    block(
      'for (const [index, square] of SQUARES.entries())',
      'const placed = setup.board[index];',
      `${at('square')} = EMPTY;`,
      when('placed === undefined', 'continue;'),
      'const piece = pieceOf(placed.type, placed.side);',
      'putPiece(pos, square, piece);',
      'toggleFact(pos, boardFact(piece, square));',
    ),
    `${at('TURN')} = setup.side;`,
    `${at('PLY')} = setup.ply;`,
    `${at('CLOCK')} = setup.clock;`,
    when('setup.side === BLACK', 'toggleFact(pos, FACT_OF_TURN);'),
    readRuleFields(plan),
    'return pos;',
  );
  module.function(
    { name: 'toSetup', params: [POSITION], returns: 'Setup' },
    `const board = Array.from(SQUARES, (square) => {`,
    `  const piece = ${at('square')};`,
    '  return piece === EMPTY ? undefined : { type: typeOf(piece), side: sideOf(piece) };',
    '});',
    writeSetup(plan),
  );
  module.function(
    { name: 'formatFen', params: [POSITION], returns: 'string' },
    'return writeFen(RULES, toSetup(pos));',
  );
  return module;
}

function readRuleFields({ rules, royal, hasEnPassant }: Plan): Code {
  const refuse = (cause: string): string => `throw new PositionError('${cause}');`;
  const eachSide = (...body: Code[]): Code => block('for (const side of [0, 1] as const)', body);
  return [
    rules.hands &&
      eachSide(
        block(
          'for (const [type, count] of setup.hands?.[side].entries() ?? [])',
          'for (let held = 0; held < count; held++) addToHand(pos, pieceOf(type, side));',
        ),
      ),
    rules.castling && [
      block(
        'for (const { side, king, rook } of setup.castling ?? [])',
        'grantCastling(pos, side, SQUARES[king], SQUARES[rook]);',
      ),
      `${at('CHESS960')} = setup.chess960 ? 1 : 0;`,
    ],
    rules.endings.checksToWin !== undefined &&
      eachSide(
        `${at('CHECKS_LEFT', 'side')} = setup.checksLeft?.[side] ?? ${rules.endings.checksToWin};`,
        `for (let n = 0; n < ${at('CHECKS_LEFT', 'side')}; n++) toggleFact(pos, checksFact(side, n));`,
      ),
    royal && [
      'const waiting = opponentOf(setup.side);',
      'const royal = royalSquare(pos, waiting);',
      when('royal !== NO_SQUARE && isAttacked(pos, royal, setup.side)', refuse('the side not to move is in check')),
      rules.royalsMayNotFace &&
        when('findChecker(pos, waiting) !== NO_SQUARE', refuse('the royal pieces face each other')),
      `${at('CHECKER')} = findChecker(pos, setup.side);`,
    ],
    hasEnPassant && when('setup.enPassant !== undefined', 'openEnPassant(pos, SQUARES[setup.enPassant]);'),
  ];
}

function writeSetup({ rules, hasEnPassant }: Plan): Code {
  const fields = [
    'board',
    'side: sideToMove(pos)',
    rules.hands && 'hands: [handOf(0), handOf(1)]',
    rules.castling && 'castling',
    rules.castling && `chess960: ${at('CHESS960')} !== 0`,
    hasEnPassant && `enPassant: ${at('EN_PASSANT')} === NO_SQUARE ? undefined : boardIndexOf(${at('EN_PASSANT')})`,
    rules.endings.checksToWin !== undefined && 'checksLeft: [checksLeft(pos, 0), checksLeft(pos, 1)]',
    `clock: ${at('CLOCK')}`,
    `ply: ${at('PLY')}`,
  ];
  return [
    rules.hands &&
      'const handOf = (side: Side): number[] => RULES.pieces.map((_, type) => handCount(pos, pieceOf(type, side)));',
    rules.castling && [
      'const castling: CastlingRight[] = [];',
      block(
        'for (let right = 0; right < 4; right++)',
        when(`(${at('CASTLING_RIGHTS')} & (1 << right)) === 0`, 'continue;'),
        'const side = (right >> 1) as Side;',
        `const king = boardIndexOf(${at('CASTLING_KINGS', 'side')});`,
        `castling.push({ side, king, rook: boardIndexOf(${at('CASTLING_ROOKS', 'right')}) });`,
      ),
    ],
    'return {',
    fields.map((field) => field && `  ${field},`),
    '};',
  ];
}
