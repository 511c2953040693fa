// The entry that the tests bind to a game's core.

export * as network from '@plyforge/search/network';
export * as core from '#core';
export { replay } from '../../tools/trainer/src/worker/replay.ts';
