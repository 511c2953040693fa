// Divides a run's time among self-play, fitting and matches, by the speeds that it measures.

import type { FitLimits } from './fitting/fit.ts';
import type { Generation } from './history.ts';

/** Early generations are small, so that a better evaluation soon plays the games. */
const LEAST_POSITIONS = 40_000;
const MOST_POSITIONS = 10_000_000;
const GROWTH = 0.4;
/** Older games are left out of the fit. */
const WINDOW_POSITIONS = 100_000_000;
const EPOCHS = 3;
/** A larger window gets an epoch less, since earlier fits have seen most of it. */
const LARGE_WINDOW = 2_000_000;
const LEAST_PAIRS = 200;
const MOST_PAIRS = 1000;
/** The most of a run that is kept back for its last fit, and as much for its last match. */
const LAST_SHARE = 0.25;

export class Schedule {
  readonly #began = performance.now();
  readonly #length: number;
  /** A guess, until there has been a fit. */
  #msPerFitted = 0.005;
  #msPlaying = 0;
  #gamesPlayed = 0;

  constructor(minutes: number) {
    this.#length = minutes * 60_000;
  }

  get elapsed(): number {
    return performance.now() - this.#began;
  }

  get left(): number {
    return this.#length - this.elapsed;
  }

  /** `ms` is the wall time per game, with all threads at work. */
  notePlay(games: number, ms: number): void {
    this.#gamesPlayed += games;
    this.#msPlaying += ms;
  }

  noteFit(positions: number, ms: number): void {
    this.#msPerFitted = ms / Math.max(1, positions * epochsFor(positions));
  }

  /** Whether a generation with this many positions should play on. */
  wantsGames(past: readonly Generation[], positions: number): boolean {
    const reserve = this.#reserve(past, positions);
    // Rather than leave too little time for another generation, this one takes it all.
    return this.left > reserve && (positions < quotaAfter(past) || this.left < 3 * reserve);
  }

  hasRoomForGeneration(past: readonly Generation[]): boolean {
    return this.left > this.#reserve(past, 0);
  }

  fitLimits(positions: number): FitLimits {
    return { epochs: epochsFor(positions), milliseconds: Math.max(this.left * 0.6, 100) };
  }

  #reserve(past: readonly Generation[], positions: number): number {
    const window = Math.min(total(past) + positions, WINDOW_POSITIONS);
    const fit = window * epochsFor(window) * this.#msPerFitted;
    const match = (2 * pairsAfter(past) * this.#msPlaying) / Math.max(1, this.#gamesPlayed);
    const most = LAST_SHARE * this.#length;
    return Math.min(fit, most) + Math.min(match, most);
  }
}

/** Gains shrink as training goes on, so matches grow. Their games are learned from too. */
export function pairsAfter(past: readonly Generation[]): number {
  const games = past.reduce((sum, generation) => sum + generation.games, 0);
  return Math.max(LEAST_PAIRS, Math.min(Math.round(games / 30), MOST_PAIRS));
}

/** The generations, by number, whose games the next fit learns from, and how many positions they hold. */
export function windowOf(past: readonly Generation[], positions: number): { numbers: number[]; positions: number } {
  const window = { numbers: [past.length + 1], positions };
  for (let number = past.length; number > 0; number--) {
    if (window.positions + past[number - 1].positions > WINDOW_POSITIONS) break;
    window.numbers.push(number);
    window.positions += past[number - 1].positions;
  }
  return window;
}

const epochsFor = (positions: number): number => (positions > LARGE_WINDOW ? EPOCHS - 1 : EPOCHS);
const total = (past: readonly Generation[]): number => past.reduce((sum, { positions }) => sum + positions, 0);
const quotaAfter = (past: readonly Generation[]): number =>
  Math.max(LEAST_POSITIONS, Math.min(GROWTH * total(past), MOST_POSITIONS));
