// Decides which network a game plays with.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Rules } from '@plyforge/contract';
import { homeFolder } from '@plyforge/files';
import { openNetwork, readNetwork } from '@plyforge/network/file';
import { identityOf } from '@plyforge/network/identity';
import { deriveNetwork } from './general/derive.ts';
import { isFamiliar } from './general/traits.ts';

/** The file in a training folder that holds its result. */
export const BEST_NETWORK = 'best.network';

const MAX_FILE_BYTES = 256 * 2 ** 20;

/**
 * The checked bytes of a network, or `undefined` for the derived evaluation. The choice is a file,
 * `none` or `shipped`; without one, what the user has trained goes before what ships. What ships
 * is the game's own network, or else one that is derived from its rules.
 */
export function chooseNetwork(rules: Rules, choice?: string): Uint8Array | undefined {
  return choice === 'none' ? undefined : (chooseTrainedNetwork(rules, choice) ?? derivedNetwork(rules));
}

/** The same, but never a derived one. */
export function chooseTrainedNetwork(rules: Rules, choice?: string): Uint8Array | undefined {
  if (choice === 'none') return undefined;
  if (choice === 'shipped') return shippedNetwork(rules);
  if (choice !== undefined) return readNetworkFile(choice, rules);
  const trained = join(defaultTrainingFolder(rules), BEST_NETWORK);
  return existsSync(trained) ? readNetworkFile(trained, rules) : shippedNetwork(rules);
}

/** Named after the rules, so that it survives a spec's being renamed but not its being changed. */
export function defaultTrainingFolder(rules: Rules): string {
  return join(homeFolder(), 'training', identityOf(rules));
}

export function readNetworkFile(path: string, rules: Rules): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`there is no network file ${path}`);
  if (!stats.isFile()) throw new Error(`${path} is not a file; a training folder keeps its network in ${BEST_NETWORK}`);
  if (stats.size > MAX_FILE_BYTES) throw new Error(`${path} is not a Plyforge network: it is larger than 256 MB`);
  const bytes = readFileSync(path);
  readNetwork(bytes, rules, path);
  return bytes;
}

/** `undefined` for a game that is too unlike those that the general weights were learned from. */
export function derivedNetwork(rules: Rules): Uint8Array | undefined {
  return isFamiliar(rules) ? deriveNetwork(rules) : undefined;
}

function shippedNetwork(rules: Rules): Uint8Array | undefined {
  const folder = fileURLToPath(new URL('../networks/', import.meta.url));
  const identity = identityOf(rules);
  for (const file of existsSync(folder) ? readdirSync(folder) : []) {
    if (!file.endsWith('.network')) continue;
    const bytes = readFileSync(join(folder, file));
    if (openNetwork(bytes, join(folder, file)).header.rules === identity) return bytes;
  }
  return undefined;
}
