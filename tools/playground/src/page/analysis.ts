// Live analysis: the best lines of the position that is shown, and a score for every position of the game.

import type { Move, Side } from '@plyforge/game';
import type { Score, SearchInfo } from '@plyforge/protocol';
import { byId, notify } from './dom.ts';
import { Engine } from './package.ts';
import type { Session } from './session.ts';

const LINES = 3;
const GLANCE_MS = 120;
/** A forgotten tab should not drain a battery. */
const STUDY_MS = 60_000;

/** For side 0. A finished game has its result in place of a score. */
export type Evaluation = Score | { readonly result: string };

export class Analysis {
  /** Best first, with scores for the side to move. */
  lines: SearchInfo[] = [];
  readonly #session: Session;
  readonly #onNews: () => void;
  readonly #switch: HTMLInputElement = byId('analyse');
  /** By the move that led to the position; the start goes by its FEN. */
  #evaluations: Map<Move | string, Evaluation> = new Map();
  #engine: Engine | undefined;
  #study: { readonly key: string; readonly stop: AbortController } | undefined;

  constructor(session: Session, onNews: () => void) {
    this.#session = session;
    this.#onNews = onNews;
  }

  get isOn(): boolean {
    return this.#switch.checked;
  }

  evaluationAt(ply: number): Evaluation | undefined {
    return this.#evaluations.get(this.#keyAt(ply));
  }

  /** Starts or abandons a search, as the session now demands. */
  update(): void {
    const { ply, moves } = this.#session;
    const key = this.isOn ? JSON.stringify([ply, this.#session.positionAt(moves.length)]) : undefined;
    if (key === this.#study?.key) return;
    this.#study?.stop.abort();
    this.#study = key === undefined ? undefined : { key, stop: new AbortController() };
    this.lines = [];
    const current = new Set([this.#keyAt(0), ...moves]);
    this.#evaluations = new Map([...this.#evaluations].filter(([each]) => current.has(each)));
    if (this.#study) this.#run(this.#study.stop.signal).catch((error: Error) => notify(error.message));
  }

  #keyAt(ply: number): Move | string {
    return this.#session.moves[ply - 1] ?? this.#session.game.startFen();
  }

  /** A glance at the shown position, then at each that has no score, then a long look at the first. */
  async #run(signal: AbortSignal): Promise<void> {
    const { ply: shown, moves } = this.#session;
    await this.#search(shown, GLANCE_MS, signal);
    for (let ply = moves.length; ply >= 0 && !signal.aborted; ply--) {
      if (!this.evaluationAt(ply)) await this.#search(ply, GLANCE_MS, signal);
    }
    if (!signal.aborted) await this.#search(shown, STUDY_MS, signal);
  }

  async #search(ply: number, time: number, signal: AbortSignal): Promise<void> {
    const game = this.#session.game.clone();
    while (game.plies() > ply) game.undo();
    for (const move of this.#session.moves.slice(game.plies(), ply)) game.play(move);
    const outcome = game.outcome();
    if (outcome && !outcome.claimable) {
      this.#evaluations.set(this.#keyAt(ply), { result: outcome.result });
      return this.#onNews();
    }
    const isShown = ply === this.#session.ply;
    const onInfo = (info: SearchInfo): void => {
      if (signal.aborted || !info.score || !info.pv || info.bound) return;
      const rank = (info.multiPv ?? 1) - 1;
      if (isShown && (info.depth ?? 0) < (this.lines[rank]?.depth ?? 0)) return;
      if (isShown) this.lines[rank] = info;
      if (rank === 0) this.#evaluations.set(this.#keyAt(ply), forSide0(info.score, game.turn()));
      this.#onNews();
    };
    this.#engine ??= new Engine();
    await this.#engine.search(this.#session.positionAt(ply), { time, multiPv: isShown ? LINES : 1, signal, onInfo });
  }
}

export function forSide0(score: Score, turn: Side): Score {
  if (turn === 0) return score;
  return score.mate === undefined ? { cp: -score.cp } : { mate: -score.mate };
}
