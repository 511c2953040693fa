// Runs `npm ci` unless node_modules already holds what the lock file asks for. This is plain
// JavaScript with no dependencies, because on a fresh clone it runs before there are any.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(lockFile: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {});

const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesIn('package-lock.json'))
  .filter(([path, { optional }]) => path.includes('node_modules/') && !optional)
  .every(([path, { version }]) => path in installed && installed[path].version === version);

if (!isCurrent) {
  const npm = [String(process.env.npm_execpath), 'ci', '--include=dev', '--ignore-scripts', '--loglevel=error'];
  process.exitCode = spawnSync(process.execPath, npm, { stdio: 'inherit' }).status ?? 1;
}
