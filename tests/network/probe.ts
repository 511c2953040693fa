// The entry that the tests bind to a game's core. Its kernel is the search's own modules, as JavaScript.

import * as search from '@plyforge/search';

export { useNetwork } from '@plyforge/engine/evaluation';
export { startKernel } from '@plyforge/engine/kernel';
export * as network from '@plyforge/search/network';
export * as core from '#core';
export { lister } from '../../tools/trainer/src/worker/player.ts';
export { replay } from '../../tools/trainer/src/worker/replay.ts';
export default () => search;
