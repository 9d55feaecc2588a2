import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { estimateChance, estimateMean } from '../../src/odds/math/estimate.ts';
import { fraction, spellFraction, toNumber, toScientific } from '../../src/odds/math/fraction.ts';
import { gcd } from '../../src/odds/math/gcd.ts';
import { addAt, range, sum, zeros } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import { openStream } from '../../src/odds/math/stream.ts';
import { formatChance, formatOdds, formatOneIn } from '../../src/language/text/en.ts';
import { formatCount } from '../../src/language/text/numbers.ts';
import { quote } from '../../src/language/text/quoting.ts';
import { fit } from '../support/fit.ts';

it('finds the divisor that plain Euclid does, in as many steps', () => {
  const long = fc.integer({ min: 0, max: 1500 }).chain((bits) => fc.bigInt(0n, 2n ** BigInt(bits)));
  const holds = (a: bigint, b: bigint, shared: bigint) => {
    let [divisor, rest, steps] = [a * shared, b * shared, 0];
    for (; rest !== 0n; steps++) [divisor, rest] = [rest, divisor % rest];
    expect(gcd(a * shared, -b * shared, () => steps--)).toBe(divisor);
    expect(steps).toBe(0);
  };
  fc.assert(fc.property(long, long, long, holds), { seed: 1, numRuns: 1000 });
});

describe('random streams', () => {
  // What the authors' xoshiro256plusplus.c gives from the state 1, 2, 3, 4.
  const REFERENCE = [
    41_943_041n,
    58_720_359n,
    3_588_806_011_781_223n,
    3_591_011_842_654_386n,
    9_228_616_714_210_784_205n,
    9_973_669_472_204_895_162n,
    14_011_001_112_246_962_877n,
    12_406_186_145_184_390_807n,
    15_849_039_046_786_891_736n,
    10_450_023_813_501_588_000n,
  ];
  const referenceStream = () => openStream([1n, 2n, 3n, 4n]);

  it('gives the reference output of xoshiro256++', () => {
    const stream = referenceStream();
    expect(REFERENCE.map(() => BigInt.asUintN(64, stream.nextWord()))).toEqual(REFERENCE);
  });

  it.for([1, 63, 64, 65, 300, 512, 575])('gives each of %d fair coins one fresh bit', (flips) => {
    const bits = REFERENCE.map((word) => word.toString(2).padStart(64, '0')).join('');
    const stream = referenceStream();
    expect(stream.heads(flips, 1, 2)).toBe(bits.slice(0, flips).replaceAll('0', '').length);
    expect(BigInt.asUintN(64, stream.nextWord())).toBe(REFERENCE[Math.ceil(flips / 64)]);
  });

  // The ones in two batches from NumPy 2.4's SFC64, begun from the first nine of those words.
  it.for([
    [6, 553, 541],
    [31, 2930, 2912],
    [32, 3019, 3009],
    [100, 9526, 9530],
  ] as const)(
    'gives a large batch %d words from each of three SFC64 streams',
    ([rounds, ...ones]) => {
      const [stream, first] = [referenceStream(), referenceStream()];
      for (const _ of range(1, 9)) first.nextWord();
      for (const inRounds of ones)
        expect(stream.heads(192 * rounds + 5, 1, 2)).toBe(inRounds + first.heads(5, 1, 2));
    },
  );

  it('keeps a stream apart from others in use beside it', () => {
    const [alone, shared, other] = [1, 1, 2].map((seed) => new Random(seed, 'apart'));
    const draws = range(1, 5);
    expect(draws.map(() => [other!.below(9), shared!.below(1e9)][1])).toEqual(
      draws.map(() => alone!.below(1e9)),
    );
  });

  it.for([
    [1, 2],
    [1, 3],
    [37, 100],
    [1, 10_000],
    [9999, 10_000],
  ] as const)('flips %d/%d without bias', ([n, d]) => {
    const flips = 200_000_001;
    const heads = new Random(1, 'bias').heads(flips, { n, d });
    expect(fit([heads, flips - heads], [n / d, 1 - n / d])).toBeGreaterThan(1e-3);
  });

  it('flips each coin separately: a small batch is binomial', () => {
    const random = new Random(1, 'batch');
    const tally = zeros(4);
    for (let batch = 0; batch < 100_000; batch++) addAt(tally, random.heads(3, { n: 1, d: 3 }), 1);
    expect(fit(tally, [8 / 27, 12 / 27, 6 / 27, 1 / 27])).toBeGreaterThan(1e-3);
  });

  it('draws evenly below a bound that does not divide a word', () => {
    const random = new Random(1, 'below');
    const tally = zeros(3);
    for (let draw = 0; draw < 30_000; draw++)
      addAt(tally, Math.floor(random.below(3 * 2 ** 30) / 2 ** 30), 1);
    expect(fit(tally, [1 / 3, 1 / 3, 1 / 3])).toBeGreaterThan(1e-3);
  });

  it.for([0, -1, 1.5, NaN, 2 ** 32 + 1])('refuses to draw below %d', (bound) => {
    expect(() => new Random(1, 'below').below(bound)).toThrow(RangeError);
  });

  it('gives neighbouring shards unrelated streams', () => {
    const bits = range(0, 20_000).map((shard) => new Random(0, `shard ${shard}`).below(2));
    const agreeing = sum(bits.slice(1).map((bit, index) => Number(bit === bits[index])));
    expect(fit([agreeing, 20_000 - agreeing], [0.5, 0.5])).toBeGreaterThan(1e-3);
  });
});

describe('intervals', () => {
  it('matches Newcombe’s worked examples', () => {
    expect(estimateChance(81, 263)).toMatchObject({
      low: expect.closeTo(0.2535, 4),
      high: expect.closeTo(0.3682, 4),
    });
    expect(estimateChance(0, 20)).toMatchObject({
      low: 0,
      high: expect.closeTo(0.2005, 4),
    });
  });

  it('keeps some width when every trial agrees on a count', () => {
    const { low, high } = estimateMean([{ value: 1, games: 1000 }], { min: 0, max: 2 });
    expect([low < 1, high > 1]).toEqual([true, true]);
  });
});

it('turns fractions of any size into digits', () => {
  expect(toScientific(fraction(2, 3n * 10n ** 500n), 4)).toBe('6.667e-501');
  expect(toScientific(fraction(99_999, 10), 3)).toBe('1.00e4');
  expect(toScientific(fraction(-2, 3), 3)).toBe('-6.67e-1');
  expect(spellFraction(fraction(-6, 4))).toBe('-3/2');
  expect(toNumber(fraction(21_881, 27_559))).toBe(21_881 / 27_559);
});

it.for([
  [formatChance(0.25), '25%'],
  [formatChance(0.999998346532), '99.999835%'],
  [formatChance(43 / 65_536), '0.0656%'],
  [formatChance(1), '100%'],
  [formatOdds(-400.1), 'about 1 in 10^400'],
  [formatOdds(12), 'all but about 1 in 1 trillion'],
  [formatOneIn(-20.5), 'about 1 in 3.2×10^20'],
  [formatCount(7.0000763), '7.00008'],
  [formatCount(0.0012345), '0.00123'],
  [quote('a`b\n@everyone\u202E\uD83D'), "`a'b @everyone`"],
])('writes %s', ([written, wanted]) => expect(written).toBe(wanted));
