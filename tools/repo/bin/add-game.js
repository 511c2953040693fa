// nx cannot load a generator that is an ES module in TypeScript, so tsx loads it.

import { register } from 'tsx/esm/api';

/** @type {typeof import('../src/add-game.ts').addGame} */
export default async function addGame(tree, options) {
  register();
  return (await import('../src/add-game.ts')).addGame(tree, options);
}
