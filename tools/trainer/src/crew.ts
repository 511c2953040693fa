// The worker threads, each bound to the game's core.

import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Rules } from '@plyforge/contract';
import type { Build, Target } from '@plyforge/machine/targets';
import { bindSource, loadGame } from '@plyforge/package-generator';
import type { Jobs } from './worker/jobs.ts';

export class Thread {
  readonly #worker: Worker;
  #failure: Error | undefined;

  constructor(main: string, player: string, build: Build) {
    this.#worker = new Worker(main, { workerData: { player: pathToFileURL(player).href, build } });
    this.#worker.on('error', (error: Error) => {
      this.#failure = error;
    });
  }

  /** One job at a time. It rejects with whatever the job throws. */
  async run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
    if (this.#failure) throw this.#failure;
    this.#worker.postMessage({ job, args });
    const [answer] = await once(this.#worker, 'message');
    return answer;
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}

/** The game's search as the trainer plays it: with the usual margins, and with whatever network it is handed. */
export async function buildSearch(rules: Rules, target?: Target): Promise<Build> {
  const { tools } = await loadGame(rules, { network: 'none', margins: 'none', target });
  return (await tools()).chooseBuild(target);
}

export async function startCrew(rules: Rules, size: number, target?: Target): Promise<Thread[]> {
  const build = await buildSearch(rules, target);
  const main = await bindSource(rules, new URL('./worker/main.ts', import.meta.url));
  const player = await bindSource(rules, new URL('./worker/player.ts', import.meta.url));
  return Array.from({ length: size }, () => new Thread(main, player, build));
}
