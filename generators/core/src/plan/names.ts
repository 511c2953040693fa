// Identifiers for the pieces. A spec's names are users' text: only ASCII letters and digits get through.

import type { PerSide, Rules, Side } from '@plyforge/contract';

export interface SideNames {
  readonly side: Side;
  /** For constants: `WHITE`. */
  readonly upper: string;
  /** For the middle of a function's name: `White`. Only a piece's functions begin with `white`. */
  readonly title: string;
}

export const SIDES: PerSide<SideNames> = [
  { side: 0, upper: 'WHITE', title: 'White' },
  { side: 1, upper: 'BLACK', title: 'Black' },
];

export function opponent({ side }: { readonly side: Side }): SideNames {
  return SIDES[1 - side];
}

export interface PieceNames {
  /** `WHITE_PROMOTED_PAWN`. No other constant begins with a side. */
  readonly constant: string;
  /** `whitePromotedPawn`, the start of its functions' names. */
  readonly stem: string;
}

const LONGEST_NAME = 32;

/** The words of each piece type's name. A name that leaves none, or another's, gives way to a number. */
export function pieceWords({ pieces }: Rules): string[][] {
  const taken = new Set<string>();
  return pieces.map(({ name }, type) => {
    const own =
      name
        .slice(0, LONGEST_NAME)
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? [];
    const usable = own.length > 0 && !taken.has(own.join('')) && !/^piece\d+$/.test(own.join(''));
    const words = usable ? own : ['piece', String(type)];
    taken.add(words.join(''));
    return words;
  });
}

export function pieceNames(words: readonly string[], { upper, title }: SideNames): PieceNames {
  return {
    constant: [upper, ...words].join('_').toUpperCase(),
    stem: title.toLowerCase() + words.map((word) => word[0].toUpperCase() + word.slice(1)).join(''),
  };
}
