// Bit scans and square sets, against strings of binary digits and BigInt.

import { loadCore } from '@plyforge/package-generator';
import { Lehmer } from '@plyforge/random';
import { expect, test } from 'vitest';

const random = new Lehmer(1);

/** Lowest bit, highest bit and count. */
function describeBits(value) {
  const digits = [...value.toString(2)].reverse();
  return [digits.indexOf('1'), digits.lastIndexOf('1'), digits.filter((digit) => digit === '1').length];
}

test.each(['', 'ByArithmetic', 'ByTable'])('lowestBit%s and its kin read any 32-bit word', async (way) => {
  const core = await loadCore('chess');
  const read = (word) => ['lowestBit', 'highestBit', 'bitCount'].map((name) => core[name + way](word));
  const singles = Array.from({ length: 32 }, (_, bit) => 1 << bit);
  const mixed = Array.from({ length: 2000 }, () => (random.int32() >>> random.below(32)) << random.below(32));
  const words = [0, -1, 0xffff, 0xffff_0000, 0xffff_ffff, ...singles, ...singles.map((word) => ~word), ...mixed];
  expect(words.map(read)).toEqual(words.map((word) => describeBits(word >>> 0)));
});

test.each([
  ['minishogi', 1],
  ['chess', 2],
  ['shogi', 3],
  ['xiangqi', 3],
])('the square sets of %s take %i words, and behave as integers of one bit a square', async (game, words) => {
  const core = await loadCore(game);
  const squares = [...core.SQUARES.keys()];
  const board = (1n << BigInt(squares.length)) - 1n;
  const numberOf = (set) => set.reduceRight((value, word) => (value << 32n) | BigInt(word >>> 0), 0n);
  const randomSet = () => {
    const set = core.createSquareSet();
    const rarity = random.pick([1, 2, 30, 1000]);
    for (const index of squares) if (random.below(rarity) === 0) core.squareSetAdd(set, index);
    return set;
  };
  expect(core.createSquareSet()).toHaveLength(words);

  for (let places = 0; places <= 32 * words + 33; places++) {
    const [a, b] = [randomSet(), randomSet()];
    const [x, y] = [a, b].map(numberOf);
    const index = random.pick(squares);
    const bit = 1n << BigInt(index);
    // The target is also the first operand, which is the harder case.
    const inPlace = (change) => {
      const target = core.createSquareSet();
      core.squareSetCopy(target, a);
      change(target);
      return numberOf(target);
    };
    expect({
      and: inPlace((set) => core.squareSetAnd(set, set, b)),
      or: inPlace((set) => core.squareSetOr(set, set, b)),
      xor: inPlace((set) => core.squareSetXor(set, set, b)),
      not: inPlace((set) => core.squareSetNot(set, set)),
      up: inPlace((set) => core.squareSetShiftUp(set, set, places)),
      down: inPlace((set) => core.squareSetShiftDown(set, set, places)),
      add: inPlace((set) => core.squareSetAdd(set, index)),
      delete: inPlace((set) => core.squareSetDelete(set, index)),
      has: core.squareSetHas(a, index),
      equals: [core.squareSetEquals(a, b), core.squareSetEquals(a, a.slice())],
      bits: [core.squareSetLowest(a), core.squareSetHighest(a), core.squareSetCount(a)],
    }).toEqual({
      and: x & y,
      or: x | y,
      xor: x ^ y,
      not: board ^ x,
      up: (x << BigInt(places)) & board,
      down: x >> BigInt(places),
      add: x | bit,
      delete: x & ~bit,
      has: (x & bit) !== 0n,
      equals: [x === y, true],
      bits: describeBits(x),
    });
  }
});
