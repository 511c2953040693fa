// The games that ship, and the one way from a `<game>` argument to Rules.

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Rules } from '@plyforge/contract';
import { type Catalogue, createLibrary, type Library, loadYaml, type Spec, starterSpec } from '@plyforge/rules';

export { type Spec, SpecError } from '@plyforge/rules';

export interface ShippedGame {
  readonly name: string;
  readonly files: number;
  readonly ranks: number;
  readonly description: string;
}

function catalogueOf(folder: string): Catalogue {
  const path = fileURLToPath(new URL(`../${folder}/`, import.meta.url));
  const names = readdirSync(path).filter((name) => name.endsWith('.yaml'));
  return new Map(names.sort().map((name) => [basename(name, '.yaml'), join(path, name)]));
}

/** The spec file of each shipped game, by name. */
export const shippedSpecs = (): Catalogue => catalogueOf('specs');

/** One small spec for each rule of the vocabulary, by name, for tests. */
export const toySpecs = (): Catalogue => catalogueOf('toys');

const library = (): Library => createLibrary(shippedSpecs());

/** `game` is a shipped name, a spec file, or `file.ini:section`. Throws a `SpecError`. */
export const loadRules = (game: string): Rules => library().load(game).rules;

/** Reads a spec that is in no file: YAML text, or the same as data. Throws a `SpecError`. */
export function rulesFromSpec(spec: Spec | string): Rules {
  const text = typeof spec === 'string' ? spec : JSON.stringify(spec, undefined, 2);
  return loadYaml('spec', library(), text).rules;
}

export function shippedGames(): ShippedGame[] {
  const games = library();
  return [...games.shipped.keys()].map((name) => {
    const { spec, rules } = games.load(name);
    return { name, files: rules.files, ranks: rules.ranks, description: spec.description ?? '' };
  });
}

/** A commented spec that extends `parent`, to be saved as `file`. */
export const newSpec = (name: string, parent: string, file: string): string =>
  starterSpec(library(), name, parent, file);
