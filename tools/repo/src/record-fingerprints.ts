// The last step of `npm run release:version`: records what the new versions hold.

import { writeFileSync } from 'node:fs';
import { formatJson } from '@plyforge/package-generator/monorepo';
import { fingerprintOf, RECORD } from './fingerprints.ts';
import { PUBLISHED } from './script.ts';

const fingerprints = PUBLISHED.map((workspace) => [workspace.manifest.name, fingerprintOf(workspace)]);
writeFileSync(RECORD, formatJson(Object.fromEntries(fingerprints)));
