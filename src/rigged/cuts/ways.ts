// What the outcomes of a list are: numbers, a game's names, letters, or any words that come again.
import type { Phrase } from '../../language/language.ts';
import { at, maxBy, sum } from '../../odds/math/lists.ts';
import { COURT_CARD } from '../faces.ts';
import {
  countsOf,
  cutRun,
  cutterFor,
  distinct,
  GAMES,
  isNumber,
  OUTCOME_WORD,
} from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, ratedIn } from './cut.ts';

export interface Way {
  readonly reading: 'phrases' | 'words' | 'letters';
  /** The outcomes in a word. None, if it is some other word. */
  readonly outcomesIn: (value: string) => readonly string[];
  /** Its outcomes are known only by their coming again. */
  readonly isOpen?: boolean;
  readonly fault?: Phrase;
}

/** Runs of known spellings. A long one may have a slip in it. */
function spelledIn(isKnown: (piece: string) => boolean, cut = cutRun): Way {
  const outcomesIn = (value: string): string[] => {
    const pieces = isKnown(value) && !/^\d{2}/.test(value) ? [value] : cut(value);
    const least = (pieces.length > 5 ? 0.8 : 1) * pieces.length;
    return pieces.filter(isKnown).length >= least ? pieces : [];
  };
  return { reading: 'letters', outcomesIn };
}

function waysForNumbers(words: readonly string[], { sides = 0, odds }: Asked): Way[] {
  const isCards = distinct(words.filter((word) => COURT_CARD.test(word))) > 1;
  const outcomesIn = (value: string): string[] =>
    isNumber(value) || (isCards && COURT_CARD.test(value)) ? [value] : [];
  const whole: Way = { reading: 'words', outcomesIn };
  const digits = words.filter((word) => /^\d+$/.test(word));
  const length = digits.join('').length / digits.length;
  if (sides > 10 && length > 3 && digits.length > words.length / 2)
    return [{ ...whole, fault: say.digitsRunTogether(sides, at(digits, 0)) }];
  if (sides > 10 || odds?.names.some((name) => name.length > 1)) return [whole];
  if (length > (2 * digits.length < words.length ? 4 : 2.5)) return [spelledIn(isNumber)];
  return sides > 0 && sides < 10 && length === 2 ? [spelledIn(isNumber), whole] : [whole];
}

/** Where words seldom come again, any may be an outcome. */
export function openWay(words: readonly string[], reading: Way['reading'] = 'words'): Way {
  const counts = countsOf(words);
  const usual = words.filter((word) => counts.get(word) !== 1);
  const isSettled = usual.length >= Math.max(3 * distinct(usual), words.length / 2);
  const outcomesIn = (value: string): string[] =>
    isSettled && (counts.get(value) ?? Infinity) <= (/^(and|the|it)$/.test(value) ? 3 : 1)
      ? []
      : [value];
  return { reading, outcomesIn, isOpen: true };
}

/** The ways that make most sense of a sample. Where there are two, only a person can choose. */
export function waysOf(words: readonly string[], asked: Asked): Way[] {
  // The longest word may be a run of a few letters, as "WWLWL" is, and so may a row of emoji.
  const longest = maxBy([...words, ''], ({ length }) => length);
  const run = cutRun(longest);
  const isRun = run.length > 1 && (words.length === 1 || run.length >= 2.5 * distinct(run));
  const runs = isRun ? words.filter(({ length }) => length === longest.length).slice(0, 20) : [];
  const letters = new Set([...runs.flatMap(cutRun), ...(words.join('').match(/\p{So}/gu) ?? [])]);
  const alphabets = [
    ratedIn(asked),
    ...GAMES.map(({ names }) => [...names.keys()]),
    [...letters].filter((piece) => !isNumber(piece)),
  ].flatMap((names) =>
    names.length > 0 ? [[spelledIn((piece) => names.includes(piece), cutterFor(names))]] : [],
  );
  const best = maxBy(
    [waysForNumbers(words, asked), ...alphabets],
    (ways) => words.filter((word) => at(ways, 0).outcomesIn(word).length).join().length,
  );
  const counts = words.map((word) => at(best, 0).outcomesIn(word).length);
  const times = countsOf(words);
  const others = words.filter((word, place) => counts[place] === 0 && (times.get(word) ?? 0) > 2);
  if (sum(counts) <= Math.max(1.1 * others.length, Math.min(1, words.length - 1)))
    return [openWay(words)];
  if (Math.max(...counts) < 2) return [{ ...at(best, 0), reading: 'words' }];
  // "R SR SSR" is made of rock and scissors, but its words come again as outcomes do.
  const areWords = best.length === 1 && counts.includes(1) && 3 * distinct(words) <= words.length;
  if (!areWords) return best;
  const areKnown = words.every((word, place) => at(counts, place) < 2 || OUTCOME_WORD.test(word));
  return [openWay(words), ...(areKnown ? [] : best)];
}
