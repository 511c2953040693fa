// Tells which game a record is of, from its text alone.

import type { GameText } from './types.ts';

/** What sites and programs call the games, without case or punctuation. */
const SYNONYMS = new Map(
  Object.entries({
    chess: 'classical orthodox chess960 960 fischerandom fischerrandom fischerrandomchess frc freestyle odds oddschess',
    xiangqi: 'chinesechess cchess',
    '3check': 'threecheck',
    kingofthehill: 'koth',
    crazyhouse: 'zh crazyhouse960',
    minishogi: '5x55shogi',
  }).flatMap(([game, names]) => names.split(' ').map((name) => [name, game])),
);

const bare = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function isSameGame(one: string, other: string): boolean {
  return one === other || (SYNONYMS.get(bare(one)) ?? bare(one)) === (SYNONYMS.get(bare(other)) ?? bare(other));
}

export function namesChess960(variant: string): boolean {
  return /960|fischer|^frc$|^freestyle$/i.test(variant);
}

const VARIANT = {
  pgn: /(?:^[ \t]*|\]\s*)\[\s*Variant\s*"((?:[^"\\\n]|\\.){1,200})"/m,
  kif: /^Variant：(.+)/m,
  csa: /^\$Variant:(.+)/m,
  jkf: /"Variant"\s*:\s*"((?:[^"\\]|\\.){1,200})"/,
  json: /"game"\s*:\s*"((?:[^"\\]|\\.){1,200})"/,
};

/** Xiangqi's tags, its ten ranks, or a first move that only it has. */
const XIANGQI_TAGS =
  /\[\s*(?:Game\s*"Chinese Chess|Red\s*"|Format\s*"(?:ICCS|WXF|Chinese)|FEN\s*"(?:\w+\/){9}\w+[\s["])/i;
const XIANGQI_OPENINGS = [
  /^[\s\d.]*(?:\S\S[进進平退]|[A-Za-z]\d[+.=]\d(?!\.)|[CH][a-i]{1,2}\d)/,
  /^[\s\d.]*(?:[a-i]0-?[a-i]\d|[bh]2-?[a-i]2|[bh]2-?[bh][169]|[acegi]3-?[acegi]4)\b/i,
];

/** By name, or by a diagram or SFEN of its size. */
const MINISHOGI =
  /^手合割[：:]\s*[5５五][5５五々]将棋|^\+-{15}\+|^(?:position )?(?:sfen )?(?:[+\w]+\/){4}[+\w]+ [bw] /m;

/** The game that a record says it is of, if it says. */
export function namedGame({ format, text }: GameText): string | undefined {
  if (format !== 'json' && !text.includes('Variant')) return undefined;
  const signature = format === 'wxf' || format === 'usi' ? undefined : VARIANT[format === 'ki2' ? 'kif' : format];
  const named = signature
    ?.exec(text)?.[1]
    .replace(/\\(["\\])/g, '$1')
    .trim();
  return named && !/^(?:\?|standard|normal|from ?position)$/i.test(named)
    ? (SYNONYMS.get(bare(named)) ?? named.toLowerCase().replaceAll(' ', ''))
    : undefined;
}

/** The game that a record names or, failing that, that its format and moves suggest. Chess960 is `chess`. */
export function detectGame(source: GameText): string {
  const { format, text } = source;
  const named = namedGame(source);
  if (named) return named;
  if (format === 'json') return 'chess';
  if (format === 'wxf') return 'xiangqi';
  if (format !== 'pgn') return MINISHOGI.test(text) ? 'minishogi' : 'shogi';
  if (XIANGQI_TAGS.test(text)) return 'xiangqi';
  if (/\[\s*FEN\s*"/.test(text)) return 'chess';
  const opening = text
    .slice(0, 4000)
    .replace(/\[.*\]|\{[^}]*\}/g, '')
    .slice(0, 100);
  return XIANGQI_OPENINGS.some((form) => form.test(opening.normalize('NFKC'))) ? 'xiangqi' : 'chess';
}
