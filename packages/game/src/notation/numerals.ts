// Numbers up to 99 in full-width digits and in kanji, as Japanese and Chinese notation write them.

const KANJI = '一二三四五六七八九';

export function fullWidth(value: number): string {
  return String(value).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
}

export function kanjiNumeral(value: number): string {
  const tens = Math.floor(value / 10);
  return (tens > 1 ? KANJI[tens - 1] : '') + (tens > 0 ? '十' : '') + (KANJI[(value % 10) - 1] ?? '');
}

/** Reads kanji, full-width or plain digits. `NaN` if the text is none of them. */
export function readNumeral(text: string): number {
  if (text.length === 1) {
    const code = text.charCodeAt(0);
    if (code >= 0xff10 && code <= 0xff19) return code - 0xff10;
    return text === '十' ? 10 : KANJI.indexOf(text) + 1 || Number.parseInt(text, 10);
  }
  const [tens, units] = text.split('十');
  if (units === undefined) return text === '' ? Number.NaN : Number(text.normalize('NFKC'));
  return 10 * (tens ? readNumeral(tens) : 1) + (units ? readNumeral(units) : 0);
}
