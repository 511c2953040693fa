// Reading KIF.

import { parseGame } from '@plyforge/shogi/records';
import { importKIF, Move } from 'tsshogi';
import type { Workload } from '../harness/comparison.ts';
import { readingWorkloads } from './reading.ts';

const READERS: Record<string, (text: string) => number> = {
  Plyforge: (text) => parseGame(text).moves.length,
  tsshogi(text) {
    const record = importKIF(text);
    if (record instanceof Error) throw record;
    return record.moves.filter(({ move }) => move instanceof Move).length;
  },
};

export function prepare(texts: string[], variant: string): Workload[] {
  return readingWorkloads(texts, READERS[variant]);
}
