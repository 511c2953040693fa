// Reading PGN. chessops parses and plays in two steps; the others do both at once.

import { parseGame } from '@plyforge/chess/records';
import { Chess } from 'chess.js';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import type { Workload } from '../harness/comparison.ts';
import { readingWorkloads } from './reading.ts';

const READERS: Record<string, (text: string) => number> = {
  Plyforge: (text) => parseGame(text).moves.length,
  'chess.js'(text) {
    const chess = new Chess();
    chess.loadPgn(text);
    // `history()` would write every move again.
    return 2 * (chess.moveNumber() - 1) + (chess.turn() === 'b' ? 1 : 0);
  },
  chessops(text) {
    const [{ headers, moves }] = parsePgn(text);
    const position = startingPosition(headers).unwrap();
    let count = 0;
    for (const { san } of moves.mainline()) {
      const move = parseSan(position, san);
      if (!move) break;
      position.play(move);
      count++;
    }
    return count;
  },
};

export function prepare(texts: string[], variant: string): Workload[] {
  return readingWorkloads(texts, READERS[variant]);
}
