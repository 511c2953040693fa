// Emits hands and drops.

import type { Hands } from '@plyforge/contract';
import { allOf, anyOf, block, type Code, Module, select, when } from '@plyforge/emit';
import { allSquares, reverse, squareConstant } from '../plan/geometry.ts';
import { opponent, SIDES, type SideNames } from '../plan/names.ts';
import type { DropPlan, PiecePlan } from '../plan/pieces.ts';
import { type Plan, pieceFor } from '../plan/plan.ts';
import { isShortAttack } from '../plan/rays.ts';
import { along, appender, at, bySide, forEachSquareOf, inZone, keepWhere, POSITION, pure, rewriter } from './syntax.ts';

type Droppable = PiecePlan & { readonly drop: DropPlan };

export function emitDrops(plan: Plan, hands: Hands): Module {
  const module = new Module(
    'drops',
    'Hands and drops. The squares on which anything may be dropped are listed once, for all pieces.',
  );
  emitHands(module, plan);
  emitSquareList(module, plan);
  emitFileLimits(module);
  for (const names of SIDES) emitSideDrops(module, plan, hands, names);
  module.function(
    appender('dropsOnListedSquares', undefined, 'count: number'),
    `return ${bySide(at('TURN'), ({ title }) => `dropsOnSquaresBy${title}(pos, moves, end, count)`)};`,
  );
  module.function(
    appender('dropsOn', 'The legal drops on one square.', 'to: Square'),
    when(`${at('to')} !== EMPTY`, 'return end;'),
    'DROP_SQUARES[0] = to;',
    `return dropsOnListedSquares(pos, moves, end, ${plan.royal ? 'keepSafeSquares(pos, 1)' : '1'});`,
  );
  return module;
}

/** The pieces that a side can drop. */
export function droppablePieces(plan: Plan, { side }: SideNames): Droppable[] {
  return (plan.rules.hands?.pieces ?? [])
    .map((type) => pieceFor(plan, type, side))
    .filter(
      (piece): piece is Droppable => !!piece.drop && piece.drop.zone.kind !== 'none' && piece.drop.fileLimit !== 0,
    );
}

function emitHands(module: Module, { rules, pieces }: Plan): void {
  const params = [POSITION, 'piece: Piece'];
  module.function(
    { name: 'addToHand', params, returns: 'void' },
    `toggleFact(pos, handFact(piece, ${at('HANDS', 'piece')}++));`,
  );
  module.function(
    { name: 'takeFromHand', params, returns: 'void' },
    `toggleFact(pos, handFact(piece, --${at('HANDS', 'piece')}));`,
  );
  const demoted = pieces.filter(({ type }) => rules.pieces[type].promotedFrom !== undefined);
  module.function(
    {
      name: 'prizeFor',
      doc: "The piece that the victim's captor receives.",
      params: ['victim: Piece'],
      returns: 'Piece',
    },
    select(
      'victim',
      demoted.map(({ constant, capturedAs }) => [constant, `return ${capturedAs};`]),
    ),
    'return victim ^ (BIT_OF_WHITE | BIT_OF_BLACK);',
  );
}

function emitSquareList(module: Module, { geometry }: Plan): void {
  const last = squareConstant(geometry, allSquares(geometry).length - 1);
  module.constant('DROP_SQUARES', pure('new Int32Array(SQUARE_LIMIT)'), { type: 'Int32Array' });
  module.function(
    { name: 'listEmptySquares', params: [POSITION], returns: 'number' },
    'let count = 0;',
    block(
      `for (let square = A1; square <= ${last}; square++)`,
      'DROP_SQUARES[count] = square;',
      `count += (${at('square')} - 1) >>> 31; // 1 if it is empty, without a branch`,
    ),
    'return count;',
  );
  module.function(
    {
      name: 'keepSafeSquares',
      doc: 'Whether a drop leaves the royal piece safe depends on its square alone, so any own piece serves for the test.',
      params: [POSITION, 'count: number'],
      returns: 'number',
    },
    'const side = sideToMove(pos);',
    'const royal = royalSquare(pos, side);',
    `const line = sightOf(royal, ${at('CHECKER')});`,
    'const blocker = pieceOf(0, side) << PIECE_SHIFT;',
    'let kept = 0;',
    block(
      'for (let index = 0; index < count; index++)',
      'const to = DROP_SQUARES[index];',
      when('line !== 0 && (sightOf(royal, to) & line) === 0', 'continue;'),
      when('!exposesRoyal(pos, blocker | to)', 'DROP_SQUARES[kept++] = to;'),
    ),
    'return kept;',
  );
}

