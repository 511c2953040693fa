// XBoard's time commands, and the limits that they add up to.

import type { Clock, Limits } from '../engine/engine.ts';
import { numberOf, wordsOf } from '../wire/text.ts';

interface Level {
  /** 0 for the whole game. */
  readonly moves: number;
  readonly base: number;
  readonly increment: number;
}

/** What XBoard itself starts with. */
const DEFAULT_LEVEL: Level = { moves: 40, base: 300_000, increment: 0 };
/** Over how many moves an open-ended clock is spread when it counts nodes. */
const HORIZON = 30;

export class XboardClock {
  #level?: Level;
  #moveTime?: number;
  #depth?: number;
  /** Nodes stand for time at this rate, if it is not 0. */
  #nodesPerSecond = 0;
  #own?: number;
  #opponent?: number;
  /** The ply at which the moves of the level began to count. */
  #firstPly = 0;

  /** Tells whether the command was one of the clock's. */
  obey(command: string, rest: string, ply: number): boolean {
    const amount = (): number => Math.max(0, numberOf(command, rest));
    if (command === 'level') {
      this.#level = parseLevel(rest);
      this.#firstPly = ply;
      this.#moveTime = undefined;
    } else if (command === 'st') this.#moveTime = Math.max(1, 1000 * amount());
    else if (command === 'sd') this.#depth = Math.max(1, Math.floor(amount()));
    else if (command === 'nps') this.#nodesPerSecond = amount();
    else if (command === 'time') this.#own = 10 * amount();
    else if (command === 'otim') this.#opponent = 10 * amount();
    else return false;
    return true;
  }

  newGame(): void {
    this.#depth = this.#own = this.#opponent = undefined;
    this.#firstPly = this.#nodesPerSecond = 0;
  }

  /** Keeps the clock for a client that does not send `time` before each move. */
  spend(elapsed: number, ply: number): void {
    if (!this.#level || this.#moveTime !== undefined) return;
    const { remaining, increment = 0, movesToGo } = this.#clock(this.#own, ply);
    this.#own = Math.max(0, remaining - elapsed) + increment + (movesToGo === 1 ? this.#level.base : 0);
  }

  limits(ply: number): Limits {
    const depth = this.#depth;
    const time = this.#moveTime;
    if (depth !== undefined && [time, this.#level, this.#own].every((given) => given === undefined)) return { depth };
    const clock = this.#clock(this.#own, ply);
    if (this.#nodesPerSecond > 0) {
      const share = Math.min(clock.remaining, clock.remaining / (clock.movesToGo ?? HORIZON) + (clock.increment ?? 0));
      return { depth, nodes: Math.max(1, Math.round(((time ?? share) * this.#nodesPerSecond) / 1000)) };
    }
    // `st` is a limit that forfeits, so it is a clock with one period and not a time to use up.
    if (time !== undefined) return { depth, clock: { remaining: 0, byoyomi: time } };
    return { depth, clock, opponentClock: this.#clock(this.#opponent, ply + 1) };
  }

  #clock(remaining: number | undefined, ply: number): Clock {
    if (!this.#level && remaining !== undefined) return { remaining };
    const { moves, base, increment } = this.#level ?? DEFAULT_LEVEL;
    const made = Math.max(0, ply - this.#firstPly) >> 1;
    return { remaining: remaining ?? base, increment, movesToGo: moves > 0 ? moves - (made % moves) : undefined };
  }
}

/** `MOVES MINUTES[:SECONDS] INCREMENT` */
function parseLevel(text: string): Level {
  const [moves, base = '', increment] = wordsOf(text);
  // The protocol reserves whatever follows the base time for later periods.
  const [minutes, seconds = '0'] = base.split('+')[0].split(':');
  const amount = (word: string): number => Math.max(0, numberOf('level', word));
  return {
    moves: Math.floor(amount(moves)),
    base: 60_000 * amount(minutes) + 1000 * amount(seconds),
    increment: 1000 * amount(increment),
  };
}
