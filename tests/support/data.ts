// The public test data, which is no part of the project. PLYFORGE_DATA names its folder.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';

const root = process.env.PLYFORGE_DATA;

export const dataPath = (...parts: string[]) => join(root ?? '', ...parts);

/** The lines of a data file that are not blank. */
export const dataLines = (...parts: string[]) =>
  readFileSync(dataPath(...parts), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');

/** A suite that needs the data. Without it the body never runs, and one test shows as skipped. */
export function describeWithData(name: string, body: () => void) {
  if (root) describe(name, body);
  else describe(name, (test) => test.skip('needs PLYFORGE_DATA', () => {}));
}
