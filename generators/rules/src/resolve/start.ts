// Checks the start position against the finished Rules, and rewrites it in the game's own dialect.

import { isDeepStrictEqual } from 'node:util';
import type { BoardIndex, Movement, Rules, Setup } from '@plyforge/contract';
import { PositionError, readFen, writeFen } from '@plyforge/fen';
import type { Report } from '../problems.ts';

export function resolveStart(rules: Rules, report: Report): string {
  const { files, ranks, start, royal } = rules;
  let setup: Setup;
  try {
    setup = readFen(rules, start);
  } catch (error) {
    if (!(error instanceof PositionError)) throw error;
    const letters = [...new Set(rules.pieces.flatMap(({ symbol }) => (symbol.length === 1 ? symbol : [])))];
    report(['start'], error.message, `write a FEN of ${ranks} ranks of ${files} squares, with ${letters.join(' ')}`);
    return start;
  }
  if (royal !== undefined && !setup.board.some((piece) => piece?.type === royal)) {
    report(['start'], `neither side has a ${rules.pieces[royal].name}`, 'add one, or let the game have no royal piece');
  }
  if (isWaitingSideInCheck(rules, setup)) {
    report(['start'], 'the side not to move is in check', 'move the pieces apart, or let that side start');
  }
  // `KQkq` means the outermost rooks, so a start that names inner ones keeps its own spelling.
  const written = writeFen(rules, setup);
  const { castling } = readFen({ ...rules, start: written }, written);
  return isDeepStrictEqual(castling, setup.castling) ? written : start.trim();
}

function isWaitingSideInCheck(rules: Rules, { board, side }: Setup): boolean {
  const target = board.findIndex((piece) => piece?.side === 1 - side && piece.type === rules.royal);
  const shift = (square: BoardIndex, dx: number, dy: number): BoardIndex => {
    const [file, to] = [(square % rules.files) + dx, square + dx + dy * rules.files];
    return square >= 0 && file >= 0 && file < rules.files && to < board.length ? to : -1;
  };
  const hits = (origin: BoardIndex, { dx, dy, range, hop, legs = [] }: Omit<Movement, 'mode'>): boolean => {
    const line: BoardIndex[] = [];
    for (let square = shift(origin, dx, dy); square >= 0; square = shift(square, dx, dy)) line.push(square);
    const screen = line.findIndex((square) => board[square]);
    const path = line.slice(hop ? screen + 1 : 0).slice(0, range);
    const blocked = legs.some((leg) => board[shift(origin, leg.dx, leg.dy)]);
    return !blocked && path.find((square) => board[square]) === target;
  };
  const facing = [-1, 1].flatMap((d) => [
    { dx: d, dy: 0, range: board.length },
    { dx: 0, dy: d, range: board.length },
  ]);

  return board.some((piece, origin) => {
    if (piece?.side !== side) return false;
    if (piece.type === rules.royal && rules.royalsMayNotFace && facing.some((line) => hits(origin, line))) return true;
    const { movements, confinedTo } = rules.pieces[piece.type].sides[side];
    if (confinedTo && !confinedTo.includes(target)) return false;
    return movements.some(
      (each) => each.mode !== 'move' && (each.from?.includes(origin) ?? true) && hits(origin, each),
    );
  });
}
