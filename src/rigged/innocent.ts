// Ways in which fair dice can look loaded. Before any accusation, one that fits is asked about.
import type { Phrase } from '../language/language.ts';
import { addAt, at, groupsOf, range, sum, zeros } from '../odds/math/lists.ts';
import { areSorted, chanceOfSoFew, COMMON_DICE, movesIn, SAMPLE } from './clues.ts';
import type { ThrowRecord } from './readings.ts';
import {
  areItsDice,
  asTotals,
  type Counts,
  flipsIn,
  rollsBehind,
  type Suggestion,
} from './shapes.ts';
import { gameOf } from './vocabulary.ts';
import { say } from './words.ts';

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
    const moves = movesIn(counts);
    const isOneWay = Math.abs(sum(moves)) >= Math.max(3, moves.length);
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
  numbers: Counts,
  lowest: number,
): Explanation | undefined {
  const [{ length }, highest] = [outcomes, Math.max(...numbers.keys())];
  if (odds) {
    const { die } = odds;
    return die && areItsDice(odds, numbers)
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
  counts: readonly number[],
): Explanation | undefined {
  const [{ length }, seen] = [outcomes, counts.filter(Boolean)];
  if (odds) {
    const most = Math.max(...odds.chances);
    const usual = odds.chances.indexOf(most);
    const isScarce = most > 0.5 && !isTally && at(counts, usual) < 0.2 * most * length;
    return isScarce ? { problem: say.seemsPartial(at(names, usual)) } : undefined;
  }
  if (gameOf(names)?.sides === sides) return undefined;
  if (seen.length > 1 && chanceOfSoFew(outcomes, sides) < 1e-3)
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
  if (keeping) return keeping;
  if (!values) return explainWords(record, counts);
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
