// Where a piece can go from each square, in the bound core's terms.

import type { BoardIndex, Piece, Region } from '@plyforge/contract';
import { Reach } from '@plyforge/network/reach';
import { FILES, PIECE_LIMIT, parseFen, RULES, SQUARE_LIMIT, SQUARES } from '#core';
import { behaviourOf } from '../traits.ts';

export const REACH: Reach = new Reach(RULES);

export const BOARD: readonly BoardIndex[] = REACH.board;

export const START_POSITION: Int32Array = parseFen();

export function fileAt(index: BoardIndex): number {
  return index % FILES;
}

export function rankAt(index: BoardIndex): number {
  return (index / FILES) | 0;
}

export const mobility = (piece: Piece, origin: BoardIndex): number => REACH.mobility(behaviourOf(piece), origin);

export const meanMobility = (piece: Piece): number => REACH.meanMobility(behaviourOf(piece));

export const destinations = (piece: Piece, origin: BoardIndex): BoardIndex[] =>
  REACH.destinations(behaviourOf(piece), origin);

export const distancesTo = (piece: Piece, region: Region): number[] => REACH.distancesTo(behaviourOf(piece), region);

/** By `piece * SQUARE_LIMIT + square`, 1 where one move may bring one of these pieces into its region. */
export function brinksOf(pieces: readonly Piece[], regionOf: (piece: Piece) => Region | undefined): Uint8Array {
  const brinks = new Uint8Array(PIECE_LIMIT * SQUARE_LIMIT);
  for (const piece of pieces) {
    const region = new Set(regionOf(piece));
    for (const [index, square] of SQUARES.entries()) {
      if (destinations(piece, index).some((to) => region.has(to))) brinks[piece * SQUARE_LIMIT + square] = 1;
    }
  }
  return brinks;
}
