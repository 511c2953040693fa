// Finds the programs that these tests drive. One that is missing skips its tests, but fails them in CI.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';

const FOLDERS = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
const INSTALLED_PYTHON = fileURLToPath(new URL('../../node_modules/.cache/python-chess/bin/python', import.meta.url));

/** The path of a program; for `python-chess`, of a Python that has it. */
export function findProgram(name: string): string | undefined {
  if (name !== 'python-chess') return FOLDERS.map((folder) => join(folder, name)).find(existsSync);
  const pythons = [process.env.PLYFORGE_PYTHON ?? INSTALLED_PYTHON, 'python3'];
  return pythons.find((python) => spawnSync(python, ['-c', 'import chess.engine']).status === 0);
}

/** A suite whose body gets the programs' paths. */
export function describeWith(title: string, names: readonly string[], body: (...paths: string[]) => void) {
  const paths = names.map(findProgram);
  const missing = `needs ${names.filter((_, at) => !paths[at]).join(', ')}`;
  describe(title, (test) => {
    if (paths.every((path) => path !== undefined)) body(...paths);
    else if (!process.env.CI) test.skip(missing, () => {});
    else {
      test(missing, () => {
        throw new Error(`not installed: this suite ${missing}`);
      });
    }
  });
}
