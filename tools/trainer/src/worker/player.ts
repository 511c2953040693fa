// One searching player. A worker loads this bundle twice, so that each side of a match has its own
// evaluation, hash table and history.

import { useNetwork } from '@plyforge/search/evaluation';
import { setHashSize } from '@plyforge/search/think';

export { forget, think } from '@plyforge/search/think';

/** Searches are short, and the table is cleared for every game. */
const HASH_MEGABYTES = 1;

/** `undefined` is the derived evaluation. */
export function prepare(network: Uint8Array | undefined): void {
  setHashSize(HASH_MEGABYTES);
  useNetwork(network);
}
