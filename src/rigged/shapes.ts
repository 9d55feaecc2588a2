// The fair rolls whose totals have the shape of some counts.
import type { Phrase } from '../language/language.ts';
import { at, range, sum } from '../odds/math/lists.ts';
import { COMMON_DICE } from './clues.ts';
import { type Odds, readOdds } from './odds.ts';
import type { RecordRequest } from './options.ts';
import { say } from './words.ts';

/** How often each number came up. */
export type Counts = ReadonlyMap<number, number>;

export interface Suggestion {
  readonly label: Phrase;
  readonly choice: RecordRequest;
}

const SUMS = [
  '2d4',
  '3d4',
  '2d6',
  '3d6',
  '4d6',
  '4d6kh3',
  '2d8',
  '3d8',
  '2d10',
  '3d10',
  '2d12',
  '2d20',
];
/** How many coins people flip at a go. Their heads are the total of as many dice of 0 and 1. */
const FLIPS = [...range(2, 12), 15, 16, 20, 25, 30, 40, 50, 100];
const COIN = 'd{0,1}';
/** A loaded die is fitted to the counts, so it must be this many times likelier than a fair roll. */
const CLEARLY = 12;
const solved = new Map<string, Odds>();

function oddsOf(roll: string): Odds {
  return solved.get(roll) ?? solved.set(roll, readOdds(roll)).get(roll) ?? readOdds(roll);
}

/** The sum of a term over every throw. */
const over = (counts: Counts, term: (value: number, count: number) => number): number =>
  sum([...counts].map(([value, count]) => count * term(value, count)));

/** `misfit` is the G statistic, which is near a chi-square with a degree of freedom for each total. */
const isWithinChance = (misfit: number, totals: number): boolean =>
  misfit < totals + 5 * Math.sqrt(2 * totals);

/** The log of how much likelier `count` throws on some `faces` are if the die is loaded to suit them. */
function evidenceOfLoading(count: number, faces: number, length: number, sides: number): number {
  const term = (throws: number, among: number): number =>
    throws && throws * Math.log((throws * sides) / (length * among));
  return term(count, faces) + term(length - count, sides - faces);
}

/** The log of how much likelier `roll` makes the counts than one fair die does, or -Infinity if it does not fit. */
function evidenceFor(roll: string, counts: Counts, sides: number): number {
  const { chances, values = [] } = oddsOf(roll);
  const length = sum([...counts.values()]);
  const chanceOf = (value: number): number => chances[values.indexOf(value)] ?? 0;
  const mean = sum(values.map((value) => value * chanceOf(value)));
  const variance = sum(values.map((value) => (value - mean) ** 2 * chanceOf(value)));
  const gap = over(counts, (value) => value - mean) / Math.sqrt(length * variance);
  const evidence = over(counts, (value) => Math.log(chanceOf(value) * sides));
  const misfit = 2 * over(counts, (value, count) => Math.log(count / (length * chanceOf(value))));
  const extremes = [
    Math.max(...counts.values()),
    counts.size < sides ? 0 : Math.min(...counts.values()),
  ];
  const oneFace = Math.max(...extremes.map((count) => evidenceOfLoading(count, 1, length, sides)));
  // Rolling low is the usual complaint about a die. So disadvantage gives way where the mean is too
  // high for it, and a die that favours its low half is as likely, to within a tenth.
  const lows = over(counts, (value) => Number(value <= sides >> 1));
  const lowHalf = evidenceOfLoading(lows, sides >> 1, length, sides);
  const rollsLow = roll.endsWith('kl1') && gap > 1 && lowHalf > evidence - 0.1;
  const isFit =
    !rollsLow &&
    evidence > oneFace - Math.log(CLEARLY) &&
    Math.abs(gap) < 3.3 &&
    isWithinChance(misfit, values.length);
  return isFit ? evidence : -Infinity;
}

export const flipsIn = (roll: string): number =>
  roll.endsWith(COIN) ? Number.parseInt(roll, 10) : 0;

function labelOf(roll: string): Phrase {
  if (flipsIn(roll)) return say.asHeads(flipsIn(roll));
  const [, sides, kept] = /^2d(\d+)k([hl])1$/.exec(roll) ?? [];
  return kept ? say.asKept(Number(sides), kept === 'h') : say.asTotals(roll);
}

export const asTotals = (roll: string): Suggestion => ({
  label: labelOf(roll),
  choice: { odds: roll, sides: undefined },
});

/** The roll that makes these totals likeliest, if it beats one die, and any other that is nearly as good. */
export function rollsBehind(counts: Counts, sides?: number, least = 1): string[] {
  if (sum([...counts.values()]) < 8 || ![...counts.keys()].every(Number.isInteger)) return [];
  const [low, high] = [Math.min(...counts.keys()), Math.max(...counts.keys())];
  const top = COMMON_DICE.find((size) => size >= high) ?? 100;
  const shifted = COMMON_DICE.find((size) => size > high - low);
  const rolls = [
    ...SUMS,
    ...[...new Set([sides ?? top, ...FLIPS])]
      .filter((flips) => flips >= high && flips <= 2 * high && high > low + 1)
      .map((flips) => flips + COIN),
    ...(top > 2 ? [`2d${top}kh1`, `2d${top}kl1`] : []),
    ...(low >= 11 && high <= 66 ? ['d66'] : []),
    ...(shifted && high > Math.max(shifted, sides ?? 0) && high <= 100
      ? [`d${shifted} + ${high - shifted}`]
      : []),
  ];
  const fits = rolls.map((roll) => ({ roll, evidence: evidenceFor(roll, counts, sides ?? top) }));
  const best = Math.max(...fits.map(({ evidence }) => evidence));
  return fits
    .filter(({ evidence }) => evidence > Math.max(least, best - Math.log(CLEARLY)))
    .toSorted((a, b) => b.evidence - a.evidence)
    .slice(0, 3)
    .map(({ roll }) => roll);
}

/** Whether these are throws of one of a roll's dice, and not its totals. */
export function areItsDice({ die = 0, chances, values = [] }: Odds, counts: Counts): boolean {
  const length = sum([...counts.values()]);
  const evidence = over(counts, (value) => -Math.log(die * at(chances, values.indexOf(value))));
  const misfit = 2 * over(counts, (_, count) => Math.log((count * die) / length));
  const areFaces = Math.max(...counts.keys()) <= die;
  return areFaces && evidence > Math.log(CLEARLY) && isWithinChance(misfit, die);
}
