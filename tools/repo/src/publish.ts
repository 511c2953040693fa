// The last step of `npm run release:publish`. Changesets would pass over a registry that is set in
// .npmrc and publish to the public one, so it is told the registry that npm itself would use.

import { npm } from './script.ts';

const registry = npm(['config', 'get', 'registry']).trim();
console.log(`Publishing to ${new URL(registry).host}`);
npm(['exec', '--no', '--', 'changeset', 'publish'], {
  stdio: 'inherit',
  env: { ...process.env, npm_config_registry: registry },
});
