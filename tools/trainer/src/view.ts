// Shows a training's progress on stderr: a table of its generations, and under it a bar on a
// terminal or an occasional line in a log.

import { SingleBar } from 'cli-progress';
import type { Generation, History } from './history.ts';
import type { Progress } from './run.ts';

const COLUMNS = ['generation', 'games', 'positions', '   loss', 'held out', '  won-drawn-lost', '        Elo'];
const LOG_INTERVAL_MS = 15_000;

export class TrainingView {
  readonly #seconds: number;
  #bar: SingleBar | undefined;
  #began = 0;
  #logged = 0;

  constructor(minutes: number) {
    this.#seconds = Math.ceil(minutes * 60);
  }

  start(folder: string, { generations }: History): void {
    console.error(
      generations.length > 0 ? `Resuming after generation ${generations.length} in ${folder}` : `Training in ${folder}`,
    );
    console.error(COLUMNS.join('  '));
    this.#began = this.#logged = performance.now();
  }

  progress({ generation, stage, games }: Progress): void {
    const now = performance.now();
    const seconds = Math.min(Math.round((now - this.#began) / 1000), this.#seconds);
    const doing = `generation ${generation}, ${stage}${stage === 'fitting' ? '' : `: ${games} games`}`;
    if (process.stderr.isTTY) {
      if (!this.#bar) {
        this.#bar = new SingleBar({
          format: '{bar} {value}/{total} s, {doing}',
          barsize: 24,
          clearOnComplete: true,
          linewrap: true,
        });
        this.#bar.start(this.#seconds, seconds, { doing });
      }
      this.#bar.update(seconds, { doing });
    } else if (now - this.#logged >= LOG_INTERVAL_MS) {
      console.error(`(${seconds}/${this.#seconds} s, ${doing})`);
      this.#logged = now;
    }
  }

  generation({ games, positions, trainingLoss, heldOutLoss, match, kept }: Generation, number: number): void {
    this.close();
    const losses = [trainingLoss, heldOutLoss].map((loss) => loss?.toFixed(4) ?? '-');
    const elo = `${match.elo > 0 ? '+' : ''}${match.elo} ± ${match.margin}`;
    const cells = [number, games, positions, ...losses, `${match.wins}-${match.draws}-${match.losses}`, elo];
    console.error(
      `${cells.map((cell, i) => String(cell).padStart(COLUMNS[i].length)).join('  ')}${kept ? '  kept' : ''}`,
    );
    this.#logged = performance.now();
  }

  close(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}
