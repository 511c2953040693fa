// The pieces of a variant, with their promotions and drops.

import type { Side } from '@plyforge/contract';
import type { Conduct, PieceSpec } from '../../spec.ts';
import type { Look } from '../variant.ts';
import { translateConduct } from './conduct.ts';
import { perSide, type Translation } from './context.ts';

export function translatePieces(translation: Translation): Record<string, PieceSpec> {
  const listed = [...translation.variant.pieces].filter(([type]) => !isOnlyAFace(translation, type));
  const entries = listed.map(([type, piece]): [string, PieceSpec] => [
    translation.names([type])[0],
    {
      letter: piece.letter,
      ...translateConduct(translation, type),
      ...glyphOf(piece),
      promotion: translatePromotion(translation, type),
      promoted: translateFace(translation, type),
      drop: translateDrop(translation, type),
    },
  ]);
  return Object.fromEntries(entries);
}

const glyphOf = ({ glyphs }: Look): Conduct => (glyphs ? { glyph: perSide((side) => glyphs[side]) } : {});

/** A type that arises only by a fixed pair, and that no rule names, needs no place of its own. */
function isOnlyAFace({ variant }: Translation, type: string): boolean {
  const { options, sides, pieces, faces, limits } = variant;
  const named = [
    ...options.extinctionPieceTypes,
    ...limits.keys(),
    ...faces.keys(),
    ...sides.flatMap((side) => [...side.promotionPieceTypes, ...side.flagPiece]),
    ...(options.castling ? [...sides[0].castlingKingPiece, ...sides[0].castlingRookPieces] : []),
    'king',
  ];
  const starts = options.startFen
    .split(/\s/)[0]
    .toLowerCase()
    .includes(pieces.get(type)?.letter ?? '');
  return [...faces.values()].some((face) => face.type === type) && !starts && !named.includes(type);
}

const eitherChooses = (translation: Translation, type: string): boolean =>
  translation.chooses(type, 0) || translation.chooses(type, 1);

function translateFace(translation: Translation, base: string): PieceSpec['promoted'] {
  const { faces, options } = translation.variant;
  const type = translation.faceOf(base);
  if (type === undefined) return undefined;
  const refuse = (what: string): void =>
    translation.refuse('promotedPieceType', `${what} is not supported`, 'change that pair');
  if (type === 'king') refuse('promotion to the king');
  if (translation.faceOf(type) || eitherChooses(translation, type)) refuse(`a second promotion, of ${type},`);
  if (options.pieceDrops && options.dropNoDoubled.includes(type)) refuse('promotion to the piece of dropNoDoubled');
  if (base !== 'pawn' && eitherChooses(translation, base)) refuse(`promotion of ${base} both by choice and by pair`);

  const look: Look = faces.get(base) ?? {};
  const [as] = translation.names([type]);
  const conduct = isOnlyAFace(translation, type) ? translateConduct(translation, type) : { as };
  return { name: look.name, ...conduct, ...glyphOf(look) };
}

function translatePromotion(translation: Translation, type: string): PieceSpec['promotion'] {
  const { options, sides, limits } = translation.variant;
  const [face, chooses] = [translation.faceOf(type), eitherChooses(translation, type)];
  if (!chooses && !face) return undefined;
  // There a limit that is reached lifts the duty to promote, or does not bind the pawn's pair.
  if (face && limits.get(face) && (chooses || options.mandatoryPiecePromotion)) {
    const cause = `a limit on ${face} is not supported where a pawn, or a piece that must promote, is paired with it`;
    translation.refuse('promotionLimit', cause, 'remove that limit');
  }
  const choices = (side: Side): string[] =>
    translation.chooses(type, side) ? translation.names(sides[side].promotionPieceTypes) : [];
  const named = [...limits].flatMap(([each, count]) => translation.names([each]).map((name) => [name, count]));
  return {
    zone: translation.region((square, side) => sides[side].promotionRegion.includes(square)),
    to: perSide(choices),
    when: chooses ? 'ends' : 'touches',
    mandatory: chooses ? options.mandatoryPawnPromotion : options.mandatoryPiecePromotion,
    limits: Object.fromEntries(named.filter(([, count]) => count !== 0)),
  };
}

function translateDrop(translation: Translation, type: string): PieceSpec['drop'] {
  const { options, sides } = translation.variant;
  const fileLimit = options.dropNoDoubled.includes(type) ? options.dropNoDoubledCount : undefined;
  const suitsPawn = (square: number, side: Side): boolean =>
    (options.firstRankPawnDrops || translation.rankOf(square, side) > 1) &&
    (options.promotionZonePawnDrops || !sides[side].promotionRegion.includes(square));
  return {
    region: translation.region(
      (square, side) =>
        options.pieceDrops &&
        fileLimit !== 0 &&
        sides[side].dropRegion.includes(square) &&
        (type !== 'pawn' || suitsPawn(square, side)),
    ),
    fileLimit: fileLimit || undefined,
    mayNotMate: type === 'shogiPawn' && options.shogiPawnDropMateIllegal,
  };
}
