// Every intrinsic against its plain body, on each target.

import { createHash } from 'node:crypto';
import * as intrinsics from '@plyforge/machine/intrinsics';
import { Lehmer } from '@plyforge/random';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { sourcesOf, start } from '../testing/programs.ts';
import { EDGES } from '../testing/random-program.ts';
import { COMPILER, HAS_NATIVE } from '../testing/targets.ts';
import { compile } from './index.ts';

const { ROW_STEP } = intrinsics;
const ROWS = 6;
const LONGEST_ROW = 5 * ROW_STEP;
const ROUNDS = 100;

const ARRAYS = { shorts: `Int16Array(${ROWS * LONGEST_ROW + 8})`, ints: 'Int32Array(160)', list: 'Int32Array(16)' };

let random: Lehmer;
const word = () => (random.below(3) ? random.int32() >> random.below(32) : EDGES[random.below(EDGES.length)]);
/** They are the same or apart, and need not be aligned. */
const rows = (count: number, length: number, shift = random.below(8)) =>
  Array.from({ length: count }, () => shift + length * random.below(ROWS));
const rowLength = () => ROW_STEP * (1 + random.below(5));

/** For each intrinsic, a function that draws its arguments. A string names an array of random words, or of rows' numbers. */
const ARGUMENTS = {
  putShared: () => [4 * random.below(16), word(), word(), word(), word()],
  fetchShared: () => ['ints', 8 * random.below(8)],
  peekShared: () => [random.below(128)],
  pokeShared: () => [random.below(128), word()],
  prefetchShared: () => [random.below(64)],
  multiplyHigh: () => [word(), word()],
  combineRows: () => ['shorts', ...rows(6, LONGEST_ROW), rowLength()],
  addRows() {
    const [length, start] = [rowLength(), random.below(8)];
    // The list names the first rows, and the sum goes to the last.
    return [
      'shorts',
      (ROWS - 1) * length,
      length * random.below(ROWS),
      'list',
      start,
      start + 1 + random.below(8),
      length,
    ];
  },
  dotOfSquares: () => ['shorts', ...rows(2, LONGEST_ROW), rowLength()],
};

function entryFor([name, draw]) {
  random = new Lehmer(1);
  const args = draw().map((arg, index) => (typeof arg === 'string' ? arg : `x${index}`));
  const params = args.filter((arg) => !(arg in ARRAYS));
  return `export function ${name}(${params}) { return intrinsics.${name}(${args}); }`;
}

const TEXTS = {
  'main.ts': [
    "import * as intrinsics from '@plyforge/machine/intrinsics';",
    "export { shared } from '@plyforge/machine/intrinsics';",
    ...Object.entries(ARRAYS).map(([name, array]) => `export const ${name} = new ${array};`),
    ...Object.entries(ARGUMENTS).map(entryFor),
  ].join('\n'),
};

function traceOf(program, name: string) {
  random = new Lehmer(7);
  const arrays = Object.keys(ARRAYS).map((array) => program[array]);
  for (let at = 0; at < 64; at += 4) program.putShared(at, word(), word(), word(), word());
  return Array.from({ length: ROUNDS }, (_, round) => {
    // Some rounds have one value throughout, for ties and for sums that overflow.
    const same = round % 4 === 0 ? EDGES[(round / 4) % EDGES.length] : undefined;
    for (const array of arrays) for (let at = 0; at < array.length; at++) array[at] = same ?? word();
    program.list.set(program.list.map(() => random.below(ROWS - 1)));
    const args = ARGUMENTS[name]().filter((arg) => typeof arg !== 'string');
    const result = program[name](...args) ?? 0;
    const state = arrays.map((array) => createHash('md5').update(array).digest('hex'));
    program.fetchShared(8 * (round % 8));
    return `${name}(${args}) = ${result} | ${state} | ${program.ints.subarray(0, 8)}`;
  });
}

let compiled = {};
beforeAll(async () => {
  compiled = await compile(sourcesOf(TEXTS));
});

test('every intrinsic is tried', () => {
  const functions = Object.entries(intrinsics).flatMap(([name, value]) => (typeof value === 'function' ? name : []));
  expect(Object.keys(ARGUMENTS).sort()).toEqual(functions.sort());
});

test('the plain multiplyHigh is exact', () => {
  for (const a of EDGES) {
    for (const b of EDGES)
      expect(intrinsics.multiplyHigh(a, b)).toBe(Number((BigInt(a >>> 0) * BigInt(b >>> 0)) >> 32n) | 0);
  }
});

const NARROWER = process.arch === 'x64' ? ['-mno-avx512f', '-mno-avx'] : [];
const BUILDS = [['wasm', ''], ...(HAS_NATIVE ? ['', ...NARROWER] : []).map((flag) => ['native', flag])];

const expected = {};

describe.each(BUILDS)('as %s %s', (target, flag) => {
  let program = {};
  beforeAll(() => {
    vi.stubEnv('CC', `${COMPILER} ${flag}`);
    program = start(TEXTS, compiled, target);
  });

  test.each(Object.keys(ARGUMENTS))('%s does what its plain body does', (name) => {
    expected[name] ??= traceOf(start(TEXTS, compiled, 'js'), name);
    expect(traceOf(program, name)).toEqual(expected[name]);
  });
});
