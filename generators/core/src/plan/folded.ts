// The folded-bitboard kernel: a numbering of the squares under which each leaper's legs fold apart.

import type { Rules } from '@plyforge/contract';
import type { PiecePlan } from './pieces.ts';
import type { Ray } from './rays.ts';

export interface FoldedPlan {
  /** A square's bit is `file * fileStride + rank`. */
  readonly fileStride: number;
  readonly words: number;
}

/** The rays that the tables serve. Double steps and moves gained in a region stay with the mailbox. */
export function foldedRays({ rays }: PiecePlan): Ray[] {
  return rays.filter(
    ({ legs, from, moveRange, captureRange }) => legs.length > 0 && from.kind === 'all' && moveRange === captureRange,
  );
}

/** Throws if the spec selects the kernel and no stride keeps every piece's legs on distinct bits of a byte. */
export function planFolded(rules: Rules, pieces: readonly PiecePlan[]): FoldedPlan | undefined {
  const leapers = pieces.filter((piece) => foldedRays(piece).length > 0);
  if (rules.kernels.blockableLeaps !== 'folded' || leapers.length === 0) return undefined;
  const strides = Array.from({ length: 8 }, (_, extra) => rules.ranks + extra).filter((stride) => stride % 4 === 2);
  const fileStride = strides.find((stride) => leapers.every((piece) => foldsApart(piece, stride)));
  if (fileStride === undefined) {
    const culprit = leapers.find((piece) => !foldsApart(piece, strides[0])) ?? leapers[0];
    throw new Error(
      `kernels.blockableLeaps: the "folded" kernel cannot serve ${JSON.stringify(rules.pieces[culprit.type].name)}, ` +
        'since two of the squares that block it fold onto one bit; use "mailbox"',
    );
  }
  return { fileStride, words: Math.ceil((rules.files * fileStride) / 32) };
}

/** Folding keeps a bit's number modulo 8, and moving the piece shifts all its legs alike. */
function foldsApart(piece: PiecePlan, fileStride: number): boolean {
  const legs = new Set(foldedRays(piece).flatMap(({ legs }) => legs.map(({ dx, dy }) => dx * fileStride + dy)));
  return new Set([...legs].map((leg) => leg & 7)).size === legs.size;
}
