// Restates a shipped game in the terms of variants.ini, so that a section can inherit from it.

import type { PieceBehaviour, PieceRules, PieceType, Region, Rules, Side } from '@plyforge/contract';
import { readFen, writeFen } from '@plyforge/fen';
import { MAX_BOARD } from '../spec.ts';
import { CUSTOM_TYPES, NAMED_TYPES } from './piece-types.ts';
import { ALL_SQUARES, type Squares, type Types } from './values.ts';
import { blankVariant, type Variant } from './variant.ts';

/** Fairy-Stockfish's letters for the pieces that the shipped games have only as promoted faces. */
const FACE_LETTERS: Readonly<Record<string, string>> = { dragonHorse: 'h', bers: 'd', gold: 'h' };

/** The ini type of each piece type, and of each set of them. */
interface Naming {
  readonly rules: Rules;
  readonly typeOf: (type: PieceType) => string;
  readonly typesOf: (types: readonly PieceType[]) => Types;
}

export function variantOf(rules: Rules): Variant {
  const variant = { ...blankVariant(), notation: rules.notation };
  const custom = [...new Set(rules.pieces.map(({ betza }) => betza))].filter((betza) => !namedType(betza));
  const typeOf = (type: PieceType): string => {
    const { betza, sides } = rules.pieces[type];
    if (type === rules.royal) return 'king';
    return sidestepRank(rules, sides[0]) ? 'soldier' : (namedType(betza) ?? CUSTOM_TYPES[custom.indexOf(betza)]);
  };
  const naming = { rules, typeOf, typesOf: (types: readonly PieceType[]) => [...new Set(types.map(typeOf))] };

  Object.assign(variant.options, {
    maxFile: rules.files,
    maxRank: rules.ranks,
    startFen: writeFen(rules, readFen(rules, rules.start), 'uci'),
    checking: !rules.checksForbidden,
    mustCapture: rules.mustCapture ?? false,
    flyingGeneral: rules.royalsMayNotFace ?? false,
    castling: rules.castling !== undefined,
    doubleStep: false,
  });
  for (const side of variant.sides) side.doubleStepRegion = [];
  rules.pieces.forEach((piece, type) => {
    restatePiece(variant, naming, piece, typeOf(type));
  });
  restateCastlingAndHands(variant, naming);
  restateEndings(variant, naming);
  return variant;
}

const namedType = (betza: string): string | undefined => [...NAMED_TYPES].find(([, moves]) => moves === betza)?.[0];

/** From which rank a soldier steps sideways, if that is not the first. */
function sidestepRank({ files }: Rules, { movements }: PieceBehaviour): number | undefined {
  const from = movements.find((movement) => movement.dy === 0)?.from;
  return from && Math.floor(from[0] / files) + 1;
}

/** A whole rank stays whole on a wider board. */
function widened({ files }: Rules, region: Region): Squares {
  const has = (rank: number, file: number): boolean => region.includes(rank * files + file);
  const isWhole = (rank: number): boolean =>
    region.filter((each) => Math.floor(each / files) === rank).length === files;
  return ALL_SQUARES.filter((square) => {
    const [rank, file] = [Math.floor(square / MAX_BOARD), square % MAX_BOARD];
    return file < files ? has(rank, file) : isWhole(rank);
  });
}

function restatePiece(variant: Variant, naming: Naming, piece: PieceRules, type: string): void {
  const { options, pieces, faces } = variant;
  const { name, glyphs, symbol, promotedFrom, sides } = piece;
  const moves = NAMED_TYPES.get(type) ?? piece.betza;
  if (promotedFrom !== undefined) {
    if (symbol.startsWith('+')) faces.set(naming.typeOf(promotedFrom), { type, name, glyphs });
    if (!pieces.has(type)) pieces.set(type, { letter: FACE_LETTERS[type], moves });
    return;
  }
  pieces.set(type, { letter: symbol.toLowerCase(), moves, name, glyphs });
  if (type === 'soldier') options.soldierPromotionRank = sidestepRank(naming.rules, sides[0]) ?? 1;
  for (const side of [0, 1] as const) restateBehaviour(variant, naming, sides[side], type, side);
}

