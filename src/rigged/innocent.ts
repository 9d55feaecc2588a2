// Ways in which fair dice can look loaded. Before any accusation, one that fits is asked about.
import type { Phrase } from '../language/language.ts';
import { addAt, at, groupsOf, range, sum, zeros } from '../odds/math/lists.ts';
import { areSorted, chanceOfSoFew, COMMON_DICE, SAMPLE } from './clues.ts';
import { type Odds, readOdds } from './odds.ts';
import type { RecordRequest } from './options.ts';
import type { ThrowRecord } from './readings.ts';
import { gameOf } from './vocabulary.ts';
import { say } from './words.ts';

interface Suggestion {
  readonly label: Phrase;
  readonly choice: RecordRequest;
}

export interface Explanation {
  readonly problem: Phrase;
  /** The readings that it suggests, if it suggests any. */
  readonly instead?: readonly Suggestion[];
  /** What one would have to believe, to judge the record as it stands. */
  readonly asItStands?: Phrase;
  /** What is odd about the record, where there is no other way to read it. */
  readonly caveat?: Phrase;
  /** It is believed wherever another reading fits the die. */
  readonly isCompelling?: boolean;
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
function evidenceFor(roll: string, counts: ReadonlyMap<number, number>, sides: number): number {
  const { chances, values = [] } = oddsOf(roll);
  const length = sum([...counts.values()]);
  const chanceOf = (value: number): number => chances[values.indexOf(value)] ?? 0;
  const over = (term: (value: number, count: number) => number): number =>
    sum([...counts].map(([value, count]) => count * term(value, count)));
  const mean = sum(values.map((value) => value * chanceOf(value)));
  const variance = sum(values.map((value) => (value - mean) ** 2 * chanceOf(value)));
  const gap = over((value) => value - mean) / Math.sqrt(length * variance);
  const evidence = over((value) => Math.log(chanceOf(value) * sides));
  const misfit = 2 * over((value, count) => Math.log(count / (length * chanceOf(value))));
  const extremes = [
    Math.max(...counts.values()),
    counts.size < sides ? 0 : Math.min(...counts.values()),
  ];
  const oneFace = Math.max(...extremes.map((count) => evidenceOfLoading(count, 1, length, sides)));
  // Rolling low is the usual complaint about a die. So disadvantage gives way where the mean is too
  // high for it, and a die that favours its low half is as likely, to within a tenth.
  const lows = over((value) => Number(value <= sides >> 1));
  const lowHalf = evidenceOfLoading(lows, sides >> 1, length, sides);
  const rollsLow = roll.endsWith('kl1') && gap > 1 && lowHalf > evidence - 0.1;
  const isFit =
    !rollsLow &&
    evidence > oneFace - Math.log(CLEARLY) &&
    Math.abs(gap) < 3.3 &&
    isWithinChance(misfit, values.length);
  return isFit ? evidence : -Infinity;
}

const flipsIn = (roll: string): number => (roll.endsWith(COIN) ? Number.parseInt(roll, 10) : 0);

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
export function rollsBehind(
  counts: ReadonlyMap<number, number>,
  sides?: number,
  least = 1,
): string[] {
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

const changesIn = (outcomes: readonly number[]): number =>
  outcomes.filter((outcome, place) => place > 0 && outcome !== outcomes[place - 1]).length;

/** Whether they are sorted handfuls, with nothing left to show where each one ends. */
function areSortedInTurn(outcomes: readonly number[]): boolean {
  const sample = outcomes.slice(0, SAMPLE);
  return range(2, 20).some((size) => {
    const handfuls = groupsOf([...sample.keys()], (place) => Math.floor(place / size));
    return areSorted([...handfuls.values()].map((each) => each.map((place) => at(sample, place))));
  });
}

/** How a record was written down, where that alone would make any die look loaded. */
function explainKeeping(
  { outcomes, values, odds, isTally }: ThrowRecord,
  counts: readonly number[],
): Explanation | undefined {
  const { length } = outcomes;
  const commonest = counts.indexOf(Math.max(...counts));
  if (at(counts, commonest) >= 0.98 * length && (odds?.chances[commonest] ?? 0) <= 0.5)
    return { problem: say.oneOutcome };
  if (isTally) {
    const steps = counts.slice(1).map((count, face) => Math.sign(count - at(counts, face)));
    const isOneWay = Math.abs(sum(steps)) >= Math.max(3, steps.filter(Boolean).length);
    const isSteep = Math.max(...counts) > (counts.length / 2) * Math.min(...counts);
    return values && isOneWay && isSteep ? { problem: say.seemCumulative } : undefined;
  }
  if (length < 20) return undefined;
  if (changesIn(outcomes) < counts.filter(Boolean).length || (values && areSortedInTurn(outcomes)))
    return {
      problem: say.seemSorted,
      instead: [{ label: say.byCounts, choice: { judge: 'counts' } }],
    };
  const times = range(2, 8).findLast((each) =>
    outcomes.every((outcome, place) => outcome === outcomes[place - (place % each)]),
  );
  return times ? { problem: say.seemRepeated(times) } : undefined;
}

/** Some other roll, or a smaller die. */
function explainNumbers(
  { outcomes, sides, odds }: ThrowRecord,
  numbers: ReadonlyMap<number, number>,
  lowest: number,
): Explanation | undefined {
  const [{ length }, highest] = [outcomes, Math.max(...numbers.keys())];
  if (odds) {
    const { die = 0, chances, values = [] } = odds;
    const over = (term: (value: number, count: number) => number): number =>
      sum([...numbers].map(([value, count]) => count * term(value, count)));
    const evidence = over((value) => -Math.log(die * at(chances, values.indexOf(value))));
    const misfit = 2 * over((_, count) => Math.log((count * die) / length));
    return highest <= die && evidence > Math.log(CLEARLY) && isWithinChance(misfit, die)
      ? {
          problem: say.shapeOfOneDie(die),
          instead: [{ label: say.asDie(die), choice: { sides: die, odds: undefined } }],
          asItStands: say.asTotals(odds.name),
        }
      : undefined;
  }
  const smaller = COMMON_DICE.find(
    (size) => size > highest - lowest && size < sides && (size / sides) ** length < 0.2,
  );
  // A smaller die is the plainer explanation, and gives way only to clear evidence.
  const rolls = rollsBehind(numbers, smaller ?? sides, smaller ? 4 : 1);
  const [roll] = rolls;
  if (roll)
    return {
      problem: flipsIn(roll) ? say.shapeOfHeads : say.shapeOfRoll(roll),
      instead: rolls.map(asTotals),
    };
  if (smaller)
    return {
      problem: say.noneAbove(highest),
      instead: [{ label: say.asDie(smaller), choice: { sides: smaller } }],
      asItStands: say.asStuntedDie(sides, highest),
      isCompelling: (smaller / sides) ** length < 1e-6,
    };
  return 2 * numbers.size <= sides && chanceOfSoFew(outcomes, sides) < 1e-6
    ? { problem: say.fewOutcomes(numbers.size), caveat: say.withFewFaces(numbers.size) }
    : undefined;
}

/** Words that were never meant to be equally likely, or are no outcomes at all. */
function explainWords(
  { outcomes, names, sides, odds, isTally }: ThrowRecord,
  seen: readonly number[],
): Explanation | undefined {
  const { length } = outcomes;
  if (odds || gameOf(names)?.sides === sides) return undefined;
  if (seen.length > 1 && seen.length < sides && (seen.length / sides) ** length < 1e-3)
    return {
      problem: say.fewOutcomes(seen.length),
      instead: [{ label: say.withSides(seen.length), choice: { sides: seen.length } }],
    };
  if (sides > 2 && !isTally && changesIn(outcomes) > length - 1 - length / (4 * sides))
    return { problem: say.seldomRepeats };
  return sides > 2 && 3 * Math.min(...seen) * sides < length
    ? { problem: say.someFarRarer }
    : undefined;
}

function explain(record: ThrowRecord): Explanation | undefined {
  const { outcomes, names, values } = record;
  const counts = zeros(names.length);
  for (const outcome of outcomes) addAt(counts, outcome, 1);
  const keeping = explainKeeping(record, counts);
  if (keeping || !values) return keeping ?? explainWords(record, counts.filter(Boolean));
  const numbers = new Map(
    values.flatMap((value, face) => (counts[face] ? [[value, at(counts, face)]] : [])),
  );
  return explainNumbers(record, numbers, at(values, 0));
}

const explained = new WeakMap<ThrowRecord, Explanation | undefined>();

/** A question looks at each record several times, and a long one is dear. */
export function explanationOf(record: ThrowRecord): Explanation | undefined {
  if (!explained.has(record)) explained.set(record, explain(record));
  return explained.get(record);
}
