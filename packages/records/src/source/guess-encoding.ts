// Guesses the encoding of bytes that are not UTF-8. Each candidate decodes them, and scores for
// every character that is common in its language, and more for the words of its game.

interface Candidate {
  readonly encoding: string;
  /** The first bytes of its everyday characters, as ranges, and the least second byte. */
  readonly leads: readonly (readonly [number, number])[];
  readonly leastTrail: number;
  readonly vocabulary: string;
}

const NUMERALS = '一二三四五六七八九１２３４５６７８９';
const JAPANESE = `${NUMERALS}歩香桂銀金角飛玉王龍馬同成打手先後持駒合割棋戦将段対局開始日時藤田山井中：▲△のはにをとで`;
const CHINESE = `${NUMERALS}平退前炮兵卒相象仕士棋杯年全中大王李胡柳徐洪川天北京上海江黑先和局`;

// biome-ignore format: a table
const CHINESE_CANDIDATES: readonly Candidate[] = [
  { encoding: 'gb18030', leads: [[0xa1, 0xa3], [0xb0, 0xd7]], leastTrail: 0xa1, vocabulary: `${CHINESE}进后车马将帅红胜负赛国广东张刘陈杨赵黄吕许华荣银钦` },
  { encoding: 'big5', leads: [[0xa1, 0xa2], [0xa4, 0xc6]], leastTrail: 0x40, vocabulary: `${CHINESE}進後車馬將帥紅勝負賽國廣東張劉陳楊趙黃呂許華榮銀欽` },
];
// biome-ignore format: a table
const JAPANESE_CANDIDATES: readonly Candidate[] = [
  { encoding: 'shift_jis', leads: [[0x81, 0x83], [0x88, 0x97]], leastTrail: 0x40, vocabulary: JAPANESE },
  { encoding: 'euc-jp', leads: [[0xa1, 0xa5], [0xb0, 0xcf]], leastTrail: 0xa1, vocabulary: JAPANESE },
];

/** What browsers mean by Latin-1: the same, with quotes and dashes in place of unused controls. */
export const LATIN_1 = 'windows-1252';

const SAMPLE_SIZE = 1 << 14;
const everyday = new Map<Candidate, Set<string>>();

function everydayCharacters(candidate: Candidate): Set<string> {
  let characters = everyday.get(candidate);
  if (!characters) {
    const bytes: number[] = [];
    for (const [first, last] of candidate.leads) {
      for (let lead = first; lead <= last; lead++) {
        for (let trail = candidate.leastTrail; trail < 0xff; trail++) bytes.push(lead, trail, 0x0a);
      }
    }
    characters = new Set(new TextDecoder(candidate.encoding).decode(new Uint8Array(bytes)));
    characters.delete('\ufffd');
    everyday.set(candidate, characters);
  }
  return characters;
}

function scoreAsian(bytes: Uint8Array, candidate: Candidate): number {
  const text = new TextDecoder(candidate.encoding).decode(bytes);
  const common = everydayCharacters(candidate);
  let score = 0;
  for (const [character] of text.matchAll(/[^\0-\x7f]/gu)) {
    if (candidate.vocabulary.includes(character)) score += 5;
    else if (common.has(character)) score += 2;
    else if (/[\ufffd\ue000-\uf8ff]/.test(character)) score -= 6;
  }
  // One ideograph in the middle of a Latin word is an accented letter and its neighbour.
  return score - 4 * (text.match(/[a-z][^\0-\x7f](?![^\0-\x7f])|(?<![^\0-\x7f])[^\0-\x7f][a-z]/gi)?.length ?? 0);
}

/** In Western text, accented letters and marks come singly or in pairs. */
function scoreLatin(text: string): number {
  let score = 0;
  for (const [run] of text.matchAll(/[^\0-\x7f]+/g)) score += run.length > 2 ? -run.length : 1;
  return score;
}

/** `lines` are those that are not valid UTF-8. */
export function guessEncoding(lines: readonly Uint8Array[]): string {
  const sample: number[] = [];
  for (const line of lines) {
    if (sample.length < SAMPLE_SIZE) sample.push(...line.subarray(0, SAMPLE_SIZE));
  }
  const bytes = new Uint8Array(sample);
  const latin = new TextDecoder(LATIN_1).decode(bytes);
  // A tie goes to the earlier: PGN is more often Chinese, and the other formats are Japanese.
  const candidates = /\[\w+ "/.test(latin)
    ? [...CHINESE_CANDIDATES, ...JAPANESE_CANDIDATES]
    : [...JAPANESE_CANDIDATES, ...CHINESE_CANDIDATES];
  let best = { encoding: LATIN_1, score: scoreLatin(latin) };
  for (const candidate of candidates) {
    const score = scoreAsian(bytes, candidate);
    if (score > best.score) best = { encoding: candidate.encoding, score };
  }
  return best.encoding;
}
