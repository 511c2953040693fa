// The chess figures, each drawn in a box of 100 by 100, and which of them suit a piece.

import type { PieceRules } from '@plyforge/contract';

export interface Figure {
  /** Closed shapes, back to front. */
  readonly body: readonly string[];
  /** Strokes on top of them. */
  readonly detail: string;
}

const ball = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const BASE = 'M25 88h50v-4q0-7-8-7H33q-8 0-8 7z';

export const FIGURES: Readonly<Record<string, Figure>> = {
  P: {
    body: ['M43 50h14q1 17 10 28H33q9-11 10-28z', ball(50, 32, 12), 'M41 43h18a4 4 0 0 1 0 8H41a4 4 0 0 1 0-8z', BASE],
    detail: '',
  },
  N: {
    body: [
      'M32 78q0-13 9-20q7-6 8-13q-4 6-12 8l-6 6q-5 3-10-1q-4-4-1-9l11-19q2-4 7-7l1-11l10 8q26 2 26 40q0 10-3 18z',
      BASE,
    ],
    detail: `${ball(39, 35, 1)}M57 29q11 8 10 32`,
  },
  B: {
    body: ['M50 19q19 14 17 30q-1 9-8 13l2 5q1 6 7 11H32q6-5 7-11l2-5q-7-4-8-13q-2-16 17-30z', ball(50, 15, 5), BASE],
    detail: 'M56 35l-7 12M43 63h14',
  },
  R: { body: ['M28 17h11v8h6v-8h10v8h6v-8h11v17l-8 7v26l6 11H30l6-11V41l-8-7z', BASE], detail: 'M39 40h22M39 67h22' },
  Q: {
    body: [
      'M31 78l2-11L18 33l17 19l-2-29l11 25l6-30l6 30l11-25l-2 29l17-19L67 67l2 11z',
      [ball(17, 31, 4.5), ball(33, 21, 4.5), ball(50, 16, 4.5), ball(67, 21, 4.5), ball(83, 31, 4.5)].join(''),
      BASE,
    ],
    detail: 'M37 67h26',
  },
  K: {
    body: [
      'M47 7h6v6h6v6h-6v10h-6V19h-6v-6h6z',
      'M50 27q9 2 8 13q8-7 16-3q10 6 6 16q-4 8-13 14l2 11H31l2-11q-9-6-13-14q-4-10 6-16q8-4 16 3q-1-11 8-13z',
      BASE,
    ],
    detail: 'M37 67h26M43 42q5 9 7 20q2-11 7-20',
  },
};

/** The letters of one figure, or of two for a compound with the knight. None if the moves are unorthodox. */
export function figuresOf({ betza, symbol, glyphs }: PieceRules): string[] {
  if (glyphs) return /^[♔-♟]/.test(glyphs[0]) ? ['KQRBNP'[(glyphs[0].charCodeAt(0) - 0x2654) % 6]] : [];
  if (symbol === 'P' && /^f[a-z]*[WF]/.test(betza)) return ['P'];
  const match = /^(?:([KQRBN])|([KQRB])N|N([KQRB]))$/.exec(betza);
  if (!match) return [];
  return match[1] ? [match[1]] : [match[2] ?? match[3], 'N'];
}
