import {
  counted,
  formatChance,
  formatNumber,
  formatOdds,
  formatOnceIn,
  quote,
} from '../../language/text/en.ts';
import type { Judgement, Test, TestName } from '../../rigged/verdict/judge.ts';

/** How often fair throws give a figure as far out. `odds` are log odds. */
export interface Rarity {
  readonly size: 'nearly-always' | 'common' | 'rare';
  readonly odds: number;
  readonly precision: 'exact' | 'estimate' | 'bound';
}

/** A test's mean and the one expected, with the decimals that tell them apart. */
export interface Average {
  readonly seen: number;
  readonly expected: number;
  readonly decimals: number;
}

export type ByTail = Record<TestName, Record<Test['tail'], string>>;

const FINDINGS: ByTail = {
  streak: { low: 'its streaks are too short', high: 'its longest streak is too long' },
  repeats: { low: 'it repeats itself too seldom', high: 'it repeats itself too often' },
  evenness: {
    low: 'its outcomes are shared out too neatly',
    high: 'some outcomes come up too often',
  },
  mean: { low: 'it rolls low', high: 'it rolls high' },
};

const GAPS: ByTail = {
  streak: { low: 'one so short', high: 'one so long' },
  repeats: { low: 'so few', high: 'so many' },
  evenness: { low: 'so even a split', high: 'so uneven a split' },
  mean: { low: 'so low an average', high: 'so high an average' },
};

const TEST_COUNTS = ['', 'one test', 'two tests', 'three tests', 'four tests'];

function howOften({ size, odds, precision }: Rarity): string {
  if (size === 'nearly-always') return 'nearly every time';
  const amount = size === 'common' ? `${formatOdds(odds, 2)} of the time` : formatOnceIn(odds);
  if (precision === 'exact') return size === 'common' ? amount : `only ${amount}`;
  return `${precision === 'bound' ? 'at most' : 'about'} ${amount}`;
}

const dieOf = ({ odds, sides }: Judgement): string =>
  odds === null ? `with ${sides} sides` : `against ${quote(odds, 80)}`;

export const en = {
  command: 'Test real rolls, flips or pulls against chance. Also in a message’s Apps menu',
  privateOption: 'Show the verdict only to you',
  severalFiles: 'That message has several files.',
  emptyMessage: 'That message has no text, and no text, CSV, TSV or xlsx file.',
  verdictFollows: 'I have read the record. The verdict follows, for all to see.',

  title: 'Is it rigged?',
  verdicts: {
    'too-short': 'Too short to tell',
    consistent: 'Consistent with chance',
    'not-random': 'Not random',
  },
  tooShort: (count: number, enough: number): string =>
    `${counted(count, 'outcome')} can hide even a badly loaded die. Bring at least ${enough}, and more if you can.`,
  consistent(tests: number): string {
    const none = tests > 1 ? `None of the ${TEST_COUNTS[tests]} finds` : 'The counts differ no';
    return `${none} more than luck would give. That does not prove it fair: a small bias needs a longer record.`;
  },
  notRandom(name: TestName, tail: Test['tail'], tests: number, mean?: Average): string {
    const figure = mean
      ? ` (average ${formatNumber(mean.seen, mean.decimals)} against ${formatNumber(mean.expected, mean.decimals)})`
      : '';
    const allowance = tests > 1 ? `${TEST_COUNTS[tests]} and both directions` : 'both directions';
    return `This does not look like fair, independent throws: ${FINDINGS[name][tail]}${figure}, even allowing for ${allowance}.`;
  },

  readTally: (judgement: Judgement): string =>
    `Read a tally of ${counted(judgement.count, 'outcome')}, ${dieOf(judgement)}. It has no order, so only its evenness can be tested.`,
  readInOrder(judgement: Judgement): string {
    const { count, column, first } = judgement;
    const source = column === null ? '' : ` from column ${quote(column)}`;
    const opening = first.map((outcome) => quote(outcome, 16)).join(' ');
    return `Read ${counted(count, 'outcome')}${source}, ${dieOf(judgement)}: ${opening}${count > first.length ? ' …' : ''}`;
  },

  tests: {
    streak: 'Longest streak',
    repeats: 'Repeats of the last outcome',
    evenness: 'Evenness',
    mean: 'High or low',
  },
  average: ({ seen, expected, decimals }: Average): string =>
    `Average **${formatNumber(seen, decimals)}** against ${formatNumber(expected, decimals)}.`,
  streak: ({ seen, expected }: Test): string =>
    `**${formatNumber(seen)}**, where chance most often gives ${formatNumber(expected)}.`,
  repeats: ({ seen, expected }: Test, pairs: number): string =>
    `**${formatNumber(seen)}** in ${formatNumber(pairs)}, where chance expects ${formatNumber(expected, 1)}.`,
  furthest: ({ outcome, count, expected }: Judgement['furthest']): string =>
    `Furthest out is ${quote(outcome, 16)} with **${formatNumber(count)}**, where chance expects ${formatNumber(expected, expected < 1 ? 3 : 1)}.`,
  allEqual: (each: number, expected: number): string =>
    `**${formatNumber(each)}** each, where chance expects ${formatNumber(expected, 1)}.`,
  /** No outcome is the `commonest` where several tie. */
  spread: (fewest: number, most: number, commonest: string | null, expected: number): string =>
    `From **${formatNumber(fewest)}** to **${formatNumber(most)}** each${commonest === null ? '' : ` (${quote(commonest, 16)} most)`}, where chance expects ${formatNumber(expected, 1)}.`,
  /** `seen` is one of the sentences above. */
  besideFair: (seen: string, name: TestName, tail: Test['tail'], rarity: Rarity): string =>
    `${seen} Fair throws give ${GAPS[name][tail]} ${howOften(rarity)}.`,
  footer: (oneIn: number, level: number): string =>
    `Each figure is one-sided, so a flag needs 1 in ${oneIn}. At most ${formatChance(level)} of fair records get one.`,
};
