// What the repository's scripts share: how they name workspaces, fail, and run other programs.

import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { type Files, ROOT, WORKSPACES, type Workspace, writeFiles } from '@plyforge/package-generator/monorepo';

export const PUBLISHED: readonly Workspace[] = WORKSPACES.filter(({ manifest }) => !manifest.private);

/** The workspaces whose paths are on the command line, or else `all`. */
export function chosenWorkspaces(all: readonly Workspace[]): readonly Workspace[] {
  const paths = process.argv.slice(2);
  if (paths.length === 0) return all;
  return paths.map((chosen) => WORKSPACES.find(({ path }) => path === chosen) ?? fail([`no workspace at ${chosen}`]));
}

export function replaceFolder(folder: string, files: Files): void {
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, files);
}

export function fail(problems: readonly string[]): never {
  for (const problem of problems) console.error(problem);
  process.exit(1);
}

/** Runs the npm that started this script. On Windows, `npm` itself is no program. */
export function npm(args: readonly string[], options?: SpawnSyncOptions): string {
  const script = process.env.npm_execpath ?? fail(['Start this script through `npm run`.']);
  return run(process.execPath, [script, ...args], options);
}

/** Runs a program in the root, and gives what it printed. Throws if it fails. */
export function run(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: ROOT, maxBuffer: 2 ** 28, ...options });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed\n${stderr ?? ''}`);
  return String(stdout ?? '');
}
