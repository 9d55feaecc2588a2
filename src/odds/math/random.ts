import { createHash } from 'node:crypto';
import { at } from './lists.ts';
import { openStream, type Stream } from './stream.ts';

/** A coin that lands heads with chance n/d, for whole numbers below 2^52. */
export interface Coin {
  readonly n: number;
  readonly d: number;
}

export const FAIR: Coin = { n: 1, d: 2 };

/** The most that a random bit costs in `heads`, on the machine in docs/performance.md. */
const NANOS_PER_BIT = 0.018;

/** The most that `nanosPerFlip` gives. */
export const NANOS_PER_BIASED_FLIP = 2 * NANOS_PER_BIT;

/** V8 optimises WebAssembly only between calls, so one long call would stay slow. */
const FLIPS_PER_CALL = 2 ** 22;

/** The CPU time that `heads` spends on each flip of this coin in a large batch. */
export function nanosPerFlip({ n, d }: Coin): number {
  if (n === 0 || n === d) return 0;
  return 2 * n === d ? NANOS_PER_BIT : NANOS_PER_BIASED_FLIP;
}

/** A repeatable stream of random draws. */
export class Random {
  readonly #stream: Stream;

  /** Hashing gives each `stream` of one seed an unrelated start in a cycle of 2^256 − 1 words. */
  constructor(seed: number, stream: string) {
    const digest = createHash('sha256').update(`${seed}/${stream}`).digest();
    this.#stream = openStream([0, 8, 16, 24].map((offset) => digest.readBigUInt64LE(offset)));
  }

  /** Flips `flips` separate coins, each with random bits of its own, and counts the heads. */
  heads(flips: number, { n, d }: Coin): number {
    if (n === d) return flips;
    let heads = 0;
    for (let left = flips; left > 0; left -= FLIPS_PER_CALL)
      heads += this.#stream.heads(Math.min(left, FLIPS_PER_CALL), n, d);
    return heads;
  }

  flip(coin: Coin): boolean {
    return this.heads(1, coin) === 1;
  }

  /** A whole number from 0 to `bound` − 1, for `bound` ≤ 2^32. Redrawing avoids modulo bias. */
  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > 2 ** 32)
      throw new RangeError(`Cannot draw a whole number below ${bound}`);
    const limit = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const word = this.#stream.nextHalf() >>> 0;
      if (word < limit) return word % bound;
    }
  }

  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
    }
    return shuffled;
  }
}
