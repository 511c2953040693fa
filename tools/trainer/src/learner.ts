// Fits each generation's candidate to the games on disk, on all the threads that it is given.

import { randomInt } from 'node:crypto';
import type { Rules } from '@plyforge/contract';
import { readNetwork, writeNetwork } from '@plyforge/network/file';
import type { FittingBuild } from '@plyforge/network-generator/fitting';
import { deriveNetwork } from '@plyforge/network-generator/general/derive';
import { quantise } from '@plyforge/network-generator/quantise';
import { Lehmer } from '@plyforge/random';
import type { Thread } from './crew.ts';
import { factorise } from './fitting/factors.ts';
import type { FitLimits } from './fitting/fit.ts';
import { Model } from './fitting/model.ts';
import { countSamples, type Pack } from './fitting/samples.ts';
import { restore, startingTable } from './fitting/start.ts';
import { Weights } from './fitting/weights.ts';
import type { Split } from './worker/replay.ts';

export interface Lesson {
  /** Files of games that no longer grow. */
  readonly files: readonly string[];
  readonly scale: number;
  /** The network that the folder started from, if any. */
  readonly start?: Uint8Array;
  /** The weights as the last fit left them. */
  readonly state?: Float32Array;
  readonly limits: FitLimits;
}

export interface Learned {
  readonly network: Uint8Array;
  readonly state: Float32Array;
  readonly trainingLoss?: number;
  readonly heldOutLoss?: number;
}

/** A network stands for many games of its own. A few new ones must not outweigh it, but so many samples may. */
const SAMPLES_TO_OUTWEIGH = 6_000_000;
const MOST_CAUTION = 20;

export const newSeed = (): number => randomInt(1, 2 ** 31 - 1);

export class Learner {
  /** The threads that it fits on: all, unless they are very many. */
  readonly threads: readonly Thread[];
  readonly #rules: Rules;
  readonly #weights: Weights;
  readonly #kernel: FittingBuild;
  readonly #replayed = new Map<string, Split>();

  /** The `kernel` is for that `hidden` size. */
  constructor(rules: Rules, hidden: number, kernel: FittingBuild, threads: readonly Thread[]) {
    this.#rules = rules;
    this.#weights = new Weights(factorise(rules), { hidden }, threads.length);
    this.#kernel = kernel;
    this.threads = threads.slice(0, this.#weights.seats);
  }

  async learn(lesson: Lesson): Promise<Learned> {
    const { scale, limits } = lesson;
    const [rules, weights] = [this.#rules, this.#weights];
    const { hidden } = weights.shared;
    const deadline = performance.now() + limits.milliseconds;
    const timeLeft = (): number => Math.max(deadline - performance.now(), limits.milliseconds / 4);
    const splits = await this.#replay(lesson);
    const training = splits.flatMap((split) => split.training);
    const heldOut = splits.flatMap((split) => split.heldOut);

    const start = lesson.start && readNetwork(lesson.start, rules);
    if (!lesson.state) {
      // A derived network is the start even in a game where it is too weak to play.
      const first = start ?? readNetwork(deriveNetwork(rules), rules);
      weights.rebase(startingTable(rules, hidden, scale, first, new Lehmer(newSeed())));
    } else if (!restore(weights, rules, lesson.state)) {
      throw new Error('model.bin is from another folder; remove it, and the next fit starts afresh from the games');
    }
    const goesOn = start !== undefined && start.hidden <= hidden;
    const caution = goesOn ? Math.min(SAMPLES_TO_OUTWEIGH / countSamples(training), MOST_CAUTION) : 1;
    await this.#fit(training, { ...limits, milliseconds: timeLeft() }, Math.max(caution, 1));

    const lossOn = (packs: readonly Pack[]): Promise<number | undefined> =>
      this.threads[0].run('loss', weights.shared, this.#kernel, packs);
    return {
      network: writeNetwork(quantise(new Model(weights, this.#kernel).table(), hidden, scale), rules),
      state: weights.state.slice(),
      trainingLoss: await lossOn(training),
      heldOutLoss: await lossOn(heldOut),
    };
  }

  /** Each file is replayed once, and kept for as long as lessons name it. */
  async #replay({ files, scale }: Lesson): Promise<Split[]> {
    const replayed = this.#replayed;
    for (const file of replayed.keys()) if (!files.includes(file)) replayed.delete(file);
    for (const file of files.filter((file) => !replayed.has(file))) {
      const { length: of } = this.threads;
      const parts = await Promise.all(
        this.threads.map((thread, index) => thread.run('replay', file, scale, { index, of })),
      );
      replayed.set(file, {
        training: parts.flatMap((part) => part.training),
        heldOut: parts.flatMap((part) => part.heldOut),
      });
    }
    return [...replayed.values()];
  }

  async #fit(packs: readonly Pack[], limits: FitLimits, caution: number): Promise<void> {
    const { length: of } = this.threads;
    const fitting = { weights: this.#weights.shared, kernel: this.#kernel, packs, limits, caution };
    await Promise.all(this.threads.map((thread, index) => thread.run('fit', newSeed(), fitting, { index, of })));
  }
}
