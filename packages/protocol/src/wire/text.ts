// The words of a protocol line.

/** The three protocols that differ only in detail. */
export type Flavour = 'uci' | 'usi' | 'ucci';

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The first word, and the rest with its spacing. */
export function splitFirst(line: string): [first: string, rest: string] {
  const end = line.search(/\s|$/);
  return [line.slice(0, end), line.slice(end).trim()];
}

/** Text that cannot break out of its line. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

export function clip(text: string, length = 60): string {
  return text.length > length ? `${text.slice(0, length)}...` : text;
}

/** Somebody else's text, fit for a message. */
export function quote(text: string, length = 60): string {
  return JSON.stringify(clip(String(text), length));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Reads the number that follows the word `name`. */
export function numberOf(name: string, text: string | undefined): number {
  if (text !== undefined && /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/.test(text)) return Number(text);
  throw new Error(`${name} needs a number${text ? `, not ${quote(text)}` : ''}`);
}
