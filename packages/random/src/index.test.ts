import { expect, test } from 'vitest';
import { Lehmer } from './index.ts';

test('from seed 1 the 10,000th value is the published one', () => {
  const random = new Lehmer(1);
  for (let i = 1; i < 10_000; i++) random.next();
  expect(random.next()).toBe(1043618065);
});

test('the largest seed does not overflow', () => {
  expect(new Lehmer(2 ** 31 - 2).next()).toBe(2 ** 31 - 1 - 16807);
});

test.each([0, -1, 1.5, 2 ** 31 - 1, Number.NaN])('%d is no seed', (seed) => {
  expect(() => new Lehmer(seed)).toThrow(/from 1 to 2147483646/);
});

test('100,000 keys of two halves do not collide', () => {
  const random = new Lehmer(1);
  const keys = Array.from({ length: 100_000 }, () => `${random.int32()} ${random.int32()}`);
  expect(new Set(keys).size).toBe(keys.length);
});
