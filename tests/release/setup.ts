// Runs once before the release tests, several of which install the tarballs.

import { execSync } from 'node:child_process';

export default function setup(): void {
  execSync('npm run pack', { stdio: ['ignore', 'ignore', 'inherit'] });
}
