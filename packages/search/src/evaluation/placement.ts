// What each piece is worth on each square, early in the game and late, derived from the Rules.

import type { BoardIndex, Piece } from '@plyforge/contract';
import { FILES, PIECE_LIMIT, RANKS, RULES, SQUARE_LIMIT, SQUARES, sideOf, typeOf } from '#core';
import {
  behaviourOf,
  CAPTURES_KINGS,
  GIVES_AWAY,
  isKing,
  isPawnLike,
  isRoyal,
  MATE_WINS,
  PIECES,
  RECYCLES,
} from '../traits.ts';
import { BOARD, distancesTo, fileAt, meanMobility, mobility, rankAt } from './reach.ts';
import { PIECE_VALUES, promotionGain } from './values.ts';

type Term = (index: BoardIndex) => readonly [early: number, late: number];

/** By `piece * SQUARE_LIMIT + square`, for the piece's owner. They include its material value. */
export const EARLY: Int32Array = new Int32Array(PIECE_LIMIT * SQUARE_LIMIT);
export const LATE: Int32Array = new Int32Array(PIECE_LIMIT * SQUARE_LIMIT);
/** What a pawn gains when no other can stop it. */
export const PASSED_BONUS: Int32Array = new Int32Array(PIECE_LIMIT * SQUARE_LIMIT);

/** 1 on the middle line, 0 on the edge. */
function centrality(coordinate: number, size: number): number {
  return 1 - Math.abs((2 * coordinate) / (size - 1) - 1);
}

/** 0 on the owner's first rank, 1 on the last. */
function advance(piece: Piece, index: BoardIndex): number {
  const share = rankAt(index) / (RANKS - 1);
  return sideOf(piece) === 0 ? share : 1 - share;
}

function centre(index: BoardIndex): number {
  return centrality(fileAt(index), FILES) + centrality(rankAt(index), RANKS) - 1;
}

/** A king hides on a wing of its first rank, and comes out when the board has emptied. */
function royalTerm(piece: Piece): Term {
  if (!MATE_WINS && !CAPTURES_KINGS) return () => [0, 0];
  if (behaviourOf(piece).confinedTo) {
    return (index) => [40 * centrality(fileAt(index), FILES) - 250 * advance(piece, index), 0];
  }
  return (index) => {
    const exposure = Math.max(centrality(fileAt(index), FILES), 0.3);
    return [-70 * exposure - 180 * Math.min(advance(piece, index), 0.6), 40 * centre(index)];
  };
}

/** Pawns take the centre, and gain from any moves that they acquire on the way. */
function pawnTerm(piece: Piece): Term {
  const usual = meanMobility(piece);
  return (index) => {
    const ground = Math.min(advance(piece, index), 0.5);
    const moves = mobility(piece, index);
    const growth = behaviourOf(piece).promotion ? 0 : 35 * (moves - usual);
    const middle = centrality(fileAt(index), FILES);
    return [growth + ground * (80 * middle * middle - 5), growth + 15 + 25 * ground];
  };
}

/** Other pieces want moves, the centre, and to leave the first rank. A piece that rides far cares less. */
function officerTerm(piece: Piece): Term {
  const usual = meanMobility(piece);
  const { movements, paths = [] } = behaviourOf(piece);
  const rides = [...movements, ...paths.flatMap(({ course }) => course)].some(({ range }) => range > 2);
  const roams = !behaviourOf(piece).confinedTo;
  return (index) => {
    const freedom = (rides ? 2 : 6) * (mobility(piece, index) - usual) + (rides ? 4 : 10) * centre(index);
    const asleep = roams && advance(piece, index) === 0 && PIECE_VALUES[piece] < 450 && !RECYCLES ? 12 : 0;
    return [freedom - asleep, freedom];
  };
}

/** `prize` on the region, and a share that falls with each move still to go. */
function nearness(piece: Piece, region: readonly BoardIndex[], prize: number, fall: number): number[] {
  return distancesTo(piece, region).map((distance) => prize * fall ** distance);
}

function goalTerm(piece: Piece): Term {
  const { goal } = RULES.endings;
  if (!goal?.pieces[sideOf(piece)].includes(typeOf(piece))) return () => [0, 0];
  // Where nothing else wins, the race is all.
  const bonus = nearness(piece, goal.regions[sideOf(piece)], MATE_WINS ? 600 : 1500, MATE_WINS ? 0.5 : 0.7);
  const share = isRoyal(piece) ? 1 : 0.3;
  return (index) => [share * bonus[index], share * bonus[index]];
}

function fillTables(piece: Piece): void {
  const placed = isKing(piece) ? royalTerm(piece) : isPawnLike(piece) ? pawnTerm(piece) : officerTerm(piece);
  const racing = goalTerm(piece);
  const zone = behaviourOf(piece).promotion?.zone ?? [];
  const promise = nearness(piece, zone, isPawnLike(piece) ? 0.25 * promotionGain(piece) : 0, 0.55);
  for (const index of BOARD) {
    const at = piece * SQUARE_LIMIT + SQUARES[index];
    if (GIVES_AWAY) {
      EARLY[at] = LATE[at] = placed(index)[0] / 4 - 30;
      continue;
    }
    EARLY[at] = PIECE_VALUES[piece] + placed(index)[0] + racing(index)[0] + promise[index] / 8;
    LATE[at] = PIECE_VALUES[piece] + placed(index)[1] + racing(index)[1] + promise[index] / 4;
    PASSED_BONUS[at] = promise[index];
  }
}

for (const piece of PIECES) fillTables(piece);
