// Where the search meets its evaluator: a network if one is loaded, or else the derived evaluation.
// A branch between plain functions keeps every call site monomorphic.

import type { Move, Position, Side } from '@plyforge/contract';
import { sideToMove } from '#core';
import * as network from '../network/index.ts';
import { negate } from '../score.ts';
import { assess, hasBareKing, isBare, prospects } from './bare-king.ts';
import { evaluateDerived } from './derived.ts';

let learned = false;

/** The network's rows must be in place, `width` weights apart. `readsEffects` is 1 or 0. */
export function useNetwork(width: number, readsEffects: number): void {
  network.begin(width, readsEffects !== 0);
  learned = true;
}

export function useDerived(): void {
  learned = false;
}

/** Whether `evaluate` reads the effects, which the search then has to keep current. */
export function needsEffects(): boolean {
  return !learned || network.readsEffects;
}

/** Takes the position as the root, at ply 0. */
export function refresh(position: Position): void {
  if (learned) network.refresh(position);
}

/** Called before the move, or `NO_MOVE` for a pass, leads from `ply` to the next. Nothing undoes it. */
export function push(position: Position, move: Move, ply: number): void {
  if (learned) network.push(position, move, ply);
}

export function evaluate(position: Position, ply: number): number {
  let drive = 0;
  if (hasBareKing(position)) {
    const weak: Side = isBare(position, 0) ? 0 : 1;
    assess(position, weak);
    drive = sideToMove(position) === weak ? negate(prospects.score) : prospects.score;
    if (prospects.isSure) return drive;
  }
  return drive + (learned ? network.evaluate(position, ply) : evaluateDerived(position));
}
