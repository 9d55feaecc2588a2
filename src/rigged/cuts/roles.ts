// What each column of a table holds, judged by its values alone.
import { range } from '../../odds/math/lists.ts';
import { chanceOfSoFew, dieNamed, HEADINGS, isGrouping, isKey, PLACEHOLDER } from '../clues.ts';
import { facesOf } from '../faces.ts';
import {
  cutRun,
  distinct,
  gameOf,
  isNumber,
  MOSTLY,
  mostly,
  normalise,
  OUTCOME_WORD,
} from '../vocabulary.ts';
import type { Asked } from './cut.ts';
import type { Column } from './table.ts';

/**
 * From the likeliest to be the record. `names` are words that fit the die but are not known as
 * outcomes. A `misfit` does not fit it. A `label` is constant, in blocks, a total or a side table.
 * A `key` is a counter, a date, a share or tally marks.
 */
export const ROLES = ['record', 'names', 'misfit', 'label', 'key'] as const;
export type Role = (typeof ROLES)[number];
export type Roles = ReadonlyMap<Column, Role>;

export const isNumbers = ({ values }: Column): boolean => mostly(values, isNumber);

/** As "5-2" or "3/1/6". The parts of a date keep still or count up, and those of a range go together. */
function areHandfuls(values: readonly string[]): boolean {
  const joined = values.filter((value) => /^\d\d?( ?[-/&,; ] ?\d\d?)+$/.test(value));
  const varies = (place: number): boolean => {
    const part = joined.map((value) => value.split(/\D+/).at(place) ?? '');
    return !isKey(part) && !isGrouping(part) && distinct(part) < distinct(joined);
  };
  return joined.length >= MOSTLY * values.length && [0, 1, -1].every(varies);
}

/** Each cell holds several outcomes, as "3 5 1" or "HTTH" does. */
export const isLists = ({ values }: Column): boolean =>
  mostly(values, (value) => /^\d+([ ,;]+\d+){2}|^\d\d?(-\d\d?){3}/.test(value)) ||
  areHandfuls(values) ||
  (mostly(values, (value) => cutRun(value).length > 3) &&
    gameOf(values.slice(0, 50).flatMap(cutRun)) !== undefined);

/** Words that can only be outcomes: those of a game, of `odds`, or such as "win". */
export function areOutcomes(values: readonly string[], { odds }: Asked): boolean {
  if (odds && !odds.values && mostly(values, (value) => odds.names.includes(value))) return true;
  return gameOf(values) !== undefined || mostly(values, (value) => OUTCOME_WORD.test(value));
}

/** Whether it is another column plus a modifier, which varies far less than a die. */
function isTotalOf(total: Column, roll: Column): boolean {
  const spread = (numbers: number[]): number => Math.max(...numbers) - Math.min(...numbers);
  const rows = range(0, total.cells.length - 1).filter((row) =>
    [total, roll].every(({ cells }) => isNumber(cells[row] ?? '')),
  );
  const faces = rows.map((row) => Number(roll.cells[row]));
  return (
    rows.length >= 10 &&
    spread(rows.map((row) => Number(total.cells[row]) - Number(roll.cells[row]))) <
      0.7 * spread(faces)
  );
}

/** A month or a day, just after a column of years. It seldom falls. */
function isPartOfDate({ index, values }: Column, columns: readonly Column[]): boolean {
  const isYears = (other: Column): boolean =>
    [1, 2].includes(index - other.index) &&
    other.values.every((value) => /^(19|20)\d\d$/.test(value));
  const falls = values.filter((value, row) => !(Number(value) >= Number(values[row - 1] ?? 0)));
  return columns.some(isYears) && distinct(values) > 2 && falls.length < 0.28 * values.length;
}

function isClerical(column: Column, columns: readonly Column[]): boolean {
  const { values } = column;
  const areMarks = mostly(values, (value) => /^[|/\\卌 ]+$|\d ?%$/.test(value));
  return isKey(values) || areMarks || isPartOfDate(column, columns);
}

/** A side table is short, and lists each outcome once. */
function isSideTable({ length }: Column, columns: readonly Column[]): boolean {
  const isList = (other: Column): boolean =>
    Math.abs(other.length - length) <= 1 && distinct(other.values) === other.length;
  return columns.some((other) => other.length >= 2 * length) && columns.some(isList);
}

export function rolesOf(columns: readonly Column[], asked: Asked): Map<Column, Role> {
  const dice = columns.find(({ values }) => mostly(values, (value) => Boolean(dieNamed(value))));
  const misfitsIn = ({ values: all }: Column): number => {
    const values = all.filter((value) => !PLACEHOLDER.test(value));
    // Where each row names its die, any number up to 100 may be a face.
    const faces = facesOf(values, dice && mostly(values, isNumber) ? {} : asked);
    return values.filter((value) => !(faces ? faces.nameOf(value) : /^\d\d?$|^100$/.test(value)))
      .length;
  };
  const roleOf = (column: Column): Role => {
    const { values } = column;
    const isKnown = areOutcomes(values, asked);
    if (isLists(column)) return 'record';
    if (isClerical(column, columns)) return 'key';
    if (isSideTable(column, columns) || column === dice) return 'label';
    // Nothing but heads may be a two-headed coin, unless it is the word in "HHTH (3 heads)".
    if (isGrouping(values) && (!isKnown || columns.some(isLists))) return 'label';
    const misfits = misfitsIn(column);
    if (misfits > values.length / 2) return 'misfit';
    const isTotal = (other: Column): boolean =>
      isTotalOf(column, other) && misfitsIn(other) < misfits;
    if (isNumbers(column)) return misfits > 1 && columns.some(isTotal) ? 'label' : 'record';

    const { sides = distinct(values), odds } = asked;
    if (!odds && gameOf(values)?.sides !== sides && chanceOfSoFew(values, sides) < 1e-4)
      return 'label';
    const fillsADie = columns.some(
      (other) => (asked.sides ?? gameOf(other.values)?.sides) === distinct(values),
    );
    return isKnown || fillsADie ? 'record' : 'names';
  };
  const roles = new Map(columns.map((column) => [column, roleOf(column)]));
  // A heading can make a rival for a record, but cannot pick one among names.
  if ([...roles.values()].includes('record'))
    for (const [column, role] of roles)
      if (role === 'names' && HEADINGS.result.test(normalise(column.heading)))
        roles.set(column, 'record');
  return roles;
}
