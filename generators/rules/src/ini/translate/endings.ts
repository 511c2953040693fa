// The keys of variants.ini that end a game.

import type { Side } from '@plyforge/contract';
import type { Spec } from '../../spec.ts';
import { perSide, type Translation } from './context.ts';

type Endings = NonNullable<Spec['endings']>;

export function translateEndings(translation: Translation): Endings {
  const { options } = translation.variant;
  return {
    checkmate: options.checkmateValue,
    stalemate: options.stalemateValue,
    repetition: repetition(translation),
    moveCount: options.nMoveRule > 0 ? { plies: 2 * options.nMoveRule } : undefined,
    deadMaterial: true,
    extinction: extinction(translation),
    goal: goal(translation),
    checksToWin: options.checkCounting ? checksToWin(options.startFen) : undefined,
  };
}

function repetition({ variant: { options }, refuse }: Translation): Endings['repetition'] {
  if (options.nFoldRule === 0) return undefined;
  const [perpetualCheck, perpetualChase] = [options.perpetualCheckIllegal, options.chasingRule === 'axf'];
  if (options.nFoldValue === 'none') {
    if (perpetualCheck || perpetualChase) {
      refuse('nFoldValue', 'a repetition that ends the game only if it is perpetual is not supported', 'use draw');
    }
    return undefined;
  }
  const { nFoldRule, nFoldValue: verdict, nFoldValueAbsolute: absolute } = options;
  return { count: Math.max(nFoldRule, 2), verdict, absolute, perpetualCheck, perpetualChase };
}

function extinction(translation: Translation): Endings['extinction'] {
  const { options, pieces } = translation.variant;
  const { extinctionValue: verdict, extinctionPieceTypes: types } = options;
  if (verdict === 'none' || types.length === 0) return undefined;
  const lost = types.find((type) => type !== '*' && !pieces.has(type));
  if (lost) translation.refuse('extinctionPieceTypes', `the game no longer has a ${lost}`, 'list the pieces anew');
  const groups = types.filter((type) => type !== lost).map((type) => translation.names([type]));
  return {
    pieces: types.includes('*') && types.length === 1 ? 'all' : groups,
    count: options.extinctionPieceCount,
    opponentCount: options.extinctionOpponentPieceCount,
    lastChance: options.extinctionClaim,
    verdict,
  };
}

function goal(translation: Translation): Endings['goal'] {
  const { options, sides } = translation.variant;
  const region = translation.region((square, side) => sides[side].flagRegion.includes(square));
  if (region.white.length + region.black.length === 0) return undefined;
  if (options.flagPieceSafe && !(isSafetyPlain(translation, 0) && isSafetyPlain(translation, 1))) {
    const cause = 'is supported only for the king, or for a single piece in a game without one';
    translation.refuse('flagPieceSafe', cause, 'set flagPiece to such a piece');
  }
  return {
    pieces: perSide((side) => (sides[side].flagPiece.includes('*') ? 'all' : translation.names(sides[side].flagPiece))),
    region,
    equalise: options.flagMove,
    safe: options.flagPieceSafe,
  };
}

/** Fairy-Stockfish overlooks pinned attackers, and all attackers once two pieces have arrived. */
function isSafetyPlain({ variant: { options, sides, pieces, faces } }: Translation, side: Side): boolean {
  const [type] = sides[side].flagPiece;
  const letter = pieces.get(type)?.letter;
  if (type === 'king' || letter === undefined) return type !== '*';
  const count = options.startFen.split(/\s/)[0].split(side === 0 ? letter.toUpperCase() : letter).length - 1;
  const isPromotedTo =
    sides[side].promotionPieceTypes.includes(type) || [...faces.values()].some((face) => face.type === type);
  const captureEnds = options.extinctionValue !== 'none' && options.extinctionPieceTypes.includes(type);
  return !pieces.has('king') && count <= 1 && !isPromotedTo && (!options.capturesToHand || captureEnds);
}

/** The start position holds the count: `3+3` still to give, or `+0+0` given out of three. */
function checksToWin(start: string): number {
  const [, given, white = 1, black = 1] = /\s(\+?)(\d{1,2})\+(\d{1,2})(?!\S)/.exec(start) ?? [];
  return given ? 3 : Math.max(Number(white), Number(black), 1);
}
