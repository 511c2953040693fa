// Distances in a king's steps, and the squares around a king, which both evaluations look at.

import type { BoardIndex, Square } from '@plyforge/contract';
import { SQUARES } from '#core';
import { BOARD, fileAt, rankAt } from './reach.ts';

export function kingSteps(a: BoardIndex, b: BoardIndex): number {
  return Math.max(Math.abs(fileAt(a) - fileAt(b)), Math.abs(rankAt(a) - rankAt(b)));
}

export function ringAround(centre: BoardIndex, steps: number): Square[] {
  return BOARD.filter((index) => kingSteps(centre, index) === steps).map((index) => SQUARES[index]);
}
