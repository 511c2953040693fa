// One searching player. A worker loads this bundle twice, so that each side of a match has its own
// kernel: its evaluation, hash table and history.

import { kernel, startKernel } from '@plyforge/engine/kernel';
import type { Build } from '@plyforge/machine/targets';
import { parseFen } from '#core';
import type { Lister } from '../fitting/stream.ts';

export { useNetwork } from '@plyforge/engine/evaluation';
export { forget, think } from '@plyforge/engine/think';

/** Searches are short, and the table is cleared for every game. */
const HASH_MEGABYTES = 1;
const START = parseFen();

export function start(build: Build): void {
  startKernel(build, HASH_MEGABYTES);
}

export function lister(): Lister {
  const { position, gameMoves, listedRows, listRowsAfter } = kernel;
  const beginGame = (moves: Int32Array): void => {
    position.set(START);
    gameMoves.set(moves);
  };
  return { beginGame, listedRows, listRowsAfter };
}
