// A core and the search's benchmark in one bundle.

export { runBench } from '@plyforge/search/bench';
export * from '#core';
