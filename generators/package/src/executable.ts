// Puts a game's engine into one file: a script, or a copy of Node that holds the script.

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join, resolve } from 'node:path';
import { entryFile } from './build.ts';
import { bundleScript } from './bundler.ts';
import { bindingOf, type GameSource, rulesOf } from './sources.ts';

export interface BundleOptions {
  readonly out: string;
  /** Write a script for Node, not an executable. */
  readonly js?: boolean;
  readonly network?: string;
}

/** By this line a file is known as an earlier bundle, which may be replaced. No source file holds it whole. */
const MARK = ['// An engine in one file,', 'bundled by Plyforge.'].join(' ');
/** Fixed by Node, which looks for these names. */
const RESOURCE = 'NODE_SEA_BLOB';
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';
const SEGMENT = 'NODE_SEA';

/** Returns the file's path, to which Windows needs `.exe` added. */
export async function bundleEngine(game: GameSource, { out, js, network }: BundleOptions): Promise<string> {
  const file = process.platform === 'win32' && !js && extname(out) === '' ? `${out}.exe` : out;
  const rules = await rulesOf(game);
  const present = fs.lstatSync(resolve(file), { throwIfNoEntry: false });
  if (present?.isDirectory()) throw new Error(`${resolve(file)} is a folder; name a file`);
  if (present && !(present.isFile() && fs.readFileSync(file).includes(`\n${MARK}\n`))) {
    throw new Error(`will not overwrite ${file}, which is no earlier bundle; remove it or name another file`);
  }
  const script = standAlone(await bundleScript(entryFile('main'), await bindingOf(rules, network), 'cjs'));

  fs.mkdirSync(dirname(file), { recursive: true });
  const workshop = fs.mkdtempSync(join(dirname(resolve(file)), '.plyforge-'));
  try {
    const scriptFile = join(workshop, 'engine.cjs');
    fs.writeFileSync(scriptFile, script, { mode: 0o777 });
    fs.renameSync(js ? scriptFile : await embedInNode(workshop, 'engine.cjs'), file);
  } finally {
    fs.rmSync(workshop, { recursive: true });
  }
  return file;
}

/** Uses neither `import` nor the real `require`, so it runs under any extension and in any package. */
function standAlone(commonJs: string): string {
  return `#!/usr/bin/env node\n${MARK}\n((require) => {\n${commonJs}\n})((name) => process.getBuiltinModule(name));\n`;
}

async function embedInNode(workshop: string, main: string): Promise<string> {
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { cwd: workshop, stdio: 'pipe' });
  if (!fs.readFileSync(process.execPath).includes(FUSE)) {
    throw new Error(`${process.execPath} was built without single executables; use Node from nodejs.org, or --js`);
  }
  const config = { main, output: 'engine.blob', disableExperimentalSEAWarning: true };
  fs.writeFileSync(join(workshop, 'sea.json'), JSON.stringify(config));
  run(process.execPath, '--experimental-sea-config', 'sea.json');

  const executable = join(workshop, 'engine.exe');
  fs.copyFileSync(process.execPath, executable);
  fs.chmodSync(executable, 0o755);
  if (process.platform === 'darwin') run('codesign', '--remove-signature', executable);
  // In a process of its own, since it prints warnings about sections of Node that it leaves alone.
  const postject = createRequire(import.meta.url).resolve('postject/dist/cli.js');
  run(
    process.execPath,
    postject,
    executable,
    RESOURCE,
    config.output,
    '--sentinel-fuse',
    FUSE,
    '--macho-segment-name',
    SEGMENT,
  );
  if (process.platform === 'darwin') run('codesign', '--sign', '-', executable);
  return executable;
}
