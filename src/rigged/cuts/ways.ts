// What one outcome of a list is: a phrase, a word or a letter.
import type { Phrase } from '../../language/language.ts';
import { at, maxBy, sum } from '../../odds/math/lists.ts';
import { COURT_CARD } from '../faces.ts';
import {
  anyOf,
  countsOf,
  cutRun,
  cutterFor,
  distinct,
  GAMES,
  isNumber,
  normalise,
} from '../vocabulary.ts';
import type { Asked } from './cut.ts';
import { say } from '../words.ts';

const COMMAS = /[,;|、，]+|(?<=[:：])/;
export const SPACES =
  /[\s,;|、，。・…()[\]]+|(?<= )(?:\/|->|[→>•])(?= )|\.{2,}|`{3}|(?<=[:：])|(?<=[\p{L}\d])(?:->|[→>-]|(?<!\b[Nn])\/)(?=[\p{L}\d])/u;

export interface Way {
  /** What parts one from the next, if not every space. */
  readonly marks?: RegExp;
  readonly reading: 'phrases' | 'words' | 'letters';
  /** The outcomes in a word or phrase. None, if it is some other word. */
  readonly outcomesIn: (text: string) => readonly string[];
  /** Its outcomes are known only by their coming again. */
  readonly isOpen?: boolean;
  readonly fault?: Phrase;
}

/** Runs of known spellings. A long one may have a slip in it. */
function spelledIn(isKnown: (piece: string) => boolean, cut = cutRun): Way {
  const outcomesIn = (text: string): string[] => {
    if (isKnown(normalise(text)) && !/^\d{2}/.test(text)) return [text];
    const pieces = cut(text).filter((piece) => !/^[:'"]$/.test(piece));
    return pieces.filter(isKnown).length >= (pieces.length > 5 ? 0.8 : 1) * pieces.length
      ? pieces
      : [];
  };
  return { reading: 'letters', outcomesIn };
}

function waysForNumbers(words: readonly string[], { sides = 0, odds }: Asked): Way[] {
  const isCards = distinct(words.filter((word) => COURT_CARD.test(word))) > 1;
  const isOutcome = (value: string): boolean =>
    isNumber(value) || (isCards && COURT_CARD.test(value));
  const whole: Way = {
    reading: 'words',
    outcomesIn: (text) => (isOutcome(normalise(text)) ? [text] : []),
  };
  const digits = words.filter((word) => /^\d+$/.test(word));
  const length = digits.join('').length / digits.length;
  if (sides > 10 && length > 3 && digits.length > words.length / 2)
    return [{ ...whole, fault: say.digitsRunTogether(sides, at(digits, 0)) }];
  if (sides > 10 || odds?.names.some((name) => name.length > 1)) return [whole];
  if (length > 2.5) return [spelledIn(isNumber)];
  return sides > 0 && sides < 10 && length === 2 ? [spelledIn(isNumber), whole] : [whole];
}

/** Where words seldom come again, any may be an outcome. */
function openWay(reading: Way['reading'], texts: readonly string[]): Way {
  const counts = countsOf(texts);
  const usual = texts.filter((text) => counts.get(text) !== 1);
  const isSettled = usual.length >= Math.max(3 * distinct(usual), texts.length / 2);
  const outcomesIn = (text: string): string[] =>
    isSettled && counts.get(normalise(text)) === 1 ? [] : [text];
  return { reading, outcomesIn, isOpen: true };
}

/** Neighbours of which one never comes without the other, as "Red" and "Sox". */
export function boundPairs(words: readonly string[]): string[] {
  const counts = countsOf(words);
  const pairs = countsOf(words.slice(1).map((word, place) => `${words[place]} ${word}`));
  const isBound = ([pair, together]: [string, number]): boolean => {
    const each = pair.split(' ').map((word) => counts.get(word) ?? 0);
    const byLuck = (Math.max(...each) / words.length) ** together;
    return together > 2 && each.includes(together) && byLuck < 0.002;
  };
  return [...pairs].filter(isBound).map(([pair]) => pair);
}

/** The ways that make most sense of a sample. Where there are two, only a person can choose. */
export function waysOf(sampleBy: (marks: RegExp) => string[], asked: Asked): Way[] {
  const [phrases, words] = [sampleBy(COMMAS), sampleBy(SPACES)];
  const named = asked.odds?.values ? [] : (asked.odds?.names ?? []);
  const among = (names: readonly string[]): Way =>
    spelledIn((piece) => names.includes(piece), cutterFor(names));
  if (named.some((name) => name.includes(' ')))
    return [{ ...among(named), reading: 'phrases', marks: COMMAS }];

  // The longest word may be a run of a few letters, as "WWLWL" is, and so may a row of emoji.
  const longest = maxBy([...words, ''], ({ length }) => length);
  const run = cutRun(longest);
  const isRun = run.length > 1 && (words.length === 1 || run.length >= 2.5 * distinct(run));
  const runs = isRun ? words.filter(({ length }) => length === longest.length).slice(0, 20) : [];
  const letters = [
    ...new Set(runs.flatMap(cutRun)),
    ...(words.join('').match(/\p{So}/gu) ?? []),
  ].filter((piece) => !isNumber(piece));
  const alphabets = [named, ...GAMES.map(({ names }) => [...names.keys()]), letters].filter(
    ({ length }) => length > 0,
  );
  const known = [waysForNumbers(words, asked), ...alphabets.map((names) => [among(names)])];
  const countIn = (ways: readonly Way[]): number[] =>
    words.map((word) => at(ways, 0).outcomesIn(word).length);
  const best = maxBy(
    known,
    (ways) => words.filter((word) => at(ways, 0).outcomesIn(word).length).join().length,
  );
  const [counts, times] = [countIn(best), countsOf(words)];
  const others = words.filter((word, place) => counts[place] === 0 && (times.get(word) ?? 0) > 2);
  if (sum(counts) > Math.max(1.1 * others.length, Math.min(1, words.length - 1))) {
    // "R SR SSR" is made of rock and scissors, but its words come again as outcomes do.
    const areWords =
      best.length === 1 &&
      counts.includes(1) &&
      Math.max(...counts) > 1 &&
      3 * distinct(words) <= words.length;
    if (areWords) return [openWay('words', words), ...best];
    return Math.max(...counts) > 1 ? best : [{ ...at(best, 0), reading: 'words' }];
  }
  // A known phrase is also parted from words that stand beside it with no comma.
  const keeping = (whole: readonly string[], between: RegExp): Way => {
    const marks = new RegExp(
      `(?<![^\\s,;])(${anyOf(whole)})(?=[\\s,;.?!]|$)|${between.source}`,
      'iu',
    );
    return { ...openWay('phrases', sampleBy(marks)), marks };
  };
  const again = [...countsOf(phrases)].flatMap(([phrase, count]) => (count > 1 ? phrase : []));
  // Two names meet with no comma where a line break was lost.
  const usual = again.filter(
    (phrase) =>
      !again.some(
        (one) => phrase.startsWith(`${one} `) && again.includes(phrase.slice(one.length + 1)),
      ),
  );
  const recur = distinct(phrases) <= Math.max(phrases.length / 3, distinct(words));
  if (recur && usual.some((phrase) => /\S[ /-]\S/.test(phrase))) return [keeping(usual, COMMAS)];
  const pairs = words.length > 2 * phrases.length ? boundPairs(words) : [];
  return [...(pairs.length > 0 ? [keeping(pairs, SPACES)] : []), openWay('words', words)];
}
