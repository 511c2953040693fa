// Helpers for the tests that start mock engines.

import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const SCRIPT = fileURLToPath(new URL('mock-engine.js', import.meta.url));

export const mock = (...args: string[]) => [process.execPath, SCRIPT, ...args];

export async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), 'plyforge-protocols-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function pidsIn(file: string) {
  return (await readFile(file, 'utf8').catch(() => '')).split('\n').filter(Boolean).map(Number);
}

/** Those of the processes that still run. One that has ended but that nobody has waited for does not. */
export async function running(pids: readonly number[]) {
  const isRunning = async (pid: number) => {
    const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
    try {
      return process.kill(pid, 0) && !/State:\s+Z/.test(status);
    } catch {
      return false;
    }
  };
  const states = await Promise.all(pids.map(isRunning));
  return pids.filter((_, at) => states[at]);
}
