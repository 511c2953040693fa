// The games that ship, and the one way from a `<game>` argument to Rules.

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Rules } from '@plyforge/contract';
import { type Catalogue, loadIni, loadYaml, type Spec, SpecError, suggestion } from '@plyforge/rules';

export { type Spec, SpecError } from '@plyforge/rules';

function catalogueOf(folder: string): Catalogue {
  const path = fileURLToPath(new URL(`../${folder}/`, import.meta.url));
  const names = readdirSync(path).filter((name) => name.endsWith('.yaml'));
  return new Map(names.sort().map((name) => [basename(name, '.yaml'), join(path, name)]));
}

/** The spec file of each shipped game, by name. */
export const shippedSpecs = (): Catalogue => catalogueOf('specs');

/** One small spec for each rule of the vocabulary, by name. For tests: they are not published. */
export const toySpecs = (): Catalogue => catalogueOf('toys');

/** `game` is a shipped name, a spec file, or `file.ini:section`. Throws a `SpecError`. */
export function loadRules(game: string): Rules {
  const shipped = shippedSpecs();
  const [, iniFile, section] = /^(.*\.ini)(?::(.*))?$/is.exec(game) ?? [];
  if (iniFile) return loadIni(iniFile, section, shipped);
  if (shipped.has(game) || /[./\\]/.test(game)) return loadYaml(shipped.get(game) ?? game, shipped).rules;
  throw new SpecError(`no game is called "${game}"; ${suggestion(game, [...shipped.keys()])}`);
}

/** Reads a spec that is in no file: YAML text, or the same as data. Throws a `SpecError`. */
export function rulesFromSpec(spec: Spec | string): Rules {
  const text = typeof spec === 'string' ? spec : JSON.stringify(spec, undefined, 2);
  return loadYaml('spec', shippedSpecs(), text).rules;
}
