// Lehmer's "minimal standard" generator: x -> 16807 x mod (2^31 - 1).

const MODULUS = 2_147_483_647;
const MULTIPLIER = 16_807;

/** A reproducible stream of random numbers. Not for secrets. */
export class Lehmer {
  #state: number;

  /** Without a seed, the clock gives one. */
  constructor(seed: number = 1 + (Date.now() % (MODULUS - 1))) {
    if (!Number.isInteger(seed) || seed < 1 || seed >= MODULUS) {
      throw new RangeError(`a seed is a whole number from 1 to ${MODULUS - 1}, not ${seed}`);
    }
    this.#state = seed;
  }

  /** The next value, from 1 to 2^31 - 2. */
  next(): number {
    // The product needs 46 bits: exact in a double, but not in `Math.imul`.
    this.#state = (this.#state * MULTIPLIER) % MODULUS;
    return this.#state;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    // The low digits, since the first values of a small seed are all small.
    return this.next() % bound;
  }

  /** One of the items, of which there must be at least one. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** 32 bits. A value has only 31, and follows linearly from the last, so three are mixed. */
  int32(): number {
    return this.next() ^ (this.next() << 11) ^ (this.next() << 22);
  }
}
