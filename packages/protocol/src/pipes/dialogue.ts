// A log of the lines that pass to and from an engine.

import { closeSync, openSync, writeSync } from 'node:fs';
import { Timer } from './timer.ts';

/** Sees every line: `>` goes to the engine and `<` comes from it. */
export type Tap = (direction: '>' | '<', line: string) => void;

/** Appends to a file, each line with the milliseconds since the log was opened. */
export class DialogueLog {
  readonly #timer = new Timer();
  #file?: number;

  constructor(path: string) {
    try {
      this.#file = openSync(path, 'a');
    } catch (error) {
      throw new Error(`cannot write the log ${path}: ${(error as NodeJS.ErrnoException).code}`);
    }
    this.#write(`# ${new Date().toISOString()}`);
  }

  /** The label tells apart the dialogues that share a log. */
  tap(label = ''): Tap {
    return (direction, line) =>
      this.#write(`${this.#timer.elapsed.toFixed(1).padStart(9)} ${label}${direction} ${line}`);
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  #write(line: string): void {
    try {
      // Unbuffered, so that the log is whole when the process is killed.
      if (this.#file !== undefined) writeSync(this.#file, `${line}\n`);
    } catch {
      // A full disk is no reason to lose the game.
      this.close();
    }
  }
}