function restateBehaviour(variant: Variant, naming: Naming, behaviour: PieceBehaviour, type: string, side: Side): void {
  const { options, limits } = variant;
  const { rules, typeOf, typesOf } = naming;
  const { movements, confinedTo, deadSquares, promotion, drop } = behaviour;
  const own = variant.sides[side];
  if (confinedTo) own.mobility.set(type, widened(rules, confinedTo));
  if (deadSquares) options.immobilityIllegal = true;
  if (drop?.fileLimit) Object.assign(options, { dropNoDoubled: [type], dropNoDoubledCount: drop.fileLimit });
  if (drop?.mayNotMate) options.shogiPawnDropMateIllegal = true;
  if (promotion) {
    own.promotionRegion = widened(rules, promotion.zone);
    options[type === 'pawn' ? 'mandatoryPawnPromotion' : 'mandatoryPiecePromotion'] = promotion.mandatory;
    for (const { piece, limit } of promotion.options) if (limit) limits.set(typeOf(piece), limit.count);
  }
  if (type !== 'pawn') return;

  own.promotionPieceTypes = typesOf(promotion?.options.map(({ piece }) => piece) ?? []);
  if (side === 0) options.firstRankPawnDrops = drop?.region.includes(0) ?? false;
  const doubleSteps = movements.filter(({ from }) => from);
  own.doubleStepRegion = widened(
    rules,
    doubleSteps.flatMap(({ from = [] }) => from),
  );
  options.doubleStep ||= doubleSteps.length > 0;
  const ahead = side === 0 ? rules.files : -rules.files;
  const safe = doubleSteps.flatMap(({ from = [], enPassant }) => (enPassant ? [] : from.map((each) => each + ahead)));
  const passed = widened(rules, safe);
  variant.sides[1 - side].enPassantRegion = ALL_SQUARES.filter((square) => !passed.includes(square));
}

function restateCastlingAndHands({ options, sides }: Variant, { rules, typesOf }: Naming): void {
  const { castling, hands, pieces } = rules;
  if (castling) {
    options.chess960 = castling.chess960;
    options.castlingRank = castling.ranks[0] + 1;
    options.castlingKingsideFile = castling.kingsideFile + 1;
    options.castlingQueensideFile = castling.queensideFile + 1;
    for (const side of sides) {
      side.castlingKingPiece = typesOf([castling.king]);
      side.castlingRookPieces = typesOf(castling.rooks);
    }
  }
  if (hands) {
    options.pieceDrops = true;
    options.capturesToHand = hands.captures;
    options.dropChecks = hands.dropsMayCheck;
    options.dropLoop = hands.captures && pieces.every(({ promotedFrom }) => promotedFrom === undefined);
  }
}

function restateEndings({ options, sides }: Variant, { rules, typesOf }: Naming): void {
  const { checkmate, stalemate, repetition, moveCount, extinction, goal, checksToWin } = rules.endings;
  const orAll = (types: readonly PieceType[]): Types => (types.length === rules.pieces.length ? ['*'] : typesOf(types));
  options.checkmateValue = checkmate;
  options.stalemateValue = stalemate;
  options.nMoveRule = (moveCount?.plies ?? 0) / 2;
  options.checkCounting = checksToWin !== undefined;
  options.nFoldRule = repetition?.count ?? 0;
  if (repetition) {
    options.nFoldValue = repetition.verdict;
    options.nFoldValueAbsolute = repetition.absolute;
    options.perpetualCheckIllegal = repetition.perpetualCheck;
    options.chasingRule = repetition.perpetualChase ? 'axf' : 'none';
  }
  if (extinction) {
    options.extinctionValue = extinction.verdict;
    options.extinctionPieceTypes = extinction.groups.flatMap(orAll);
    options.extinctionPieceCount = extinction.count;
    options.extinctionOpponentPieceCount = extinction.opponentCount;
    options.extinctionClaim = extinction.lastChance;
  }
  if (goal) {
    options.flagMove = goal.equalise;
    options.flagPieceSafe = goal.safe;
    sides.forEach((own, side) => {
      own.flagPiece = orAll(goal.pieces[side]);
      own.flagRegion = widened(rules, goal.regions[side]);
    });
  }
}
