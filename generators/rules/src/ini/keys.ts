// Every key of variants.ini but those for pieces: how it is read and its default, or why it is not.

import { MAX_BOARD, MIN_BOARD } from '../spec.ts';
import {
  ALL_SQUARES,
  fileFrom,
  flag,
  oneOf,
  oneType,
  type Reader,
  rank,
  ranksWhere,
  squares,
  types,
  verdict,
  whole,
} from './values.ts';

interface Key<T> {
  readonly read: Reader<T>;
  /** White's, then Black's if that differs. */
  readonly defaults: readonly T[];
}

const key = <T>(read: Reader<T>, ...defaults: NoInfer<T>[]): Key<T> => ({ read, defaults });
const onRank = (wanted: number) => ranksWhere((each) => each === wanted);
const file = fileFrom(1);

export const SHARED_KEYS = {
  maxRank: key(whole(MIN_BOARD, MAX_BOARD), 8),
  maxFile: key(fileFrom(MIN_BOARD), 8),
  startFen: key(String, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'),
  variantTemplate: key(String, 'fairy'),
  mandatoryPawnPromotion: key(flag, true),
  mandatoryPiecePromotion: key(flag, false),
  immobilityIllegal: key(flag, false),
  doubleStep: key(flag, true),
  soldierPromotionRank: key(rank, 1),
  castling: key(flag, true),
  chess960: key(flag, false),
  castlingRank: key(rank, 1),
  castlingKingsideFile: key(file, 7),
  castlingQueensideFile: key(file, 3),
  castlingKingFile: key(file, 5),
  castlingRookKingsideFile: key(file, MAX_BOARD),
  castlingRookQueensideFile: key(file, 1),
  checking: key(flag, true),
  mustCapture: key(flag, false),
  flyingGeneral: key(flag, false),
  pieceDrops: key(flag, false),
  capturesToHand: key(flag, false),
  dropLoop: key(flag, false),
  dropChecks: key(flag, true),
  firstRankPawnDrops: key(flag, false),
  promotionZonePawnDrops: key(flag, false),
  dropNoDoubled: key(oneType, []),
  dropNoDoubledCount: key(whole(0, MAX_BOARD), 1),
  shogiPawnDropMateIllegal: key(flag, false),
  checkmateValue: key(verdict, 'loss'),
  stalemateValue: key(verdict, 'draw'),
  nMoveRule: key(whole(0, 5000), 50),
  nFoldRule: key(whole(0, 100), 3),
  nFoldValue: key(oneOf('win', 'loss', 'draw', 'none'), 'draw'),
  nFoldValueAbsolute: key(flag, false),
  perpetualCheckIllegal: key(flag, false),
  chasingRule: key(oneOf('axf', 'none'), 'none'),
  extinctionValue: key(oneOf('win', 'loss', 'draw', 'none'), 'none'),
  extinctionClaim: key(flag, false),
  extinctionPieceTypes: key(types, []),
  extinctionPieceCount: key(whole(0, 256), 0),
  extinctionOpponentPieceCount: key(whole(0, 256), 0),
  flagMove: key(flag, false),
  flagPieceSafe: key(flag, false),
  checkCounting: key(flag, false),
};

/** Each sets both sides, or one with `White` or `Black` after it. */
export const SIDED_KEYS = {
  promotionRegion: key(squares, onRank(8), onRank(1)),
  promotionPawnTypes: key(types, ['pawn']),
  promotionPieceTypes: key(types, []),
  doubleStepRegion: key(squares, onRank(2), onRank(7)),
  enPassantRegion: key(squares, ALL_SQUARES),
  enPassantTypes: key(types, ['pawn']),
  nMoveRuleTypes: key(types, ['pawn']),
  castlingKingPiece: key(oneType, ['king']),
  castlingRookPieces: key(types, ['rook']),
  dropRegion: key(squares, ALL_SQUARES),
  flagPiece: key(oneType, ['*']),
  flagRegion: key(squares, []),
};

/** Older names, and `pawnTypes`, with the keys that each stands for. */
export const ALIASES: Readonly<Record<string, readonly string[]>> = {
  pawnTypes: ['promotionPawnTypes', 'enPassantTypes', 'nMoveRuleTypes'],
  castlingRookPiece: ['castlingRookPieces'],
  whiteFlag: ['flagRegionWhite'],
  blackFlag: ['flagRegionBlack'],
  whiteDropRegion: ['dropRegionWhite'],
  blackDropRegion: ['dropRegionBlack'],
};

/** These steer Fairy-Stockfish's display or its evaluation, and no rule. */
export const SKIPPED_KEYS: readonly string[] = [
  'pieceToCharTable',
  'pocketSize',
  'pieceValueMg',
  'pieceValueEg',
  'nnueAlias',
];

/** The rules that Plyforge lacks, grouped by the value that turns each off. */
const OFF_VALUES: Readonly<Record<string, string>> = {
  false: `twoBoards sittuyinPromotion piecePromotionOnCapture pieceDemotion blastOnCapture petrifyBlastPieces
    castlingDroppedPiece oppositeCastling mustDrop sittuyinRookDrop dropOppositeColoredBishop dropPromoted gating
    wallOrMove seirawanGating cambodianMoves pass passWhite passBlack passOnStalemate passOnStalemateWhite
    passOnStalemateBlack makpongRule moveRepetitionIllegal stalematePieceCount shatarMateRule bikjangRule
    extinctionPseudoRoyal dupleCheck flagPieceBlockedWin adjudicateFullBoard`,
  true: 'connectVertical connectHorizontal connectDiagonal',
  none: 'enclosingDrop wallingRule flipEnclosedPieces materialCounting countingRule',
  '-': `blastImmuneTypes mutuallyImmuneTypes petrifyOnCaptureTypes tripleStepRegionWhite tripleStepRegionBlack
    enclosingDropStart wallingRegion wallingRegionWhite wallingRegionBlack diagonalLines connectRegion1White
    connectRegion2White connectRegion1Black connectRegion2Black castlingWins`,
  '*': 'mustDropType connectPieceTypes',
  0: 'connectN connectNxN collinearN',
  1: 'flagPieceCount',
  win: 'connectValue',
};

export const UNSUPPORTED_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries(OFF_VALUES).flatMap(([off, names]) => names.split(/\s+/).map((name) => [name, off] as const)),
);

/** Games built into Fairy-Stockfish that cannot be parents here, with a key that each relies on. */
export const UNSUPPORTED_PARENTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    atomic: 'blastOnCapture',
    nocheckatomic: 'blastOnCapture',
    atomar: 'blastOnCapture',
    janggi: 'diagonalLines',
    flipello: 'flipEnclosedPieces',
    flipersi: 'flipEnclosedPieces',
    ataxx: 'flipEnclosedPieces',
    placement: 'mustDrop',
    sittuyin: 'mustDrop',
    seirawan: 'gating',
    bughouse: 'twoBoards',
    kyotoshogi: 'pieceDemotion',
    amazons: 'wallingRule',
    snailtrail: 'wallingRule',
    duck: 'wallingRule',
  }),
);
