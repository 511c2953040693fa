// Reads the WXF file format: lines of `KEY value`, then movetext between `START{` and `}END`.

import { addTag, type GameRecord } from '../record.ts';
import type { Progress } from '../tree.ts';
import { readMoves } from './reader.ts';

export function readWxfFile(text: string, progress: Progress): GameRecord {
  const opening = /START\s*\{/.exec(text);
  const end = text.search(/\}\s*END\s*$/);
  if (!opening || end < opening.index) throw new Error('the moves must stand between START{ and }END');
  const tags: Record<string, string> = {};
  for (const [, key, value] of text.slice(0, opening.index).matchAll(/^[ \t]*(\S+)[ \t]*(.*)$/gm)) {
    const name = key === 'FEN' ? key : key[0] + key.slice(1).toLowerCase();
    // A player is a name and further fields, parted by semicolons and mostly empty.
    if (value.trim() !== '') addTag(tags, name, value.trim().replace(/(?:\s?;){1,9}$/, ''), '; ');
  }
  return readMoves(text.slice(0, end), opening.index + opening[0].length, tags, progress);
}
