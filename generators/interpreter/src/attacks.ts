// Where a movement leads, and which pieces attack a square.

import type { BoardIndex, Movement, Rules, Setup, SetupPiece, Side } from '@plyforge/contract';
import { behaviourOf, fileOf, rankOf, royalSquare, shift, span } from './board.ts';

/** The squares that one movement of a piece reaches, whatever its mode and whoever stands there. */
export function reach(
  rules: Rules,
  { board }: Setup,
  piece: SetupPiece,
  from: BoardIndex,
  movement: Movement,
): BoardIndex[] {
  if (movement.from && !movement.from.includes(from)) return [];
  const legs = (movement.legs ?? []).map(({ dx, dy }) => shift(rules, from, dx, dy));
  if (legs.some((leg) => leg !== undefined && board[leg])) return [];

  const step = (square: BoardIndex): BoardIndex | undefined => shift(rules, square, movement.dx, movement.dy);
  let square = step(from);
  if (movement.hop) {
    while (square !== undefined && !board[square]) square = step(square);
    if (square !== undefined) square = step(square);
  }
  const squares: BoardIndex[] = [];
  while (square !== undefined && squares.length < movement.range) {
    squares.push(square);
    square = board[square] ? undefined : step(square);
  }
  const { confinedTo } = behaviourOf(rules, piece);
  return confinedTo ? squares.filter((target) => confinedTo.includes(target)) : squares;
}

/** The squares of the pieces of `side` that could capture on `target`, were it not for pins. */
export function attackers(rules: Rules, setup: Setup, target: BoardIndex, side: Side): BoardIndex[] {
  const squares: BoardIndex[] = [];
  setup.board.forEach((piece, from) => {
    if (piece?.side === side && attackingMovements(rules, setup, piece, from, target).length > 0) squares.push(from);
  });
  return squares;
}

export function attackingMovements(
  rules: Rules,
  setup: Setup,
  piece: SetupPiece,
  from: BoardIndex,
  target: BoardIndex,
): Movement[] {
  const files = fileOf(rules, target) - fileOf(rules, from);
  const ranks = rankOf(rules, target) - rankOf(rules, from);
  return behaviourOf(rules, piece).movements.filter(
    (movement) =>
      movement.mode !== 'move' &&
      // Only a movement along the line to the target can reach it.
      movement.dx * ranks === movement.dy * files &&
      reach(rules, setup, piece, from, movement).includes(target),
  );
}

export function inCheck(rules: Rules, setup: Setup, side: Side = setup.side): boolean {
  const royal = royalSquare(rules, setup, side);
  return royal !== undefined && attackers(rules, setup, royal, side === 0 ? 1 : 0).length > 0;
}

/** Whether the royals stand face to face in a game that forbids it. */
export function royalsFace(rules: Rules, setup: Setup): boolean {
  if (!rules.royalsMayNotFace) return false;
  const [white, black] = [royalSquare(rules, setup, 0), royalSquare(rules, setup, 1)];
  if (white === undefined || black === undefined) return false;
  const aligned = fileOf(rules, white) === fileOf(rules, black) || rankOf(rules, white) === rankOf(rules, black);
  return aligned && span(rules, white, black).filter((square) => setup.board[square]).length === 2;
}
