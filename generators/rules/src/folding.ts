// Whether the folded-bitboard kernel can serve a game: it needs each leaper's legs on distinct bits of a byte.

import type { PieceRules, Rules } from '@plyforge/contract';

/** The file stride to use, or why there is none. A square's bit is `file * fileStride + rank`. */
export function findFolding({
  ranks,
  pieces,
}: Pick<Rules, 'ranks' | 'pieces'>): { fileStride: number } | { fault: string } {
  const strides = Array.from({ length: 8 }, (_, extra) => ranks + extra).filter((stride) => stride % 4 === 2);
  const fileStride = strides.find((stride) => pieces.every((piece) => foldsApart(piece, stride)));
  if (fileStride !== undefined) return { fileStride };
  const culprit = JSON.stringify(pieces.find((piece) => !foldsApart(piece, strides[0]))?.name);
  return { fault: `the "folded" kernel cannot serve ${culprit}, since two squares that block it fold onto one bit` };
}

/** Folding keeps a bit's number modulo 8, and moving the piece shifts all its legs alike. */
function foldsApart({ sides }: PieceRules, fileStride: number): boolean {
  return sides.every(({ movements }) => {
    const legs = movements.flatMap(({ legs = [], from }) => (from ? [] : legs));
    const bits = new Set(legs.map(({ dx, dy }) => dx * fileStride + dy));
    return new Set([...bits].map((bit) => bit & 7)).size === bits.size;
  });
}
