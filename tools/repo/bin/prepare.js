// Builds when another project installs this repository from git. npm runs `prepare` after every install
// in a checkout too, where a tree that does not build must not stop anyone from installing.

import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const root = realpathSync('.') + sep;
const caller = realpathSync(process.env.INIT_CWD ?? '.') + sep;

if (!caller.startsWith(root)) {
  const build = ['--import', 'tsx', 'tools/repo/src/build.ts'];
  process.exitCode = spawnSync(process.execPath, build, { stdio: 'inherit' }).status ?? 1;
}
