import { readdirSync, readFileSync } from 'node:fs';
import { loadRules } from '@plyforge/games';
import { readNetwork } from '@plyforge/network/file';
import { chooseNetwork } from '@plyforge/network-generator';
import { expect, test } from 'vitest';

const FOLDER = new URL('../../generators/network/networks/', import.meta.url);
const FILES = readdirSync(FOLDER).filter((file) => file.endsWith('.network'));

// A change to a spec, or to how identities are made, would otherwise drop a network without a word.
test.each(FILES)('%s fits its game, is the one that the game gets, and is under 2 MB', (file) => {
  const rules = loadRules(file.replace('.network', ''));
  const bytes = readFileSync(new URL(file, FOLDER));
  expect(() => readNetwork(bytes, rules, file)).not.toThrow();
  expect(Buffer.compare(chooseNetwork(rules, 'shipped'), bytes)).toBe(0);
  expect(bytes.length).toBeLessThan(2_000_000);
});
