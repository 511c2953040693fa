// Fails if a package's built files have changed since it was versioned and no changeset bumps it.
// With `--versioned`, which comes before publishing, a changeset is not enough.

import readChangesets from '@changesets/read';
import { ROOT } from '@plyforge/package-generator/monorepo';
import { fingerprintOf, recordedFingerprints } from './fingerprints.ts';
import { fail, PUBLISHED } from './script.ts';

const recorded = recordedFingerprints();
const altered = PUBLISHED.filter((workspace) => fingerprintOf(workspace) !== recorded[workspace.manifest.name]).map(
  ({ manifest }) => manifest.name,
);

if (process.argv.includes('--versioned') && altered.length > 0) {
  fail([`Changed since they were versioned: ${altered.join(', ')}`, 'Run `npm run release:version` first.']);
}

const releases = (await readChangesets(ROOT)).flatMap(({ releases }) => releases);
const missing = altered.filter((name) => !releases.some((release) => release.name === name && release.type !== 'none'));
if (missing.length > 0) {
  fail([`Changed, but bumped by no changeset: ${missing.join(', ')}`, 'Run `npx changeset` and choose them.']);
}
console.log(altered.length > 0 ? `Changesets bump all that changed: ${altered.join(', ')}` : 'No package has changed.');
