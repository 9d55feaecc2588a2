// What tells the outcomes from the things that people write around them. Values come normalised.
import { at, range, sum } from '../odds/math/lists.ts';
import { cutRun, distinct, gameOf, mostly } from './vocabulary.ts';

/** The most rows of titles and headings above a record, or of totals below it. */
export const MARGIN = 20;
/** Enough rows to judge a layout by, however long the record. */
export const SAMPLE = 400;
/** Far above what Discord lets anyone paste. */
export const MAX_TEXT = 20_000;

/** A sample from clear of the headings and totals. */
export function middleOf<T>(all: readonly T[]): T[] {
  const start = Math.min(MARGIN, all.length >> 1);
  const foot = all.length < MARGIN ? 0 : Math.min(MARGIN, all.length >> 3);
  return all.slice(start, Math.min(start + SAMPLE, all.length - foot));
}

const anyWord = (words: string, others: string): RegExp =>
  new RegExp(`(?<!\\p{L})(${words})(e?s)?(?!\\p{L})|${others}`, 'u');

export const COMMON_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/** Headings mark a row as one, order the choices, and can raise a question. They settle none. */
export const HEADINGS = {
  result: anyWord(
    'outcome|result|resultado|résultat|ergebnis|roll|rolled|hand|throw|flip|toss|face|move|landed|actual|wurf|winner',
    '結果|结果|出目|^手$',
  ),
  oneThrow: /(?<!\p{L})(roll|rolled|result|outcome|score|value)(?!\p{L})/u,
  count: anyWord('count|frequency|freq|times|tally|occurrence|observed|anzahl', '回数|次数|度数'),
  other: anyWord(
    'die|dice|coin|value|colou?r|number|score|side|ball|pull|rarity|drop|index|row|date|day|time|round|turn|note',
    '^(#|no|nr|id|[年月日回])$|骰|サイコロ|点数|日付',
  ),
};

export const isHeadingWord = (value: string): boolean =>
  Object.values(HEADINGS).some((words) => words.test(value));

const DIE =
  /(?<![\p{LC}\d])(?:1|([2-9]))?(?:d[- ]?|w)(100|[1-9]\d|[2-9]|%)(?!\d)(k[hl]1)?|\b(100|[1-9]\d|[2-9])[- ]?(?:sided|面)|percentile/giu;

/** The different rolls that a text names, as "d20" for "1D20", "W20", "d-20" or "20-sided". */
export function diceIn(text: string): string[] {
  const rolls = [...text.normalize('NFKC').matchAll(DIE)].map(
    ([, count = '', size, kept = '', sided]) =>
      `${count}d${Number(size ?? sided) || 100}${count && kept.toLowerCase()}`,
  );
  return [...new Set(rolls)];
}

/** Beside a value, these say that it is a setting, or was picked or worked out from several throws. */
export const NO_PLAIN_THROW =
  /^(dis)?adv|^(dc|ac|session|level)$|\b(average|avg|mean|median|best|worst|highest|lowest|(sub)?total)($| of\b)|平均/;

/** A row or a column under one of these holds figures that were never thrown. */
export const NOT_THROWN =
  /\b(expect|predict|theor|example|average|avg\b|mean\b|exp\b)|例|理[论論]|期[待望]|予想|平均/;

export const TOTAL =
  /^((grand |sub-?)?totals?|altogether|overall|all$|sum|summe|gesamt|合計|小計|合计|总计)(?!\p{L})/u;
/** These mark a row only below the record, as Max may be one of the players. */
export const SUMMARY =
  /^(averages?|avg|mean|median|mode|most|least|min(imum)?|max(imum)?|highest|lowest|best|worst|range|count|st(d|andard)? ?dev\w*|平均)(?!\p{L})/u;
