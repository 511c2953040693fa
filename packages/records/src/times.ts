// Durations as records write them.

/** Reads `h:mm:ss`, `m:ss` or `s`, with any fraction. */
export function readDuration(text: string): number {
  let seconds = 0;
  for (const part of text.split(':')) seconds = 60 * seconds + Number(part);
  return Math.round(seconds * 1000) / 1000;
}

export function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** The fraction is dropped. */
export function splitDuration(seconds: number): { h: number; m: number; s: number } {
  const whole = Math.floor(Math.max(seconds, 0));
  return { h: Math.floor(whole / 3600), m: Math.floor(whole / 60) % 60, s: whole % 60 };
}

/** `h:mm:ss`, with up to three decimals. */
export function writeDuration(seconds: number): string {
  const milliseconds = Math.round(Math.max(seconds, 0) * 1000);
  const { h, m, s } = splitDuration(milliseconds / 1000);
  return `${h}:${twoDigits(m)}:${twoDigits(s)}${String((milliseconds % 1000) / 1000).slice(1)}`;
}
