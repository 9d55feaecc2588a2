// A table's column, and what it seems to hold.
import { Refusal } from '../../input/refusal.ts';
import { range } from '../../math/lists.ts';
import { listSome, quote } from '../../text/phrases.ts';
import { isKey, PLACEHOLDER, SAMPLE } from '../clues.ts';
import { facesOf } from '../faces.ts';
import { cutRun, distinct, gameOf, isNumber, MAX_SIDES, mostly, normalise } from '../vocabulary.ts';
import type { Asked } from './cut.ts';
import { columnsIn, type Table, valuesIn } from './table.ts';

export interface Column {
  readonly index: number;
  readonly heading: string;
  /** The heading, normalised. */
  readonly name: string;
  /** The first few hundred. */
  readonly values: readonly string[];
  readonly length: number;
}

export function columnsOf({ header, body }: Table): Column[] {
  return columnsIn(body).flatMap((index) => {
    const rows = body.filter(({ cells }) => cells[index]);
    const heading = header?.cells[index] ?? '';
    const values = valuesIn(rows.slice(0, SAMPLE), index);
    return values.length > 0
      ? { index, heading, name: normalise(heading), values, length: rows.length }
      : [];
  });
}

/** By heading, by number from 1, or by spreadsheet letter. */
export function columnNamed(columns: readonly Column[], asked: string): Column {
  const column =
    columns.find(({ name }) => name === asked) ??
    columns.find(
      ({ index }) => asked === String(index + 1) || asked === String.fromCodePoint(97 + index),
    );
  if (column) return column;
  const all = columns.map(
    ({ index, heading, values }) =>
      `${index + 1} ${heading ? quote(heading, 24) : `(${quote(values.slice(0, 3).join(' '), 24)})`}`,
  );
  throw new Refusal(
    `There is no \`column\` ${quote(asked)}. The columns are ${listSome(all, 12)}.`,
  );
}

export const isNumbers = ({ values }: Column): boolean => mostly(values, isNumber);

/** Each cell holds several outcomes, as "3 5 1" or "HTTH" does. */
export const isLists = ({ values }: Column): boolean =>
  mostly(values, (value) => /^\d+([ ,;]+\d+){2}|^\d\d?(-\d\d?){3}/.test(value)) ||
  (mostly(values, (value) => cutRun(value).length > 3) &&
    gameOf(values.slice(0, 50).flatMap(cutRun)) !== undefined);

/** Dates, row numbers, serial numbers or remarks. */
export function isClerical(column: Column): boolean {
  const { values } = column;
  if (isLists(column)) return false;
  const areSerials = values.every((value) => Number(value) > MAX_SIDES) && distinct(values) > 1;
  const areRemarks =
    !isNumbers(column) && values.length > 20 && distinct(values) > 0.9 * values.length;
  return isKey(values) || areSerials || areRemarks;
}

/** Whether each value could be a face of the die that was asked for, or of any if none was. */
export function facesIn(column: Column, asked: Asked): boolean[] {
  if (isLists(column)) return [true];
  const faces = facesOf(column.values, asked);
  return column.values.map((value) =>
    faces
      ? faces.nameOf(value) !== undefined || PLACEHOLDER.test(value)
      : /^\d\d?$|^100$/.test(value),
  );
}

/** A loaded die may miss some faces, but fair throws would hardly keep to so few. */
export function canFill(column: Column, { sides, odds }: Asked): boolean {
  const seen = distinct(column.values);
  if (odds || sides === undefined || seen >= sides || (isNumbers(column) && 2 * seen > sides))
    return true;
  const ways = range(1, seen).reduce((product, face) => (product * (sides - face + 1)) / face, 1);
  return ways * (seen / sides) ** column.values.length > 1e-4;
}
