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

/** A legal capture by a piece that may chase, of a piece that may be chased. */
export interface Attack {
  readonly attacker: Square;
  readonly victim: Square;
  readonly threatens: boolean;
  /** The victim has protectors, but none could legally take back. */
  readonly falselyProtected: boolean;
}

/** The attacks on the side's pieces, whoever is to move. */
export function attacksAgainst(position: Position, side: Side): Attack[] {
  const attacks: Attack[] = [];
  for (let type = 0; type < CLASSES.length; type++) {
    if (type === RULES.royal) continue;
    const piece = pieceOf(type, side);
    for (let index = 0; index < pieceCount(position, piece); index++) {
      const victim = pieceSquare(position, piece, index);
      if (CLASSES[type] === SOLDIER && rankOf(victim) < RANKS / 2 === (side === 0)) continue;
      for (const attacker of listAttackers(position, victim, opponentOf(side))) {
        const by = typeOf(pieceAt(position, attacker));
        if (by === RULES.royal || CLASSES[by] === SOLDIER || !mayCapture(position, attacker, victim)) continue;
        attacks.push(assess(position, attacker, victim));
      }
    }
  }
  return attacks;
}

function listAttackers(position: Position, square: Square, by: Side): Square[] {
  const attackers: Square[] = [];
  for (let index = attackersOf(position, square, by, squares) - 1; index >= 0; index--) attackers.push(squares[index]);
  return attackers;
}

function assess(position: Position, attacker: Square, victim: Square): Attack {
  const type = typeOf(pieceAt(position, attacker));
  const victimType = typeOf(pieceAt(position, victim));
  const side = sideOf(pieceAt(position, victim));
  if (CLASSES[type] < CLASSES[victimType]) return { attacker, victim, threatens: true, falselyProtected: false };

  const isOffer =
    type === victimType &&
    listAttackers(position, attacker, side).includes(victim) &&
    mayCapture(position, victim, attacker);
  if (isOffer) return { attacker, victim, threatens: false, falselyProtected: false };
  return afterCapture(position, attacker, victim, () => {
    const protectors = listAttackers(position, victim, side);
    const threatens = protectors.every((protector) => !mayCapture(position, protector, victim));
    return { attacker, victim, threatens, falselyProtected: threatens && protectors.length > 0 };
  });
}

/** Asks a question of the board as it would be after a capture. */
function afterCapture<T>(position: Position, from: Square, to: Square, question: () => T): T {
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
