// A core's effects, kept up move by move or computed afresh after each move.

import type { Position } from '@plyforge/contract';
import {
  computeEffects,
  effectCount,
  generateMoves,
  make,
  makeWithEffects,
  parseFen,
  royalSquare,
  unmake,
  unmakeWithEffects,
} from '#core';
import type { Play } from '../handwritten/game.ts';
import type { Workload } from '../harness/comparison.ts';
import { effectsWorkloads } from './effects-workload.ts';

function read(position: Position): number {
  const white = royalSquare(position, 0);
  const black = royalSquare(position, 1);
  return (
    effectCount(position, white, 0) +
    effectCount(position, white, 1) +
    effectCount(position, black, 0) +
    effectCount(position, black, 1)
  );
}

const makeAndCompute: Play = (position, move, trail, at) => {
  make(position, move, trail, at);
  computeEffects(position);
};

export function prepare(fens: readonly string[], method: 'incremental' | 'recomputed'): Workload[] {
  const play =
    method === 'incremental' ? { make: makeWithEffects, unmake: unmakeWithEffects } : { make: makeAndCompute, unmake };
  return effectsWorkloads({ parseFen, computeEffects, generateMoves, read, ...play }, fens);
}
