// Loads a YAML spec and its ancestors.

import type { Rules } from '@plyforge/contract';
import { parse } from 'yaml';
import { readSpecFile } from '../files.ts';
import { type Problem, SpecError } from '../problems.ts';
import { resolve } from '../resolve/index.ts';
import { specSchema } from '../spec.ts';

export type Catalogue = ReadonlyMap<string, string>;

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function merge(parent: unknown, child: unknown): unknown {
  if (!isMap(child)) return child;
  const merged = new Map(Object.entries(isMap(parent) ? parent : {}));
  for (const [key, value] of Object.entries(child)) {
    if (value === null) merged.delete(key);
    else merged.set(key, merge(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function flatten(file: string, catalogue: Catalogue): unknown {
  const own = parse(readSpecFile(file));
  const parent = catalogue.get(own.extends);
  return merge(parent && merge(flatten(parent, catalogue), { dialect: null }), own);
}

export function loadYaml(file: string, catalogue: Catalogue): Rules {
  const problems: Problem[] = [];
  const spec = specSchema.parse(flatten(file, catalogue));
  const rules = resolve({ name: file, ...spec }, (path, cause, fix) => {
    problems.push({ file, line: 1, key: path.join('.'), cause, fix });
  });
  if (problems.length > 0) throw new SpecError(problems);
  return rules;
}
