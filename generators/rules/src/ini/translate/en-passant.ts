// En passant. In variants.ini every initial move opens it, and a listed type takes with any step
// that only captures. Rules know it for double steps alone.

import type { Side } from '@plyforge/contract';
import { isDoubleStep, readBetza, readTerms, type Step } from '../../betza.ts';
import { MAX_BOARD } from '../../spec.ts';
import { covers, type SidedSquares, type Translation } from './context.ts';

const ahead = (side: Side): number => (side === 0 ? MAX_BOARD : -MAX_BOARD);

/** From where a double step may be taken. */
export function openingSquares(translation: Translation): SidedSquares {
  const { sides } = translation.variant;
  return translation.region((square, side) => sides[1 - side].enPassantRegion.includes(square + ahead(side)));
}

/** The type's Betza notation, with an `e` on just those terms that take en passant. */
export function withEnPassant(translation: Translation, type: string, side: Side): string {
  const { sides } = translation.variant;
  const terms = readTerms(translation.betza(type).replaceAll('e', ''));
  const targets = targetsOf(translation, side);
  const takes = type === 'pawn' || (sides[side].enPassantTypes.includes(type) && targets.length > 0);

  const marked = terms.map(({ text, modifiers, range }) => {
    if (!takes || !modifiers.includes('c') || modifiers.includes('m')) return text;
    const alsoQuiet = readBetza(text).some((step) => translation.quietSteps(type).some((each) => covers(each, step)));
    if (range === 1 && !alsoQuiet) return text.replace('c', 'ce');
    const cause = `${type} takes en passant by a ride, or where it also moves, which is not supported`;
    translation.refuse('enPassantTypes', cause, 'leave it out of this key');
    return text;
  });
  const betza = marked.join('');
  if (betza.includes('e') && targets.length > 0) checkCapture(translation, type, side, targets);
  return betza;
}

/** The squares on which `side` may get to take en passant. */
function targetsOf(translation: Translation, side: Side): number[] {
  const { sides, pieces } = translation.variant;
  const hasInitialMoves = [...pieces.keys()].some((type) => type === 'pawn' || translation.betza(type).includes('i'));
  const passed = sides[1 - side].doubleStepRegion.map((square) => square - ahead(side));
  const canLand = (square: number): boolean =>
    translation.squares.includes(square) && translation.squares.includes(square - ahead(side));
  return hasInitialMoves
    ? passed.filter((square) => canLand(square) && sides[side].enPassantRegion.includes(square))
    : [];
}

function checkCapture(translation: Translation, type: string, side: Side, targets: readonly number[]): void {
  const { sides, pieces } = translation.variant;
  const promotes = translation.chooses(type, side) || translation.faceOf(type) !== undefined;
  const touches = translation.chooses(type, side) ? [0] : [0, -ahead(side) - 1, -ahead(side) + 1];
  if (promotes && targets.some((square) => touches.some((by) => sides[side].promotionRegion.includes(square + by)))) {
    const cause = 'an en passant capture in the zone would not promote, which is not supported';
    translation.refuse('promotionRegion', cause, 'set enPassantRegion = -');
  }
  for (const opener of pieces.keys()) {
    const isPlain = (step: Step): boolean =>
      isDoubleStep(step) && !translation.quietSteps(opener).some((each) => covers(each, step));
    if (translation.steps(opener).some((step) => step.initial && !isPlain(step))) {
      const cause = 'en passant after an initial move other than a double step is not supported';
      translation.refuse(opener, cause, 'write ifmnD, or set enPassantRegion = -');
    }
  }
}
