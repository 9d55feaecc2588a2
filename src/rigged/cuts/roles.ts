// What each column of a table holds, judged by its values alone.
import {
  chanceOfSoFew,
  diceIn,
  HEADINGS,
  isGrouping,
  isKey,
  PLACEHOLDER,
  STROKES_ALONE,
} from '../clues.ts';
import { facesOf } from '../faces.ts';
import {
  cutRun,
  distinct,
  gameOf,
  isNumber,
  mostly,
  normalise,
  OUTCOME_WORD,
} from '../vocabulary.ts';
import { type Asked, type Fit, ratedIn } from './cut.ts';
import type { Column } from './table.ts';

const REMARKED = /^\d\d?(?= ?[(+]| \p{L})|(?<=^\p{L}[\p{L} ]{0,20} )\d\d?$/u;

export const isNumbers = ({ values }: Column): boolean => mostly(values, isNumber);

/** A few numbers to a cell may be of as many dice, or a face and its die. */
export const isPairs = ({ values }: Column): boolean =>
  mostly(values, (value) => /^\d\d?( ?[-/&,;・ ] ?\d\d?){1,2}$/.test(value));

/** Each cell holds several outcomes, as "5-2" or "HTTH" does. The parts of a date keep still or count up. */
export function isLists(column: Column): boolean {
  const { values } = column;
  const varies = (place: number): boolean => {
    const part = values.map((value) => value.split(/\D+/).at(place) ?? '');
    return !isKey(part) && !isGrouping(part) && distinct(part) < distinct(values);
  };
  return (
    mostly(values, (value) => /^\d+([ ,;]+\d+){2}|^\d\d?([-/・]\d\d?){3}/.test(value)) ||
    (isPairs(column) && [0, 1, -1].every(varies)) ||
    mostly(
      values.slice(0, 50).map(cutRun),
      (run) => run.length > 3 && run.every((piece) => areOutcomes([piece], {})),
    )
  );
}

/** Words that can only be outcomes: those of a game, of `odds`, or such as "win". */
export function areOutcomes(values: readonly string[], asked: Asked): boolean {
  if (mostly(values, (value) => ratedIn(asked).includes(value))) return true;
  return gameOf(values) !== undefined || mostly(values, (value) => OUTCOME_WORD.test(value));
}

/** A counter, a date, shares or tally marks. A month or a day follows a year, and seldom falls. */
function isClerical(
  { index, values }: Column,
  columns: readonly Column[],
  { sides }: Asked,
): boolean {
  const isShare = (value: string): boolean =>
    /\d ?%$/.test(value) && (sides !== 100 || /[.,]/.test(value));
  const isYears = (other: Column): boolean =>
    [1, 2].includes(index - other.index) &&
    other.values.every((year) => /^(19|20)\d\d$/.test(year));
  const falls = values.filter((value, row) => !(Number(value) >= Number(values[row - 1] ?? 0)));
  return (
    isKey(values) ||
    mostly(values, (value) => STROKES_ALONE.test(value) || isShare(value)) ||
    (columns.some(isYears) && distinct(values) > 2 && falls.length < 0.28 * values.length)
  );
}

/** Each shows a face, as "18 (hit)", "2+5=7" and "rolled 9" do, so they may be a second record. */
function areRemarkedOn(values: readonly string[], sides: number): boolean {
  const faces = values.map((value) => REMARKED.exec(value)?.[0] ?? '');
  return mostly(faces, (face) => face !== '' && +face <= sides) && distinct(faces) > sides / 2;
}

/** A side table is short, and lists each outcome once. */
function isSideTable({ length }: Column, columns: readonly Column[]): boolean {
  const isList = (other: Column): boolean =>
    Math.abs(other.length - length) <= 1 && distinct(other.values) === other.length;
  return columns.some((other) => other.length >= 2 * length) && columns.some(isList);
}

export function fitsOf(columns: readonly Column[], asked: Asked): Map<Column, Fit> {
  const misfitsIn = ({ values: all }: Column): number => {
    const values = all.filter((value) => !PLACEHOLDER.test(value));
    const faces = facesOf(values, asked);
    const isFace = (value: string): unknown =>
      faces?.nameOf(value) ?? (!faces && /^\d\d?$|^100$/.test(value));
    return values.filter((value) => !isFace(value)).length / all.length;
  };
  const fitOf = (column: Column): Fit => {
    const { values } = column;
    const isKnown = areOutcomes(values, asked);
    if (isLists(column)) return 'likely';
    if (isClerical(column, columns, asked)) return 'key';
    if (isSideTable(column, columns) || mostly(values, (value) => diceIn(value).length > 0))
      return 'spare';
    // Nothing but heads may be a two-headed coin, unless it is the word in "HHTH (3 heads)".
    if (isGrouping(values) && (!isKnown || columns.some(isLists))) return 'spare';
    if (misfitsIn(column) > 0.5) return 'misfit';
    if (isNumbers(column)) return 'likely';
    const { sides = distinct(values), odds } = asked;
    if (!odds && gameOf(values)?.sides !== sides && chanceOfSoFew(values, sides) < 1e-4)
      return 'spare';
    const fillsADie = columns.some(
      (other) => (asked.sides ?? gameOf(other.values)?.sides) === distinct(values),
    );
    return isKnown || fillsADie ? 'likely' : 'names';
  };
  const fits = new Map(columns.map((column) => [column, fitOf(column)]));
  const likely = columns.filter((column) => fits.get(column) === 'likely');
  const rolls = likely.filter((column) => isNumbers(column) && misfitsIn(column) === 0);
  const follows = ({ cells }: Column, roll: Column): boolean =>
    roll.cells.filter((face, row) => face && Math.abs(Number(cells[row]) - +face) > 12).length <
    0.1 * roll.values.length;
  for (const [column, fit] of fits) {
    // Beside rolls that all fit, numbers that often do not are modifiers, or totals a modifier away.
    const isOver = fit === 'likely' && column.values.every(isNumber) && misfitsIn(column) > 0.05;
    if (
      isOver &&
      rolls.some((roll) => column.values.some((value) => +value < 1) || follows(column, roll))
    )
      fits.set(column, 'misfit');
    // A heading can make a rival for a record, but cannot pick one among names.
    const isHeaded = fit === 'names' && HEADINGS.result.test(normalise(column.heading));
    const isRemarked =
      ['names', 'misfit'].includes(fit) && areRemarkedOn(column.values, asked.sides ?? 0);
    if (likely.length > 0 && (isHeaded || isRemarked)) fits.set(column, 'likely');
  }
  return fits;
}
