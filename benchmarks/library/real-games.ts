// Real records, from the public data that PLYFORGE_DATA names.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = process.env.PLYFORGE_DATA;

export const MISSING_DATA: string | false = !root && 'PLYFORGE_DATA is not set';

const read = (...path: string[]): Buffer => readFileSync(join(root ?? '', ...path));

/** 100 games from Lichess and 232 from The Week in Chess, a text each. */
export function realPgn(): string[] {
  if (!root) return [];
  const files = ['chess.js/benchmark.pgn', 'pgn-parser/twic-01-232games.pgn'];
  return files.flatMap((file) =>
    String(read('chess-pgn', file))
      .replaceAll('\r', '')
      .split(/^(?=\[Event )/m),
  );
}

/** Professional games with their commentary and times. */
export function realKif(): string[] {
  if (!root) return [];
  const files = ['jt201409130101', 'kiou201403160101', 'oui201407080101', 'ouza201410070101', 'ryuou201409020101'];
  return files.map((file) =>
    new TextDecoder('shift_jis').decode(read('shogi-records/json-kifu-format', `${file}.kif`)),
  );
}
