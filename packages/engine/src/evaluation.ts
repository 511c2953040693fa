// Gives the kernel its evaluation.

import { handLimit } from '@plyforge/fen';
import { ROW_STEP } from '@plyforge/machine/intrinsics';
import { readNetwork } from '@plyforge/network/file';
import { Inputs } from '@plyforge/network/inputs';
import { LANES, MAX_PIECES, rowBytes } from '@plyforge/network/layout';
import { RULES } from '#core';
import { kernel } from './kernel.ts';

/** Takes the bytes of a network file, or `undefined` for the derived evaluation. */
export function useNetwork(bytes: Uint8Array | undefined): void {
  if (!bytes) {
    kernel.useDerived();
    return;
  }
  if (handLimit(RULES) > MAX_PIECES) throw new Error(`a network takes games of at most ${MAX_PIECES} pieces`);
  const { hidden, table } = readNetwork(bytes, RULES);
  const width = Math.ceil(hidden / ROW_STEP) * ROW_STEP;
  const rows = table.length / rowBytes(hidden);
  // A copy, since the table need not be aligned within its file.
  const { buffer } = new Uint8Array(table);
  kernel.weights.fill(0, 0, rows * width);
  for (let row = 0, at = 0; row < rows; row++, at += rowBytes(hidden)) {
    kernel.weights.set(new Int16Array(buffer, at, hidden), row * width);
    kernel.lanes.set(new Int32Array(buffer, at + 2 * hidden, LANES), row * LANES);
  }
  // A network without weights for them spares the search the upkeep of the effects.
  const readsEffects = table.subarray(new Inputs(RULES).firstEffect * rowBytes(hidden)).some((byte) => byte !== 0);
  kernel.useNetwork(width, readsEffects ? 1 : 0);
}
