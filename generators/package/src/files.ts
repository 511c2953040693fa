// Sets of files in memory, which is what every stage of a build takes and gives.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sourceFilesIn } from './workspaces.ts';

/** Text by relative path, with forward slashes. */
export type Files = ReadonlyMap<string, string>;

export function under(folder: string, files: Files): Files {
  return new Map([...files].map(([path, text]) => [`${folder}/${path}`, text]));
}

export function readFiles(folder: string): Files {
  return new Map(sourceFilesIn(folder).map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** Scripts that begin with `#!` are made executable. */
export function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o777 : 0o666 });
  }
}
