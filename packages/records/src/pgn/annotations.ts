// What PGN says about a move: glyphs, and comments with the clock commands inside them.

import { readDuration } from '../times.ts';
import type { Tree } from '../tree.ts';

/** The signs that annotators write in place of `$n`. */
// biome-ignore format: a table
export const GLYPHS: ReadonlyMap<string, number> = new Map([
  ['!', 1], ['?', 2], ['!!', 3], ['‼', 3], ['??', 4], ['⁇', 4], ['!?', 5], ['⁉', 5], ['?!', 6], ['⁈', 6], ['□', 7],
  ['=', 10], ['∞', 13], ['+=', 14], ['+/=', 14], ['⩲', 14], ['=+', 15], ['=/+', 15], ['⩱', 15],
  ['+/-', 16], ['±', 16], ['-/+', 17], ['∓', 17], ['+-', 18], ['-+', 19],
  ['⨀', 22], ['↑', 36], ['→', 40], ['⇆', 132], ['N', 146], ['TN', 146],
]);

/** ChessBase wraps lines even inside a time. */
const CLOCK = /\[%(clk|emt)\s+(\d{1,6}(?::\s*\d\d?){0,2}(?:\.\d+)?)\s*\]\s*/g;

/** Line breaks in a comment are only wrapping, and become spaces. */
export function addComment(tree: Tree, raw: string): void {
  let text = raw;
  const move = tree.line.moves.at(-1);
  if (move && text.includes('[%')) {
    text = text.replace(CLOCK, (command, name: string, time: string) => {
      const field = name === 'clk' ? 'clock' : 'elapsed';
      if (move[field] !== undefined) return command;
      move[field] = readDuration(time);
      return '';
    });
  }
  const emptied = text !== raw;
  if (text.includes('\n')) text = text.split('\n').map(trimSpaces).filter(Boolean).join(' ');
  text = trimSpaces(text);
  if (text !== '' || !emptied) tree.comment(text);
}

/** Unlike `trim`, leaves the wide spaces with which Japanese text is indented. */
function trimSpaces(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (end > start && text.charCodeAt(end - 1) <= 32) end--;
  return text.slice(start, end);
}
