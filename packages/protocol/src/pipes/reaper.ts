// Makes sure that no engine outlives this process, however it ends.
//
// Each engine leads a process group, so that whatever it starts can be killed with it. A killed
// process runs no handler, so a watcher holds a pipe from us and kills the groups when that closes.
// Windows needs none of this: there Node puts its children in a job that ends with it.

import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

export const HAS_PROCESS_GROUPS: boolean = process.platform !== 'win32';

/** Each line of its input lists the groups that are alive. It never sees anything but numbers. */
const WATCHER = 'while read -r line; do groups=$line; done; for group in $groups; do kill -9 "-$group"; done';

const groups = new Set<number>();
let watcher: ChildProcess | undefined;

export function adopt(child: ChildProcess): void {
  if (!HAS_PROCESS_GROUPS || child.pid === undefined) return;
  groups.add(child.pid);
  watcher ??= startWatcher();
  tellWatcher();
}

/** Kills the child and all that it started. */
export function reap(child: ChildProcess): void {
  child.kill('SIGKILL');
  if (child.pid === undefined || !groups.delete(child.pid)) return;
  killGroup(child.pid);
  tellWatcher();
  if (groups.size > 0) return;
  process.off('exit', killAll);
  watcher?.stdin?.end();
  watcher = undefined;
}

function startWatcher(): ChildProcess {
  process.on('exit', killAll);
  const started = spawn('/bin/sh', ['-c', WATCHER], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  // Where there is no `sh`, an engine still sees its input close.
  started.on('error', () => {});
  started.stdin.on('error', () => {});
  (started.stdin as Socket).unref();
  started.unref();
  return started;
}

function tellWatcher(): void {
  watcher?.stdin?.write(`${[...groups].join(' ')}\n`);
}

function killAll(): void {
  groups.forEach(killGroup);
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // All of it has ended already.
  }
}
