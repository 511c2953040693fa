// The nx generator that adds a game to this repository as a package.

import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import { rulesOf, slugOf } from '@plyforge/package-generator/monorepo';
import { scaffold } from './scaffold.ts';

export async function addGame(tree: Tree, { game }: { game: string }): Promise<GeneratorCallback> {
  const { name } = await rulesOf(game);
  const folder = `packages/${slugOf(name)}`;
  if (tree.exists(folder)) throw new Error(`${folder} exists already; give the game another name`);

  // A spec file moves in with its package, where nx watches it.
  const [, file, section = ''] = /^(.*\.(?:ya?ml|ini))(:.*)?$/i.exec(game) ?? [];
  if (file) tree.write(`${folder}/${basename(file)}`, readFileSync(file));
  for (const [path, text] of scaffold(name, file ? `./${basename(file)}${section}` : game)) {
    tree.write(`${folder}/${path}`, text, text.startsWith('#!') ? { mode: 0o755 } : undefined);
  }
  return () => {
    execSync('npm install --loglevel=error && npm run generate', { cwd: tree.root, stdio: 'inherit' });
  };
}