export const PLACEHOLDER = /^(#?n\/?a|nan|null|none|tbd|[-–—?]+|#\w+[!?]|#div\/0)$/;

export const STROKES_ALONE = /^[|/\\卌 ]+$/;

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const DATE = new RegExp(
  String.raw`\d[-/.年]\d{1,2}[-/.月]\d|\d月\d|\d:\d\d|\d.{0,3}${MONTH}|${MONTH}[a-z]{0,6}\.?[ -]\d`,
);

export const isDate = (value: string): boolean => DATE.test(value);

/** Only those that no list of throws could spell: with a year, a time of day, or 月 and 日. */
export const withoutDates = (text: string, gap = ' '): string =>
  text.replaceAll(
    /(?<!\d)(\d{4}([-/.]\d\d?){2}T?|(\d\d?[-/.]){2}\d{4}(?!\d)|[0-5]?\d:[0-5]\d(:\d\d)?(?!\d)( ?[ap]m)?|\d\d?月\d\d?日)/gi,
    gap,
  );

/** 1 for each rise from one number to the next, and -1 for each fall. */
export const movesIn = (numbers: readonly number[]): number[] =>
  numbers
    .slice(1)
    .map((number, place) => Math.sign(number - at(numbers, place)))
    .filter(Boolean);

/** Numbers that count up or down, as "7" or as "Game 7". They may start again, as each evening. */
export function isCounter(values: readonly string[]): boolean {
  const numbers = values.flatMap(
    (value) => /^\D{0,12}(\d+)\D{0,2}$/.exec(value)?.slice(1).map(Number) ?? [],
  );
  if (numbers.length < 0.8 * values.length) return false;
  const steps = numbers.slice(1).map((number, index) => number - at(numbers, index));
  if (steps.length === 0) return false;
  if (steps.every((step) => step === 1)) return true;
  if (steps.length < 5) return false;
  // It may skip, or stay for a few rows.
  const moves = movesIn(numbers);
  if (Math.abs(sum(moves)) >= Math.max(7, moves.length)) return true;
  const first = Math.min(...numbers);
  const restarts = steps.filter((step, index) => step < -1 && numbers[index + 1] === first).length;
  const [up = 0, down = 0] = [1, -1].map((by) => steps.filter((step) => step === by).length);
  return Math.max(up + restarts, down) >= 0.9 * steps.length;
}

/** A column that says which throw a row is. */
export const isKey = (values: readonly string[]): boolean =>
  mostly(values, isDate) || isCounter(values);

/** Constant, or in long blocks that never come back, as a session or a dealer is. */
export function isGrouping(values: readonly string[]): boolean {
  const blocks = values.filter((value, index) => value !== values[index - 1]).length;
  return blocks === 1 || (blocks === distinct(values) && values.length >= 8 + 2 * blocks);
}

/** The chance that fair throws would keep to so few faces, or a bound on it. */
export function chanceOfSoFew(values: readonly unknown[], sides: number): number {
  const seen = new Set(values).size;
  const ways = range(1, seen).reduce((product, face) => (product * (sides - face + 1)) / face, 1);
  return seen >= sides ? 1 : ways * (seen / sides) ** values.length;
}

/** Three neighbouring numbers rise in every row, and their columns overlap, as a lottery's balls do. */
export function areSortedDraws(lines: readonly (readonly string[])[]): boolean {
  const rows = lines.filter(({ length }) => length >= 3).map((line) => line.map(Number));
  const columnAt = (place: number): number[] => rows.map((row) => row[place] ?? Number.NaN);
  const risesAt = (place: number): boolean => {
    const [low, high] = [columnAt(place), columnAt(place + 1)];
    const gaps = low.map((value, row) => at(high, row) - value);
    const isVaried = new Set(gaps).size > 2 && Math.max(...low) >= Math.min(...high);
    return isVaried && gaps.every((gap) => gap > 0);
  };
  return rows.length >= 8 && [0, 1, 2, 3].some((place) => risesAt(place) && risesAt(place + 1));
}

/** Each handful was put in order of size, but for a slip or two. One handful over and over is a pattern. */
export function areSorted(handfuls: readonly (readonly number[])[]): boolean {
  const moves = handfuls.flatMap(movesIn);
  const isOneWay = moves.length >= 10 && Math.abs(sum(moves)) >= 0.9 * moves.length;
  return isOneWay && distinct(handfuls.map(String)) > 2;
}

function isNumeric(value: string): boolean {
  const words = value.split(/[\s,;]+/);
  return 3 * words.filter((word) => /^x?\P{L}*\d\P{L}*x?$/u.test(word)).length >= 2 * words.length;
}

/** A test for being of the same sort as `values`, if they are of a sort that can be told at sight. */
export function sortOf(values: readonly string[]): ((value: string) => boolean) | undefined {
  if (mostly(values, isDate)) return (value) => isDate(value) || isNumeric(value);
  if (mostly(values, isNumeric))
    return (value) => isNumeric(value) && withoutDates(value) === value;
  if (isCounter(values)) return (value) => /\d/.test(value);
  const names = gameOf(values.slice(0, 50).flatMap(cutRun))?.names;
  return names && ((value) => mostly(cutRun(value), (piece) => names.has(piece)));
}
