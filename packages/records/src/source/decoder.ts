// Turns a stream of bytes into text, finding the encoding on the way. ASCII passes at once; the
// first other byte waits for enough company to judge by. Files joined from several sources may
// change encoding, so a line that does not fit is judged afresh.

import { guessEncoding, LATIN_1 } from './guess-encoding.ts';

/** Stands for bytes that mean nothing in their encoding. It is a noncharacter, so no real text has it. */
export const DAMAGE = '\uffff';

const UTF_8 = 'utf-8';
const SAMPLE_SIZE = 1 << 15;
/** A line is not held back beyond this, which is past the limit on a game in any encoding. */
const MAX_HELD = 1 << 25;

const SYNONYMS: Record<string, string> = {
  'latin-1': LATIN_1,
  cp932: 'shift_jis',
  eucjp: 'euc-jp',
  gbk: 'gb18030',
  cp936: 'gb18030',
  cp950: 'big5',
  utf16: 'utf-16',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
};

/** The standard name of an encoding. Throws if there is no such encoding. */
export function encodingNamed(name: string): string {
  const label = name.toLowerCase();
  try {
    return new TextDecoder(Object.hasOwn(SYNONYMS, label) ? SYNONYMS[label] : label).encoding;
  } catch {
    throw new RangeError(`unknown encoding "${name}": try UTF-8, UTF-16, Latin-1, Shift_JIS, EUC-JP, GBK or Big5`);
  }
}

const strictDecoders = new Map<string, TextDecoder>();

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = strictDecoders.get(encoding) ?? new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  strictDecoders.set(encoding, decoder);
  try {
    // Node's shortcut for whole buffers reads Windows-1252 as if it were ISO 8859-1.
    return decoder.decode(bytes, { stream: encoding === LATIN_1 });
  } catch {
    strictDecoders.delete(encoding);
    return undefined;
  }
}

const markDamage = (text: string): string => text.replaceAll('\ufffd', DAMAGE);
const isLineEnd = (byte: number): boolean => byte === 0x0a || byte === 0x0d;

function splitLines(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let start = 0, at = 0; at < bytes.length; at++) {
    if (!isLineEnd(bytes[at]) && at + 1 < bytes.length) continue;
    lines.push(bytes.subarray(start, at + 1));
    start = at + 1;
  }
  return lines;
}

/** By the byte order mark, or else by where the zeros of ASCII characters fall. */
function detectUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] + bytes[1] === 0xff + 0xfe) return bytes[0] === 0xff ? 'utf-16le' : 'utf-16be';
  const zeros = [0, 0];
  const head = bytes.subarray(0, 256);
  for (const [at, byte] of head.entries()) if (byte === 0) zeros[at % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) * 16 <= head.length) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

export class Decoder {
  #encoding: string | undefined;
  readonly #forced: boolean;
  readonly #emit: (text: string) => void;
  readonly #warn: (message: string) => void;
  readonly #announced = new Set<string>();
  #wide: TextDecoder | undefined;
  #started = false;
  #held = new Uint8Array(0);
  #heldSize = 0;

  constructor(encoding: string | undefined, emit: (text: string) => void, warn: (message: string) => void) {
    this.#encoding = encoding === undefined ? undefined : encodingNamed(encoding);
    this.#forced = encoding !== undefined;
    this.#emit = emit;
    this.#warn = warn;
  }

  push(chunk: Uint8Array): void {
    if (this.#heldSize + chunk.length > this.#held.length) {
      const larger = new Uint8Array(2 * (this.#heldSize + chunk.length));
      larger.set(this.#held.subarray(0, this.#heldSize));
      this.#held = larger;
    }
    this.#held.set(chunk, this.#heldSize);
    this.#heldSize += chunk.length;
    if (this.#wide || this.#heldSize > MAX_HELD || chunk.some(isLineEnd)) this.#drain(this.#heldSize > MAX_HELD);
  }

  end(): void {
    this.#drain(true);
    if (this.#wide) this.#emit(markDamage(this.#wide.decode()));
  }

  #drain(all: boolean): void {
    const held = this.#held.subarray(0, this.#heldSize);
    if (!this.#started && held.length < 16 && !all) return;
    if (!this.#started && (this.#encoding ?? 'utf-16').startsWith('utf-16')) {
      const encoding = detectUtf16(held) ?? this.#encoding;
      if (encoding) this.#wide = new TextDecoder(encoding);
    }
    this.#started = true;

    // No encoding but UTF-16 has a line end inside a character.
    const size = all || this.#wide ? held.length : held.findLastIndex(isLineEnd) + 1;
    const bytes = held.subarray(0, size);
    if (this.#wide) this.#emit(markDamage(this.#wide.decode(bytes, { stream: true })));
    else if (!this.#decode(bytes, all || size >= SAMPLE_SIZE)) return;
    this.#held.copyWithin(0, size, this.#heldSize);
    this.#heldSize -= size;
  }

  /** False if the encoding is still in doubt, and more bytes may come. */
  #decode(bytes: Uint8Array, mustDecide: boolean): boolean {
    const mayBeUtf8 = !this.#forced && (this.#encoding ?? LATIN_1) === LATIN_1;
    const text = decodeStrictly(bytes, mayBeUtf8 ? UTF_8 : (this.#encoding as string));
    if (text !== undefined) {
      // A few characters of another encoding can pass for UTF-8 by chance. Many cannot.
      const extraBytes = bytes.length - text.length;
      if (!this.#encoding && extraBytes > 0 && extraBytes < 8 && !mustDecide) return false;
      if (extraBytes > 0) this.#encoding ??= UTF_8;
      this.#emit(text);
    } else if (this.#encoding || mustDecide) this.#decodeByLine(bytes);
    else return false;
    return true;
  }

  #decodeByLine(bytes: Uint8Array): void {
    const lines = splitLines(bytes);
    const foreign = lines.filter((line) => line.some((byte) => byte > 0x7f));
    const notUtf8 = foreign.filter((line) => decodeStrictly(line, UTF_8) === undefined);
    this.#encoding ??= 2 * notUtf8.length < foreign.length ? UTF_8 : guessEncoding(notUtf8);
    const usual = this.#encoding;
    let order = [usual];
    if (!this.#forced && usual === UTF_8) order = [UTF_8, guessEncoding(notUtf8)];
    else if (!this.#forced) order = usual === LATIN_1 ? [UTF_8, usual] : [usual, UTF_8];
    for (const line of lines) this.#emit(this.#decodeLine(line, order, usual));
  }

  #decodeLine(line: Uint8Array, order: string[], usual: string): string {
    for (const encoding of order) {
      const text = decodeStrictly(line, encoding);
      if (text === undefined) continue;
      if (encoding !== usual && encoding !== UTF_8 && !this.#announced.has(encoding)) {
        this.#announced.add(encoding);
        this.#warn(`this line is not ${usual}, as others are: it and any like it are read as ${encoding}`);
      }
      return text;
    }
    return markDamage(new TextDecoder(usual).decode(line));
  }
}
