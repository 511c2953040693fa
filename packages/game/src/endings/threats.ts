// Which attacks count as threats to win a piece, under the Asian xiangqi rules. Pieces are told by
// their moves, not their names, so that the rules carry over to variants.

import type { PieceRules, Position, Side, Square } from '@plyforge/contract';
import {
  attackersOf,
  EMPTY,
  FILES,
  fileOf,
  isAttacked,
  NO_SQUARE,
  pieceAt,
  pieceCount,
  pieceOf,
  pieceSquare,
  pretend,
  RANKS,
  RULES,
  rankOf,
  royalSquare,
  sideOf,
  squareAt,
  typeOf,
} from '#core';
import { opponentOf } from '../pieces.ts';

// A piece that attacks one of a higher class threatens it, protected or not.
const SOLDIER = 0;
const DEFENDER = 1;
const HORSE_OR_CANNON = 2;
const CHARIOT = 3;

function classOf({ sides: [{ movements, confinedTo }] }: PieceRules): number {
  if (movements.every(({ dy, range }) => dy >= 0 && range === 1)) return SOLDIER;
  if (confinedTo) return DEFENDER;
  return movements.some(({ range, mode, hop }) => range > 1 && mode !== 'move' && !hop) ? CHARIOT : HORSE_OR_CANNON;
}

const CLASSES = RULES.pieces.map(classOf);
const squares = new Int32Array(FILES * RANKS);

/** The side's threatened pieces, each with those that threaten it, whoever is to move. */
export function threatsAgainst(position: Position, side: Side): Map<Square, Square[]> {
  const threats = new Map<Square, Square[]>();
  for (let type = 0; type < CLASSES.length; type++) {
    if (type === RULES.royal) continue;
    const piece = pieceOf(type, side);
    for (let index = 0; index < pieceCount(position, piece); index++) {
      const victim = pieceSquare(position, piece, index);
      if (CLASSES[type] === SOLDIER && rankOf(victim) < RANKS / 2 === (side === 0)) continue;
      const attackers = listAttackers(position, victim, opponentOf(side));
      const threatening = attackers.filter((attacker) => threatens(position, attacker, victim));
      if (threatening.length > 0) threats.set(victim, threatening);
    }
  }
  return threats;
}

function listAttackers(position: Position, square: Square, by: Side): Square[] {
  const count = attackersOf(position, square, by, squares);
  return count === 0 ? [] : Array.from(squares.subarray(0, count));
}

function threatens(position: Position, attacker: Square, victim: Square): boolean {
  const type = typeOf(pieceAt(position, attacker));
  const victimType = typeOf(pieceAt(position, victim));
  const victimSide = sideOf(pieceAt(position, victim));
  if (type === RULES.royal || CLASSES[type] === SOLDIER || !mayCapture(position, attacker, victim)) return false;
  if (CLASSES[type] < CLASSES[victimType]) return true;

  const isOffer =
    type === victimType &&
    listAttackers(position, attacker, victimSide).includes(victim) &&
    mayCapture(position, victim, attacker);
  if (isOffer) return false;
  return afterCapture(position, attacker, victim, () =>
    listAttackers(position, victim, victimSide).every((protector) => !mayCapture(position, protector, victim)),
  );
}

/** Asks a question of the board as it would be after a capture. */
function afterCapture(position: Position, from: Square, to: Square, question: () => boolean): boolean {
  const captor = pieceAt(position, from);
  const victim = pieceAt(position, to);
  pretend(position, from, EMPTY);
  pretend(position, to, captor);
  const answer = question();
  pretend(position, from, captor);
  pretend(position, to, victim);
  return answer;
}

/** Whether the capture would leave the captor's own king safe. */
function mayCapture(position: Position, from: Square, to: Square): boolean {
  const side = sideOf(pieceAt(position, from));
  const home = royalSquare(position, side);
  if (home === NO_SQUARE) return true;
  const king = home === from ? to : home;
  const otherKing = royalSquare(position, opponentOf(side));
  return afterCapture(
    position,
    from,
    to,
    () => !isAttacked(position, king, opponentOf(side)) && !kingsFace(position, king, otherKing),
  );
}

function kingsFace(position: Position, one: Square, other: Square): boolean {
  if (!RULES.royalsMayNotFace || other === NO_SQUARE || fileOf(one) !== fileOf(other)) return false;
  const top = Math.max(rankOf(one), rankOf(other));
  for (let rank = Math.min(rankOf(one), rankOf(other)) + 1; rank < top; rank++) {
    if (pieceAt(position, squareAt(fileOf(one), rank)) !== EMPTY) return false;
  }
  return true;
}
