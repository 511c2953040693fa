// Operations that compiled code does with instructions which TypeScript has no words for. These bodies
// define them, and are what runs as JavaScript.

/** The one array that threads share. The loader supplies it, and only the functions that are named for it reach it. */
export const shared: { words: Int32Array; halves: Uint16Array } = {
  words: new Int32Array(8),
  halves: new Uint16Array(16),
};

/** Copies eight shared words to the start of `target`. */
export function fetchShared(target: Int32Array, at: number): void {
  const { words } = shared;
  for (let index = 0; index < 8; index++) target[index] = words[at + index];
}

export function putShared(at: number, a: number, b: number, c: number, d: number): void {
  const { words } = shared;
  words[at] = a;
  words[at + 1] = b;
  words[at + 2] = c;
  words[at + 3] = d;
}

/** Reads the shared array as unsigned halves of words, the low half first. */
export function peekShared(half: number): number {
  return shared.halves[half];
}

/** Writes one half of a word, and leaves the other to whichever thread may be writing it. */
export function pokeShared(half: number, value: number): void {
  shared.halves[half] = value;
}

/** Says that the word will soon be read. */
export function prefetchShared(_at: number): void {}

/** The upper half of the product of two unsigned integers. */
export function multiplyHigh(a: number, b: number): number {
  // In halves, since a float would round the whole product.
  const lowPart = (((a & 0xffff) * (b >>> 0)) / 0x10000) >>> 0;
  return (((a >>> 16) * (b >>> 0) + lowPart) / 0x10000) | 0;
}

/** A row is named by its first index in a table. Its length is a positive multiple of this. */
export const ROW_STEP = 32;

/** Sets row `to` to row `from`, plus two rows and minus two. Sums wrap round. Rows are the same or apart. */
export function combineRows(
  table: Int16Array,
  to: number,
  from: number,
  plus1: number,
  plus2: number,
  minus1: number,
  minus2: number,
  length: number,
): void {
  for (let at = 0; at < length; at++) {
    table[to + at] = table[from + at] + table[plus1 + at] + table[plus2 + at] - table[minus1 + at] - table[minus2 + at];
  }
}

/** Sets row `to` to row `from`, plus those whose numbers `list` has from `start` up to a greater `end`. Sums wrap round. */
export function addRows(
  table: Int16Array,
  to: number,
  from: number,
  list: Int32Array,
  start: number,
  end: number,
  length: number,
): void {
  for (let at = 0; at < length; at++) {
    let sum = table[from + at];
    for (let i = start; i < end; i++) sum += table[list[i] * length + at];
    table[to + at] = sum;
  }
}

/** Clips each value to 0..1024, squares it, divides by 2048 with rounding, and sums these times their weights. */
export function dotOfSquares(table: Int16Array, values: number, weights: number, length: number): number {
  let sum = 0;
  for (let at = 0; at < length; at++) {
    const value = Math.max(0, Math.min(1024, table[values + at]));
    sum = (sum + ((value * value + 1024) >> 11) * table[weights + at]) | 0;
  }
  return sum;
}
