// The principal variation: the best line found from each ply of the path.

import type { Move } from '@plyforge/contract';
import { ply } from './path.ts';
import { MAX_PLY } from './score.ts';

const lines = new Int32Array((MAX_PLY + 1) * MAX_PLY);
const lengths = new Int32Array(MAX_PLY + 1);

/** The greatest ply at which a line was begun. */
export let selectiveDepth = 0;

export function resetSelectiveDepth(): void {
  selectiveDepth = 0;
}

export function beginLine(): void {
  lengths[ply] = 0;
  if (ply > selectiveDepth) selectiveDepth = ply;
}

/** Makes this ply's line the move, followed by the line of the next ply. */
export function extendLine(move: Move): void {
  const start = ply * MAX_PLY;
  const length = lengths[ply + 1];
  lines[start] = move;
  for (let i = 0; i < length; i++) lines[start + 1 + i] = lines[start + MAX_PLY + i];
  lengths[ply] = length + 1;
}

/** Makes this ply's line a move that ends the game. */
export function endLine(move: Move): void {
  lengths[ply + 1] = 0;
  extendLine(move);
}

export function currentLine(): Move[] {
  return Array.from(lines.subarray(ply * MAX_PLY, ply * MAX_PLY + lengths[ply]));
}
