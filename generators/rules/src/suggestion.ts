// The fix for a word that is not among the known ones.

import { closest, distance } from 'fastest-levenshtein';

/** The known word that `word` looks like a slip for. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const lowered = known.map((each) => each.toLowerCase());
  const best = closest(word.toLowerCase(), lowered);
  const near = distance(word.toLowerCase(), best) <= Math.min(Math.max(2, best.length / 4), best.length - 1);
  return near ? known[lowered.indexOf(best)] : undefined;
}

export function suggestion(word: string, known: readonly string[]): string {
  const guess = nearest(word, known);
  return guess ? `did you mean "${guess}"?` : `use one of: ${known.join(', ')}`;
}
