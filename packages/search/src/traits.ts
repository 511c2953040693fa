// What the Rules mean for the search. These are constants, so V8 drops the code of rules that a game lacks.

import type { Piece, PieceBehaviour, Verdict } from '@plyforge/contract';
import { trustsMaterial } from '@plyforge/network/material';
import { pieceOf, RULES, sideOf, TRAITS, typeOf } from '#core';

const { endings } = RULES;

export function verdictValue(verdict: Verdict): number {
  return { win: 1, draw: 0, loss: -1 }[verdict];
}

/** For the side that has no move: 1, 0 or -1. */
export const CHECKMATE_VALUE: number = verdictValue(endings.checkmate);
export const STALEMATE_VALUE: number = verdictValue(endings.stalemate);

export const HAS_HANDS: boolean = RULES.hands !== undefined;
/** Captured pieces come back, so the board never empties and attacks on the king never run dry. */
export const RECYCLES: boolean = RULES.hands?.captures === true;
/** Check may be by one of several royal pieces, which `royalSquare` does not know. */
export const HAS_CROWNS: boolean = RULES.royals !== undefined;
/** A move may leave the same side to move. */
export const HAS_TURNS: boolean = RULES.movesPerTurn !== undefined;
export const MUST_CAPTURE: boolean = RULES.mustCapture === true;
export const COUNTS_CHECKS: boolean = endings.checksToWin !== undefined;
export const ENDS_SUDDENLY: boolean = TRAITS.endsSuddenly;
/** Each move comes once for every square on which it may place a wall. */
export const PLACES_WALLS: boolean = RULES.walls?.placing !== undefined && !RULES.walls.placing.alone;
export const MATE_WINS: boolean = RULES.royal !== undefined && !RULES.checksForbidden && CHECKMATE_VALUE < 0;
/** Where drops make mates in one common, finding them from the effects repays the upkeep of those. */
export const TESTS_FOR_MATE: boolean = HAS_HANDS && MATE_WINS && TRAITS.findsMates;
/** The aim is to lose one's pieces. */
export const GIVES_AWAY: boolean = endings.extinction?.verdict === 'win' || (MUST_CAPTURE && STALEMATE_VALUE > 0);
export const TRUSTS_MATERIAL: boolean = trustsMaterial(RULES);

/** Some piece attacks by a path, or as its neighbour does, so its `movements` do not tell all. */
export const HAS_ODD_ATTACKS: boolean =
  RULES.borrowing !== undefined || RULES.pieces.some(({ sides }) => sides.some(({ paths }) => paths));

/** Some piece needs a screen or a free leg, so a move can bring in an attacker that bore on neither of its squares. */
export const HAS_INDIRECT_ATTACKS: boolean =
  HAS_ODD_ATTACKS ||
  RULES.pieces.some(({ sides }) => sides.some(({ movements }) => movements.some(({ hop, legs }) => hop || legs)));

/** Every piece of both sides. */
export const PIECES: readonly Piece[] = RULES.pieces.flatMap((_, type) => [pieceOf(type, 0), pieceOf(type, 1)]);

/** For each side, the groups of pieces that it must not run out of. */
export const VITAL_GROUPS: readonly (readonly Int32Array[])[] = ([0, 1] as const).map((side) =>
  (endings.extinction?.verdict === 'loss' ? endings.extinction.groups : []).map((types) =>
    Int32Array.from(types, (type) => pieceOf(type, side)),
  ),
);
export const EXTINCT_AT: number = endings.extinction?.count ?? 0;

export function behaviourOf(piece: Piece): PieceBehaviour {
  return RULES.pieces[typeOf(piece)].sides[sideOf(piece)];
}

export function isRoyal(piece: Piece): boolean {
  return typeOf(piece) === RULES.royal;
}

/** The game is won by capturing a king, as in chu shogi, and not by mate. */
export const CAPTURES_KINGS: boolean =
  endings.baring !== undefined && RULES.royal === undefined && endings.extinction?.verdict === 'loss';

/** The royal piece, or a king that may be captured. */
export function isKing(piece: Piece): boolean {
  return isRoyal(piece) || (CAPTURES_KINGS && endings.baring?.kings.includes(typeOf(piece)) === true);
}

/** A piece that only steps, and never back. */
export function isPawnLike(piece: Piece): boolean {
  const forward = sideOf(piece) === 0 ? 1 : -1;
  const { movements, paths = [] } = behaviourOf(piece);
  const wrapsAhead = paths.every(({ course: [{ dy, range }, bend] }) => dy === forward && range === 1 && !bend);
  return wrapsAhead && movements.every(({ dx, dy, range }) => dy * forward >= 0 && range <= 2 && dx * dx <= 1);
}

/** A piece that roams the board, and so nearly always has a harmless move. */
export function isOfficer(piece: Piece): boolean {
  return !isKing(piece) && !isPawnLike(piece) && behaviourOf(piece).confinedTo === undefined;
}
