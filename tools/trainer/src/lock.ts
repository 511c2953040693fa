// Keeps two trainers out of one folder. The lock names its process, so that it lapses at a kill.

import { readFileSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const LOCK = 'lock';

/** Process numbers are used again, so a holder also shows that it lives by touching the lock. */
const HEARTBEAT_MS = 5000;
const STALE_MS = 6 * HEARTBEAT_MS;

/** Returns what releases it. */
export function lock(folder: string): () => void {
  const file = join(folder, LOCK);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats) {
    const holder = Number(readFileSync(file, 'utf8'));
    if (Date.now() - stats.mtimeMs < STALE_MS && isRunning(holder)) {
      throw new Error(`process ${holder} is already training in ${folder}`);
    }
    rmSync(file, { force: true });
  }
  writeFileSync(file, String(process.pid), { flag: 'wx' });
  // If the folder has gone, the next write will say so.
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    rmSync(file, { force: true });
  };
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
