// Whole lines out of bytes, however they are chunked.

/** The longest line, in characters. */
export const LINE_LIMIT: number = 2 ** 20;

export interface LineListener {
  /** Gets each line that is not blank, without its ending and outer spaces. */
  line(text: string): void;
  /** Gets the beginning of a line that is too long. The rest of it is dropped. */
  overflow(head: string): void;
}

export class LineSplitter {
  readonly #listener: LineListener;
  readonly #decoder = new TextDecoder();
  #partial = '';
  #dropping = false;

  constructor(listener: LineListener) {
    this.#listener = listener;
  }

  push(chunk: string | Uint8Array): void {
    const text = typeof chunk === 'string' ? chunk : this.#decoder.decode(chunk, { stream: true });
    const pieces = text.split(/[\r\n]/);
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) this.flush();
      if (!this.#dropping) this.#append(piece);
    }
  }

  /** Ends the current line, as the end of the input does. */
  flush(): void {
    const line = this.#partial.trim();
    this.#partial = '';
    this.#dropping = false;
    if (line) this.#listener.line(line);
  }

  #append(piece: string): void {
    this.#partial += piece;
    if (this.#partial.length <= LINE_LIMIT) return;
    const head = this.#partial.slice(0, 80).trim();
    this.#partial = '';
    this.#dropping = true;
    this.#listener.overflow(head);
  }
}
