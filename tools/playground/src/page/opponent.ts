// The engine as a player.

import type { Side } from '@plyforge/game';
import { byId, notify } from './dom.ts';
import { Engine, SIDE_NAMES } from './package.ts';
import type { Session } from './session.ts';

const MOVE_TIME_MS = 800;

export class Opponent {
  readonly #session: Session;
  readonly #engine: Engine = new Engine();
  readonly #sides: HTMLSelectElement = byId('engine-side');
  readonly #level: HTMLInputElement = byId('level');
  #turn: { readonly key: string; readonly stop: AbortController } | undefined;

  constructor(session: Session) {
    this.#session = session;
    const choices = { 1: SIDE_NAMES[1], 0: SIDE_NAMES[0], '01': 'Both sides', '': 'Neither side' };
    for (const value of ['1', '0', '01', ''] as const) this.#sides.add(new Option(choices[value], value));
    const level = this.#engine.options.find(({ name }) => name === 'Level');
    if (level?.type === 'spin') {
      Object.assign(this.#level, {
        min: level.min,
        max: level.max,
        value: Math.round((2 * level.min + level.max) / 3),
      });
    }
  }

  plays(side: Side): boolean {
    return this.#sides.value.includes(String(side));
  }

  /** It does not move while the user looks back through the game. */
  get isThinking(): boolean {
    return this.#session.atEnd && !this.#session.isOver && this.plays(this.#session.game.turn());
  }

  /** Starts or abandons a search, as the session now demands. */
  update(): void {
    byId('level-value').textContent = this.#level.value;
    const key = this.isThinking ? JSON.stringify(this.#session.positionAt(this.#session.ply)) : undefined;
    if (key === this.#turn?.key) return;
    this.#turn?.stop.abort();
    this.#turn = key === undefined ? undefined : { key, stop: new AbortController() };
    if (this.#turn) this.#move(this.#turn.stop.signal).catch((error: Error) => notify(error.message));
  }

  async #move(signal: AbortSignal): Promise<void> {
    const position = this.#session.positionAt(this.#session.ply);
    await this.#engine.configure({ Level: this.#level.value });
    // A low level answers at once, before the user has seen their own move land.
    const pause = new Promise((resolve) => setTimeout(resolve, 300));
    const [{ move, declareWin }] = await Promise.all([
      this.#engine.search(position, { time: MOVE_TIME_MS, signal }),
      pause,
    ]);
    if (signal.aborted) return;
    if (declareWin || !move) {
      this.#sides.value = '';
      this.#session.refresh();
      notify(
        `${SIDE_NAMES[this.#session.game.turn()]} ${declareWin ? 'declares an entering king, and wins' : 'resigns'}.`,
      );
    } else this.#session.play(move);
  }
}
