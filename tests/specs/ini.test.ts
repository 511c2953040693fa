import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadRules, SpecError } from '@plyforge/games';
import { describe, expect, test } from 'vitest';
import { dataPath, describeWithData } from '../support/data.ts';
import { disagreement, loadFfish } from './ffish.ts';

const ffish = await loadFfish();

/** Makes the file's sections known to ffish, and lists them. */
function sectionsOf(file) {
  const text = readFileSync(file, 'utf8');
  ffish.loadVariantConfig(text);
  return Array.from(text.matchAll(/^\[([^:\]]+)/gm), ([, name]) => name);
}

describe('a sample section', () => {
  const file = fileURLToPath(new URL('samples.ini', import.meta.url));
  test.each(sectionsOf(file))('%s plays as in ffish', (name) => {
    expect(disagreement(ffish, loadRules(`${file}:${name}`), name, 3, 100)).toBeUndefined();
  });
});

describeWithData("Fairy-Stockfish's own file", () => {
  const file = dataPath('variants', 'variants.ini');
  const lines = readFileSync(file, 'utf8').split('\n');
  const loaded = sectionsOf(file).map((name) => {
    try {
      return { name, rules: loadRules(`${file}:${name}`) };
    } catch (error) {
      return { name, error };
    }
  });
  const accepted = loaded.filter(({ rules }) => rules);

  test('has 74 of its 143 sections accepted', () => expect([accepted.length, loaded.length]).toEqual([74, 143]));

  test.each(accepted)('$name plays as in ffish', ({ name, rules }) => {
    expect(disagreement(ffish, rules, name, 2, 50)).toBeUndefined();
  });

  test.each(loaded.filter(({ error }) => error))('$name is refused by a key, at its line', ({ error }) => {
    expect(error).toBeInstanceOf(SpecError);
    expect(error.message).toMatch(/supported|limit/);
    for (const { line, key } of error.problems) expect(lines[line - 1].startsWith(key)).toBe(true);
  });
});
