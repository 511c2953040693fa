// The API of the `plyforge` package. Whatever is exported here has to keep working.

import type { Rules } from '@plyforge/contract';
import * as games from '@plyforge/games';
import * as publish from '@plyforge/package-generator/publish';

export type { Rules } from '@plyforge/contract';
export type { GeneratedPackage, PackageOptions } from '@plyforge/package-generator/publish';
export { type GenerateSortersOptions, generateSorters } from '@plyforge/sorters';

/** Reads a shipped game (`shogi`), a spec file or `file.ini:section`. The error of a bad spec has a line for each fault. */
export const loadRules: (game: string) => Rules = games.loadRules;

/** The game's core, as the text of one ES module with no imports. Rules must come from `loadRules`. */
export const generateCore: (game: string | Rules) => Promise<string> = publish.generateCoreModule;

/** Does what `plyforge generate` does. Rules must come from `loadRules`. */
export const generatePackage: typeof publish.generatePackage = publish.generatePackage;
