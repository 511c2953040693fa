// A square's file and rank by table, for loops that ask often.

import { fileOf, rankOf, SQUARE_LIMIT, SQUARES } from '#core';

export const FILE_OF: Uint8Array = new Uint8Array(SQUARE_LIMIT);
export const RANK_OF: Uint8Array = new Uint8Array(SQUARE_LIMIT);
for (const square of SQUARES) {
  FILE_OF[square] = fileOf(square);
  RANK_OF[square] = rankOf(square);
}
