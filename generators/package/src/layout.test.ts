import { expect, test } from 'vitest';
import { slugOf } from './layout.ts';

test.each([
  ['wide-chess', 'wide-chess'],
  ['Chō Shōgi', 'cho-shogi'],
  ['../../up', 'up'],
  ['a"; exit(1) //', 'a-exit-1'],
  ['将棋', 'game'],
])('the game %s is %s in paths and package names', (name, slug) => {
  expect(slugOf(name)).toBe(slug);
});
