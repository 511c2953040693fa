// Knows a change to a published package by its built files, whichever source caused it. That needs no
// git history, and no list of what is bundled into what.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, type Workspace } from '@plyforge/package-generator/monorepo';
import { fail } from './script.ts';

/** The fingerprint of each package as it was when it was last versioned, by name. */
export const RECORD: string = join(ROOT, '.changeset', 'fingerprints.json');

export function recordedFingerprints(): Record<string, string> {
  return existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, 'utf8')) : {};
}

export function fingerprintOf({ folder, manifest }: Workspace): string {
  if (!existsSync(join(folder, 'dist'))) fail([`${manifest.name} is not built; run \`npm run build\`.`]);
  const hash = createHash('sha256').update(JSON.stringify({ ...manifest, devDependencies: undefined }));
  const add = (path: string): void => {
    const entries = readdirSync(join(folder, path), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const child = `${path}/${entry.name}`;
      if (entry.isDirectory()) add(child);
      else hash.update(`\0${child}\0`).update(readFileSync(join(folder, child)));
    }
  };
  for (const path of ['bin', 'dist']) if (existsSync(join(folder, path))) add(path);
  return hash.digest('hex');
}
