// Reads what comes before the moves in KIF and KI2: headers, and a handicap or a diagram.

import type { Side } from '@plyforge/contract';
import { RANKS } from '#core';
import type { Start } from '../replay.ts';
import { addHeader } from './headers.ts';
import { readHand, readRow } from './kif-diagram.ts';
import { Layout, startNamed } from './layout.ts';

const HEADER = /^([^：]+)：(.*)$|^([^\0-\x7f]+):(.*)$/s;
const sideNamed = (name: string): Side => ('先下'.includes(name[0]) ? 0 : 1);

export class KifHeader {
  readonly tags: Record<string, string> = {};
  readonly #layout = new Layout();
  #handicap = '';
  #rows = 0;
  #side: Side | undefined;

  /** False if the line is none of the header's. */
  read(line: string): boolean {
    const header = HEADER.exec(line);
    const plies = /^手数[＝=]\s*(\d{1,6})/.exec(line);
    if (line.startsWith('|')) readRow(this.#layout, ++this.#rows, line);
    else if (/^[先後上下]手番$/.test(line)) this.#side = sideNamed(line);
    else if (plies) this.#layout.ply = Number(plies[1]);
    else if (header) this.#readPair((header[1] ?? header[3]).trim(), (header[2] ?? header[4]).trim());
    else return /^(?:\+-+\+|[\d０-９]{1,2}(?:\s+[\d０-９]{1,2}){2,15}|盤面[反回]転)$/.test(line);
    return true;
  }

  #readPair(name: string, value: string): void {
    if (name === '手合割') this.#handicap = value;
    else if (/^[先後上下]手の持ち?駒$/.test(name)) readHand(this.#layout, sideNamed(name), value);
    else addHeader(this.tags, name, value, 'kif');
  }

  /** `firstMover` is whom the first move's mark names, if it has one. */
  start(firstMover: Side | undefined): Start {
    if (this.#rows === 0) {
      const start = startNamed(this.#handicap);
      const named = Layout.of(start);
      const hands = ([0, 1] as const).flatMap((side) =>
        this.#layout.held(side).map((held) => [side, ...held] as const),
      );
      if (hands.length === 0 && (this.#side ?? named.side) === named.side) return start;
      for (const [side, type, count] of hands) named.hold(side, type, count);
      named.side = this.#side ?? named.side;
      return named.toStart();
    }
    if (this.#rows !== RANKS) throw new Error(`the diagram has ${this.#rows} rows, not ${RANKS}`);
    this.#layout.side = this.#side ?? firstMover ?? (/落ち?$/.test(this.#handicap) ? 1 : 0);
    return this.#layout.toStart();
  }
}
