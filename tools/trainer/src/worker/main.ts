// The entry of a worker thread, bound to the game's core. It answers each message in turn.

import { parentPort, workerData } from 'node:worker_threads';
import { createJobs, type Jobs, type Role } from './jobs.ts';
import type { Player } from './self-play.ts';

/** A query makes Node load the module afresh. */
async function loadPlayer(role: Role): Promise<Player> {
  const player: Player = await import(`${workerData.player}?${role}`);
  player.start(workerData.build);
  return player;
}

const jobs = createJobs({ champion: await loadPlayer('champion'), challenger: await loadPlayer('challenger') });

parentPort?.on('message', ({ job, args }: { job: keyof Jobs; args: unknown[] }) => {
  parentPort?.postMessage(Reflect.apply(jobs[job], jobs, args));
});
