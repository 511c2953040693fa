// The Japanese names of a game's pieces. Those that shogi lacks go by their glyph or symbol.

import type { PieceRules, PieceType } from '@plyforge/contract';
import { RULES } from '#core';

/** By symbol: the name in moves, the one character of diagrams, then other spellings. */
const SHOGI_NAMES: Record<string, string[]> = {
  P: ['歩', '歩'],
  L: ['香', '香'],
  N: ['桂', '桂'],
  S: ['銀', '銀'],
  G: ['金', '金'],
  B: ['角', '角'],
  R: ['飛', '飛'],
  K: ['玉', '玉', '王'],
  '+P': ['と', 'と', '个', '成歩'],
  '+L': ['成香', '杏'],
  '+N': ['成桂', '圭'],
  '+S': ['成銀', '全'],
  '+B': ['馬', '馬', '成角'],
  '+R': ['龍', '龍', '竜', '成飛'],
};

function namesOf({ symbol, glyphs }: PieceRules, type: PieceType): string[] {
  const usual = SHOGI_NAMES[symbol];
  if (!glyphs) return usual && (symbol === 'K') === (type === RULES.royal) ? usual : [symbol, symbol];
  if (usual?.includes(glyphs[0])) return usual;
  // A glyph is users' text. It serves only if no other piece has it and it cannot be taken for anything else.
  const serves =
    /^\p{Script=Han}$/u.test(glyphs[0]) &&
    !/[一二三四五六七八九十同左右直上引寄行入打成不生]/.test(glyphs[0]) &&
    RULES.pieces.every((other) => other.symbol === symbol || other.glyphs?.[0] !== glyphs[0]) &&
    RULES.pieces.every((other) => !SHOGI_NAMES[other.symbol]?.includes(glyphs[0]));
  return serves ? [glyphs[0], glyphs[0]] : [symbol, symbol];
}

const NAMES = RULES.pieces.map(namesOf);

/** By type: what a move calls the piece. */
export const KANJI_NAMES: readonly string[] = NAMES.map((names) => names[0]);

/** By type: what a diagram calls it. */
export const KANJI_SIGNS: readonly string[] = NAMES.map((names) => names[1]);

export const TYPE_BY_KANJI: ReadonlyMap<string, PieceType> = new Map(
  NAMES.flatMap((names, type) => names.map((name) => [name, type] as const)),
);
