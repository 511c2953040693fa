// How one piece type moves. variants.ini keeps much of this in keys of the whole game, a spec with the piece.

import type { Side } from '@plyforge/contract';
import type { Step } from '../../betza.ts';
import { type Conduct, MAX_BOARD } from '../../spec.ts';
import { covers, perSide, type Translation } from './context.ts';
import { openingSquares, withEnPassant } from './en-passant.ts';

export function translateConduct(translation: Translation, type: string): Conduct {
  const { options, sides } = translation.variant;
  const home = translation.region((square, side) => sides[side].doubleStepRegion.includes(square));
  const pastRiver = (square: number, side: Side): boolean =>
    translation.rankOf(square, side) >= options.soldierPromotionRank;
  const crossesRiver = type === 'soldier' && options.soldierPromotionRank > 1;
  return {
    moves: crossesRiver ? 'fW' : perSide((side) => withEnPassant(translation, type, side)),
    ...(crossesRiver && { gains: [{ in: translation.region(pastRiver), moves: 'sW' }] }),
    ...(type === 'pawn' ? { doubleStep: home } : { home }),
    takenEnPassant: openingSquares(translation),
    confinedTo: translation.region((square, side) => {
      // An empty region stands for no confinement.
      const region = sides[side].mobility.get(type) ?? [];
      return region.length === 0 || region.includes(square);
    }),
    deadSquares: translation.region((square, side) => isDead(translation, type, square, side)),
    resetsClock: perSide((side) => resetsClock(translation, type, side)),
  };
}

/** No quiet move from here stays on the board, or the piece must promote here and has nothing to promote to. */
function isDead(translation: Translation, type: string, square: number, side: Side): boolean {
  const { options, sides } = translation.variant;
  const { files, ranks } = translation.board;
  const staysOnBoard = ({ dx, dy }: Step): boolean => {
    const sign = side === 0 ? 1 : -1;
    const [file, rank] = [(square % MAX_BOARD) + sign * dx, Math.floor(square / MAX_BOARD) + sign * dy];
    return file >= 0 && file < files && rank >= 0 && rank < ranks;
  };
  if (options.immobilityIllegal && !translation.quietSteps(type).some(staysOnBoard)) return true;
  const hasNoOption = sides[side].promotionPieceTypes.length === 0 && translation.faceOf(type) === undefined;
  const mustChoose = translation.chooses(type, side) && options.mandatoryPawnPromotion;
  return mustChoose && hasNoOption && sides[side].promotionRegion.includes(square);
}

/** Only the moves that the piece cannot take back reset the count, and Rules can say that of all or none. */
function resetsClock(translation: Translation, type: string, side: Side): boolean {
  const { options, sides } = translation.variant;
  if (!sides[side].nMoveRuleTypes.includes(type)) return false;
  const hasHome = sides[side].doubleStepRegion.length > 0;
  const steps = translation.steps(type).filter(({ mode, initial }) => mode !== 'capture' && (hasHome || !initial));
  const isReversible = ({ dx, dy }: Step): boolean =>
    translation.quietSteps(type).some((back) => covers(back, { dx: -dx, dy: -dy }));
  if (!steps.some(isReversible)) return true;
  if (options.nMoveRule > 0 && !steps.every(isReversible)) {
    const cause = `only some moves of ${type} would reset the move count, which is not supported`;
    translation.refuse('nMoveRuleTypes', cause, 'set nMoveRuleTypes = -');
  }
  return false;
}
