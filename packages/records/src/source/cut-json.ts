// Finds the games of a JSON file: one object, several one after another, or an array of them.

import type { Collector, Cutter } from './collector.ts';

export class JsonCutter implements Cutter {
  readonly #out: Collector;
  #depth = 0;

  constructor(out: Collector) {
    this.#out = out;
  }

  line(text: string, number: number): void {
    // Where there is a game to a line, a broken one must not swallow the rest.
    if (/^\{"(?:game|header)":/.test(text)) this.end();
    let start = 0;
    let inString = false;
    for (let at = 0; at < text.length; at++) {
      const mark = text[at];
      if (inString) {
        if (mark === '\\') at++;
        else inString = mark !== '"';
      } else if (mark === '{' && this.#depth++ === 0) {
        this.#skip(text.slice(start, at), number);
        start = at;
      } else if (mark === '}' && this.#depth > 0 && --this.#depth === 0) {
        this.#out.add(text.slice(start, at + 1), number);
        this.#out.close();
        start = at + 1;
      } else inString = mark === '"' && this.#depth > 0;
    }
    if (this.#depth > 0) this.#out.add(text.slice(start), number);
    else this.#skip(text.slice(start), number);
  }

  end(): void {
    this.#out.close();
    this.#depth = 0;
  }

  #skip(text: string, number: number): void {
    if (/[^\s[\],]/.test(text)) this.#out.skip(text, number);
  }
}