function emitFileLimits(module: Module): void {
  module.constant('FILE_BITS', pure('Int32Array.from({ length: SQUARE_LIMIT }, (_, cell) => 1 << fileOf(cell))'), {
    type: 'Int32Array',
  });
  module.function(
    { name: 'filesWith', params: [POSITION, 'piece: Piece'], returns: 'number' },
    'let files = 0;',
    forEachSquareOf('piece', 'files |= FILE_BITS[square];'),
    'return files;',
  );
  module.function(
    { name: 'filesWithAtLeast', params: [POSITION, 'piece: Piece', 'limit: number'], returns: 'number' },
    'let files = 0;',
    block(
      'for (let file = 0; file < FILES; file++)',
      'let count = 0;',
      forEachSquareOf('piece', when('fileOf(square) === file', 'count++;')),
      when('count >= limit', 'files |= 1 << file;'),
    ),
    'return files;',
  );
}

function emitSideDrops(module: Module, plan: Plan, hands: Hands, names: SideNames): void {
  const pieces = droppablePieces(plan, names);
  const isRestricted = ({ drop }: Droppable): boolean => !!plan.royal && (drop.mayNotMate || !hands.dropsMayCheck);
  const restricted = pieces.filter(isRestricted);
  const strike = `strikeForbiddenDropsBy${names.title}`;
  module.function(
    appender(`dropsOnSquaresBy${names.title}`, undefined, 'count: number'),
    pieces.filter((piece) => !isRestricted(piece)).map(dropsOf),
    restricted.length > 0
      ? [
          '// These come last, since testing them may list squares again.',
          'const start = end;',
          restricted.map(dropsOf),
          `return ${strike}(pos, moves, start, end);`,
        ]
      : 'return end;',
  );
  if (restricted.length > 0) {
    const checks = hands.dropsMayCheck ? checkingSquares(plan, restricted) : [];
    module.function(
      rewriter(strike, hands.dropsMayCheck ? 'These drops may not mate.' : 'Drops may not check.'),
      checks.length > 0 && `const royal = royalSquare(pos, ${opponent(names).upper});`,
      keepWhere(
        anyOf(
          allOf(...checks.map((square) => `moveTo(move) !== ${square}`)),
          '!givesCheck(pos, move)',
          hands.dropsMayCheck && 'leavesReply(pos, move)',
        ),
      ),
    );
  }
  const inHand = pieces.map(({ constant }) => at('HANDS', constant));
  const needsTest = plan.royal && (plan.royal.hasScreens ? '' : 'inCheck(pos)');
  module.function(
    appender(`dropsBy${names.title}`),
    pieces.length === 0
      ? 'return end;'
      : [
          'const held =',
          inHand.map((count, index) => `  ${count}${index < inHand.length - 1 ? ' |' : ';'}`),
          when('held === 0', 'return end;'),
          `${plan.royal ? 'let' : 'const'} count = listEmptySquares(pos);`,
          needsTest !== undefined && when(needsTest, 'count = keepSafeSquares(pos, count);'),
          `return dropsOnSquaresBy${names.title}(pos, moves, end, count);`,
        ],
  );
}

function dropsOf({ constant, drop: { zone, fileLimit } }: Droppable): Code {
  const fullFiles =
    fileLimit === 1 ? `filesWith(pos, ${constant})` : `filesWithAtLeast(pos, ${constant}, ${fileLimit})`;
  return when(
    `${at('HANDS', constant)} > 0`,
    fileLimit !== undefined && `const full = ${fullFiles};`,
    block(
      'for (let index = 0; index < count; index++)',
      'const to = DROP_SQUARES[index];',
      when(
        allOf(fileLimit !== undefined && '(full & FILE_BITS[to]) === 0', inZone(zone, 'to')),
        `moves[end++] = (${constant} << PIECE_SHIFT) | to;`,
      ),
    ),
  );
}

/** The only squares, seen from `royal`, on which the pieces can be dropped with check; none if that is not known. */
function checkingSquares({ geometry, royal }: Plan, pieces: readonly PiecePlan[]): string[] {
  const attacks = pieces.flatMap(({ rays }) => rays).filter(({ captureRange }) => captureRange > 0);
  if (royal?.hasScreens || !attacks.every(isShortAttack)) return [];
  return [...new Set(attacks.map(({ direction }) => along('royal', reverse(geometry, direction))))];
}
