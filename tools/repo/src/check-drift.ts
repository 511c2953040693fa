// Fails if `npm run generate` would change a byte. It generates afresh, past nx's cache, and writes nothing.

import { existsSync } from 'node:fs';
import { generateCoreSource, readFiles } from '@plyforge/package-generator/monorepo';
import { GAME_PACKAGES, generatedFolder, rulesOfPackage } from './game-packages.ts';
import { fail } from './script.ts';

const stale: string[] = [];
for (const workspace of GAME_PACKAGES) {
  const folder = generatedFolder(workspace);
  const committed = existsSync(folder) ? readFiles(folder) : new Map();
  const fresh = await generateCoreSource(await rulesOfPackage(workspace));
  for (const name of new Set([...committed.keys(), ...fresh.keys()])) {
    if (committed.get(name) !== fresh.get(name)) stale.push(`${workspace.path}/src/generated/${name} is out of date`);
  }
}
if (stale.length > 0) fail([...stale, 'Run `npm run generate` and commit the result.']);
console.log(`The ${GAME_PACKAGES.length} committed cores are current.`);
