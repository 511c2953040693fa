// Builds a game package's `dist`. It serves the published games, `plyforge generate` and the cache.

import { join } from 'node:path';
import { type Binding, GAME_FOLDER } from './binding.ts';
import { bundleEntries, bundleScript } from './bundler.ts';
import { declareEntries } from './declarations.ts';
import type { Files } from './files.ts';
import { ENTRIES, type EntryName, PUBLIC_ENTRIES } from './layout.ts';

export const entryFile = (name: EntryName): string => join(GAME_FOLDER, `${name}.ts`);

const entryFiles = (names: readonly EntryName[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, entryFile(name)]));

/** The core alone, as one ES module with no imports. */
export function bundleCore(binding: Binding): Promise<string> {
  return bundleScript(entryFile('core'), binding, 'esm');
}

/** The ES modules alone, which are all that the commands need. */
export async function buildModules(binding: Binding): Promise<Files> {
  return bundleEntries(entryFiles(await buildable(ENTRIES, binding)), binding, ['esm']);
}

/** All that a published package holds: ES modules, CommonJS and types. */
export async function buildDist(binding: Binding): Promise<Files> {
  const entries = entryFiles(await buildable(PUBLIC_ENTRIES, binding));
  const [modules, commonJs] = await Promise.all([buildModules(binding), bundleEntries(entries, binding, ['cjs'])]);
  return new Map([...modules, ...commonJs, ...declarable(entries, binding)]);
}

async function buildable(names: readonly EntryName[], binding: Binding): Promise<EntryName[]> {
  const results = await Promise.allSettled(names.map((name) => bundleScript(entryFile(name), binding, 'esm')));
  return names.filter((name, index) => {
    const result = results[index];
    if (result.status === 'rejected') console.error(`left out ${name}: ${result.reason.message.slice(0, 600)}`);
    return result.status === 'fulfilled';
  });
}

function declarable(entries: Record<string, string>, binding: Binding): Files {
  try {
    return declareEntries(entries, binding);
  } catch (error) {
    console.error(`left out the types: ${(error as Error).message}`);
    return new Map();
  }
}
