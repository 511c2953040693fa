// Follows `extends` and lays each spec over its parent: maps merge, `null` removes, all else replaces.

import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { readSpecFile } from '../files.ts';
import { type Path, type Problem, SpecError } from '../problems.ts';
import { FORMAT } from '../spec.ts';
import { nearest, suggestion } from '../suggestion.ts';
import { isMapping, type Layer, type Mapping, readLayer } from './layer.ts';

/** The file of each game that a spec may extend by name. */
export type Catalogue = ReadonlyMap<string, string>;

const NOT_INHERITED = ['name', 'description', 'dialect'];

const problemAt = (layer: Layer, path: Path, cause: string, fix: string): Problem => ({
  file: layer.file,
  line: layer.find(path).line,
  key: path.join('.'),
  cause,
  fix,
});

/** The spec, then its ancestors. `whole` is false if the chain broke off. */
export function readChain(own: Layer, catalogue: Catalogue, problems: Problem[]): { layers: Layer[]; whole: boolean } {
  const layers = [own];
  const identity = (file: string): string => (existsSync(file) ? realpathSync(file) : file);
  for (const layer of layers) {
    const broken = (cause: string, fix: string): { layers: Layer[]; whole: boolean } => {
      problems.push(problemAt(layer, ['extends'], cause, fix));
      return { layers, whole: false };
    };
    const { format, extends: parent } = layer.data;
    if (typeof format === 'number' && format > FORMAT) {
      const cause = `format ${format} is newer than this version reads (${FORMAT})`;
      throw new SpecError([problemAt(layer, ['format'], cause, 'upgrade Plyforge')]);
    }
    if (parent === undefined) break;
    if (typeof parent !== 'string') return broken('is not a name', 'name one shipped game or one spec file');
    if (/\.ini(:|$)/i.test(parent)) return broken('a YAML spec cannot extend an ini section', 'extend a YAML spec');

    const beside = isAbsolute(parent) ? parent : join(dirname(layer.file), parent);
    const file = catalogue.get(parent) ?? (/[./\\]/.test(parent) ? beside : undefined);
    if (file === undefined) {
      const fix = existsSync(`${beside}.yaml`) ? `write "${parent}.yaml"` : suggestion(parent, [...catalogue.keys()]);
      return broken(`no shipped game is called "${parent}"`, fix);
    }
    if (layers.some((earlier) => identity(earlier.file) === identity(file))) {
      const cycle = [...layers.map((each) => each.file), file].join(' -> ');
      return broken(`inheritance cycle: ${cycle}`, 'let one of them extend another game');
    }
    let text: string;
    try {
      text = readSpecFile(file);
    } catch (error) {
      return broken((error as SpecError).message, 'give a shipped game, or a path relative to this file');
    }
    layers.push(readLayer(file, text, problems));
  }
  return { layers, whole: true };
}

export function mergeLayers(layers: readonly Layer[], problems: Problem[]): Mapping {
  return layers.reduceRight<Mapping>((inherited, layer) => {
    const merge = (parent: Mapping, child: Mapping, path: Path): Mapping => {
      const merged = new Map(Object.entries(parent));
      for (const [key, value] of Object.entries(child)) {
        const old = merged.get(key);
        if (isMapping(value)) merged.set(key, merge(isMapping(old) ? old : {}, value, [...path, key]));
        else if (value !== null) merged.set(key, value);
        else if (!merged.delete(key)) {
          const guess = nearest(key, Object.keys(parent));
          const fix = guess ? `did you mean "${guess}"?` : 'delete this key';
          problems.push(problemAt(layer, [...path, key], 'null removes an inherited key, and there is none', fix));
        }
      }
      return Object.fromEntries(merged);
    };
    const heritable = Object.entries(inherited).filter(([key]) => !NOT_INHERITED.includes(key));
    return merge(Object.fromEntries(heritable), layer.data, []);
  }, {});
}
