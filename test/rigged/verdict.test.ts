import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cardAsText } from '../../src/discord/card.ts';
import { recordCard } from '../../src/bot/rigged/verdict-card.ts';
import { range, sum } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import { judgeRecord, LEVEL } from '../../src/rigged/verdict/judge.ts';
import { chiSquareBelow } from '../../src/rigged/verdict/tails.ts';
import { needs } from '../support/needs.ts';
import { read } from './read.ts';

const judge = (outcomes: number[], sides: number) =>
  judgeRecord(
    {
      outcomes,
      sides,
      names: range(1, sides).map(String),
      values: range(1, sides),
      column: null,
      notes: [],
    },
    'en',
  );

function flaggedShare(
  records: number,
  length: number,
  sides: number,
  next: (random: Random, last: number) => number,
) {
  const verdicts = range(1, records).map((seed) => {
    const random = new Random(seed, `${length} ${sides}`);
    let last = random.below(sides);
    return judge(
      range(1, length).map(() => (last = next(random, last))),
      sides,
    ).verdict;
  });
  return verdicts.filter((verdict) => verdict === 'not-random').length / records;
}

it.for([
  [8, 2, 1000],
  [30, 3, 1000],
  [200, 2, 1000],
  [40, 6, 500],
  [25, 20, 500],
  [150, 20, 600],
  [600, 6, 1000],
  [300, 100, 400],
  [3000, 3, 600],
] as const)(
  'flags fair records of %d throws and %d sides no more often than its level',
  ([length, sides, records]) =>
    expect(
      flaggedShare(records, length, sides, (random) => random.below(sides)),
    ).toBeLessThanOrEqual(LEVEL),
);

it.for([
  ['loaded', (random: Random) => (random.below(6) === 0 ? 5 : random.below(6))],
  ['sticky', (random: Random, last: number) => (random.below(6) === 0 ? last : random.below(6))],
  [
    'over-alternating',
    (random: Random, last: number) =>
      random.below(3) === 0 ? random.below(6) : (last + random.between(1, 5)) % 6,
  ],
] as const)('catches a %s die', ([, next]) =>
  expect(flaggedShare(100, 400, 6, next)).toBeGreaterThan(0.95),
);

it('gives each test the tail that counting every record gives', () => {
  const all = range(0, 3 ** 7 - 1).map(
    (index) =>
      judge(
        range(0, 6).map((place) => Math.floor(index / 3 ** place) % 3),
        3,
      ).tests,
  );
  for (const name of ['streak', 'repeats', 'evenness', 'mean'] as const) {
    for (const { seen, tail, chance } of all
      .filter((_, index) => index % 37 === 0)
      .map((tests) => tests[name]!)) {
      const asFar = all.filter((other) =>
        tail === 'low' ? other[name]!.seen <= seen : other[name]!.seen >= seen,
      );
      expect(chance).toBeCloseTo(asFar.length / all.length, 10);
    }
  }
});

it('matches the tables of chi-square', () => {
  expect([
    chiSquareBelow(3.841459, 1),
    chiSquareBelow(11.0705, 5),
    chiSquareBelow(123.2252, 99),
  ]).toEqual([1, 2, 3].map(() => expect.closeTo(0.95, 5)));
});

it('says when a record is too short, and never claims fairness', () => {
  expect(judge([0, 1, 1, 0], 2).verdict).toBe('too-short');
  expect(judge([0], 2).verdict).toBe('too-short');
  const random = new Random(1, 'fair');
  const fair = judge(
    range(1, 100).map(() => random.below(2)),
    2,
  );
  expect(cardAsText(recordCard(fair, 'en'))).toMatch(
    /Consistent with chance\n.*does not prove it fair/,
  );
  expect(sum(fair.chart.series[1]!.points.map(([, runs]) => runs))).toBeCloseTo(50.5);
});

it('names the commonest face only where no other ties with it', () => {
  const cardOf = (outcomes: number[]) => cardAsText(recordCard(judge(outcomes, 3), 'en'));
  expect(cardOf([0, 1, 1, 2])).toContain('each (`2` most), where');
  expect(cardOf([0, 1, 1, 2, 2])).toContain('each, where');
});

it('copes with 100,000 of the same', () => {
  expect(cardAsText(recordCard(judge(range(1, 100_000).fill(0), 2), 'en'))).toMatch(
    /Not random[^]*once in 10\^30103/,
  );
});

describe.skipIf(!needs.sazaeRecord)('Sazae-san’s real hands', () => {
  it('are not random, on the strength of the repeats', () => {
    const judgement = judgeRecord(read(readFileSync(needs.sazaeRecord!)), 'en');
    expect(judgement).toMatchObject({
      count: 1529,
      sides: 3,
      longestStreak: 5,
      repeats: 309,
      verdict: 'not-random',
      strongest: 'repeats',
      column: 'sazae_hand',
    });
    expect(judgement.counts.map(({ count }) => count)).toEqual([538, 499, 492]);
    expect(judgement.tests.streak!.chance).toBeCloseTo(0.0143085, 7);
    expect(judgement.tests.repeats!.chance.toPrecision(2)).toBe('5.4e-30');
  });
});
