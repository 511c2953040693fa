// The moves that the pieces offer, before asking what they would leave on the board.

import type { BoardIndex, CastlingRight, PromotionOption, Rules, Setup, SetupPiece } from '@plyforge/contract';
import { formatCoordinates } from '@plyforge/fen';
import { attackers, reach } from './attacks.ts';
import { behaviourOf, fileOf, opponent, span, squaresOf } from './board.ts';

export interface Move {
  /** The coordinate form, in the game's dialect. */
  readonly text: string;
  /** The piece that moves or is dropped. */
  readonly piece: SetupPiece;
  /** Absent for a drop. */
  readonly from?: BoardIndex;
  /** Where the piece ends. */
  readonly to: BoardIndex;
  /** Where the captured piece stands. */
  readonly victim?: BoardIndex;
  readonly promotion?: PromotionOption;
  /** The square that a double step opens to en passant. */
  readonly passed?: BoardIndex;
  /** The rook's part in castling. */
  readonly rook?: { readonly from: BoardIndex; readonly to: BoardIndex };
}

export function candidateMoves(rules: Rules, setup: Setup): Move[] {
  const moves: Move[] = [];
  setup.board.forEach((piece, from) => {
    if (piece?.side === setup.side) moves.push(...pieceMoves(rules, setup, piece, from));
  });
  const castlings = (setup.castling ?? []).flatMap((right) => castlingMove(rules, setup, right, moves) ?? []);
  return [...moves, ...castlings, ...drops(rules, setup)];
}

function pieceMoves(rules: Rules, setup: Setup, piece: SetupPiece, from: BoardIndex): Move[] {
  // Several movements may lead to one square. Together they make one move.
  const targets = new Map<BoardIndex, Pick<Move, 'victim' | 'passed'>>();
  for (const movement of behaviourOf(rules, piece).movements) {
    for (const to of reach(rules, setup, piece, from, movement)) {
      const occupant = setup.board[to];
      if (occupant) {
        if (occupant.side !== piece.side && movement.mode !== 'move') targets.set(to, { victim: to });
      } else if (movement.enPassant === 'takes' && to === setup.enPassant) {
        targets.set(to, { victim: to + (piece.side === 0 ? -rules.files : rules.files) });
      } else if (movement.mode !== 'capture' && targets.get(to)?.victim === undefined) {
        const opens = movement.enPassant === 'opens' && !setup.board[(from + to) / 2];
        targets.set(to, opens ? { passed: (from + to) / 2 } : (targets.get(to) ?? {}));
      }
    }
  }
  return [...targets].flatMap(([to, { victim, passed }]) =>
    promotionChoices(rules, setup, piece, from, to).map((promotion) => {
      const text = formatCoordinates(rules, { from, to, suffix: promotion?.suffix ?? '' });
      return { text, piece, from, to, victim, promotion, passed: promotion ? undefined : passed };
    }),
  );
}

/** The ways to finish a move. `undefined` stands for not promoting. */
function promotionChoices(
  rules: Rules,
  setup: Setup,
  piece: SetupPiece,
  from: BoardIndex,
  to: BoardIndex,
): (PromotionOption | undefined)[] {
  const { promotion, deadSquares } = behaviourOf(rules, piece);
  const declining = deadSquares?.includes(to) ? [] : [undefined];
  if (!promotion) return declining;
  const qualifies = promotion.zone.includes(to) || (promotion.when === 'touches' && promotion.zone.includes(from));
  if (!qualifies) return declining;
  const open = promotion.options.filter(
    ({ limit }) => !limit || squaresOf(setup, piece.side, limit.pieces).length < limit.count,
  );
  return promotion.mandatory ? open : [...declining, ...open];
}

function castlingMove(rules: Rules, setup: Setup, right: CastlingRight, steps: readonly Move[]): Move | undefined {
  const { castling } = rules;
  const { side, king, rook } = right;
  if (!castling || side !== setup.side) return undefined;
  const kingside = rook > king;
  const to = castling.ranks[side] * rules.files + (kingside ? castling.kingsideFile : castling.queensideFile);
  const rookTo = kingside ? to - 1 : to + 1;

  const kingPath = span(rules, king, to);
  const isBlocked = (square: BoardIndex): boolean => square !== king && square !== rook && !!setup.board[square];
  if ([...kingPath, ...span(rules, rook, rookTo)].some(isBlocked)) return undefined;
  const isAttacked = (square: BoardIndex): boolean => attackers(rules, setup, square, opponent(side)).length > 0;
  if (castling.king === rules.royal && kingPath.some(isAttacked)) return undefined;

  const takesRook = setup.chess960 || to === king || steps.some((step) => step.from === king && step.to === to);
  const text = formatCoordinates(rules, { from: king, to: takesRook ? rook : to, suffix: '' });
  return { text, piece: { type: castling.king, side }, from: king, to, rook: { from: rook, to: rookTo } };
}

function drops(rules: Rules, setup: Setup): Move[] {
  return (rules.hands?.pieces ?? []).flatMap((type) => {
    const piece = { type, side: setup.side };
    const { drop } = behaviourOf(rules, piece);
    if (!drop || !setup.hands?.[setup.side][type]) return [];
    const files = squaresOf(setup, setup.side, [type]).map((square) => fileOf(rules, square));
    const isFull = (file: number): boolean =>
      drop.fileLimit !== undefined && files.filter((other) => other === file).length >= drop.fileLimit;
    return drop.region
      .filter((to) => !setup.board[to] && !isFull(fileOf(rules, to)))
      .map((to) => ({ text: formatCoordinates(rules, { drop: type, to }), piece, to }));
  });
}
