// Tables that no delimiter marks: columns set apart by spaces, and rows that run across the page.
import { at } from '../../math/lists.ts';
import type { Row } from '../../sheets/rows.ts';
import { areSortedDraws, isKey, SAMPLE } from '../clues.ts';
import { distinct, gameOf, isNumber, mostly, normalise } from '../vocabulary.ts';
import { columnsIn, tableOf, valuesIn } from './table.ts';

/** A longer line is a list. */
const MAX_LINE = 300;

export const wordsIn = (text: string): string[] =>
  text
    .replaceAll(/(?<=\p{L}):(?=\d)|(?<=\d)[.):](?=\p{L})|=/gu, '$& ')
    .split(/[,;]?\s+/)
    .map((word) => word.replace(/=$/, ''))
    .filter(Boolean);

export const asRows = (lines: readonly (readonly string[])[]): Row[] =>
  lines.map((cells, index) => ({ number: index + 1, cells }));

export const fullColumns = (rows: readonly Row[]): string[][] =>
  columnsIn(rows)
    .map((column) => valuesIn(rows, column))
    .filter((values) => values.length > rows.length / 2);

/** Whether these are columns of different things, and not one list that has been wrapped. */
export function hasColumns(rows: readonly Row[]): boolean {
  const columns = fullColumns(rows);
  const share = (values: string[]): number => values.filter(isNumber).length / values.length;
  const numeric = columns.filter((values) => share(values) >= 0.9);
  const worded = columns.filter((values) => share(values) === 0);
  const keys = columns.filter(isKey);
  if (keys.length === columns.length) return false;
  const isAllNumbers = columns.flat().every((value) => /^[\d ]+$/.test(value));
  // Among numbers alone, a short count could be luck.
  if (keys.length > 0 && rows.length >= (isAllNumbers ? 4 + columns.length / 2 : 2)) return true;
  const draws = rows.map(({ cells }) => cells.map(normalise));
  return (rows.length > 1 && numeric.length > 0 && worded.length > 0) || areSortedDraws(draws);
}

const isMixed = (values: readonly string[]): boolean =>
  !mostly(values, (value) => value === values[0]) &&
  !mostly(values, (value) => value === values[1]);

/** Whether some column shares no word with the others, as in "Team A Team B" or "Ann red Bo black". */
export function areApart(rows: readonly Row[]): boolean {
  const columns = fullColumns(rows);
  const isApart = (values: string[]): boolean => {
    // Twenty of one number at even steps are a column, such as a stake, and no run of luck.
    if (distinct(values) === 1 && values.length >= 20 && values.every(isNumber))
      return columns.some(isMixed);
    const others = new Set(columns.filter((other) => other !== values).flat());
    const isLabel = /\p{L}{3}/u.test(at(values, 0)) && !gameOf(values) && rows.length >= 5;
    const isVaried =
      distinct(values) > 1 && rows.length >= 5 * distinct(values) && !values.some(isNumber);
    return (
      (distinct(values) === 1 ? isLabel : isVaried) && !values.some((value) => others.has(value))
    );
  };
  return (
    columns.length > 1 && columns.some((values) => distinct(values) > 1) && columns.some(isApart)
  );
}

interface Spaced {
  readonly rows: readonly Row[];
  /** Otherwise each line may be one outcome, or a list of them. */
  readonly isSure: boolean;
}

const inWords = (row: Row): Row => ({ ...row, cells: wordsIn(at(row.cells, 0)) });

/** Where a name of several words ends or begins: after the row's key, or before its number. */
function edgeOfNames(body: readonly Row[]): number | undefined {
  const key = fullColumns(body).findLastIndex(isKey);
  if (key >= 0 && mostly(body, ({ cells }) => !/\d/.test(cells.slice(key + 1).join())))
    return key + 1;
  return mostly(body, ({ cells }) => /^\D+ \d+\W?$/.test(cells.join(' '))) ? -1 : undefined;
}

/** "Player 1" and "Player 2": one fixed word, and numbers that run from 1 with no gap. */
function areNumberedNames(columns: readonly string[][]): boolean {
  const fixed = columns.find((values) => distinct(values) === 1);
  const numbers = columns.find((values) => values !== fixed) ?? [];
  return (
    columns.length === 2 &&
    /\p{L}/u.test(fixed?.[0] ?? '') &&
    !isKey(numbers) &&
    Math.max(...numbers.map(Number)) === distinct(numbers)
  );
}

/** "Ann red" and "dark red" look alike, but only in a table do the words vary apart. */
function varyApart(body: readonly Row[], columns: readonly string[][]): boolean {
  const lines = distinct(body.map(({ cells }) => cells.join(' ').toLowerCase()));
  const sharesNoWord = (values: string[]): boolean =>
    !columns.some((other) => other !== values && other.some((value) => values.includes(value)));
  return (
    columns.some(sharesNoWord) &&
    columns.every((values) => distinct(values) < lines) &&
    body.length >= 2 * lines
  );
}

/** Lines such as "2024-05-01 rock" or "Ann rolled 15", cut into columns. */
export function atSpaces(lines: readonly Row[]): Spaced | undefined {
  const isLine = ({ cells }: Row): boolean => cells.length === 1 && at(cells, 0).length <= MAX_LINE;
  if (lines.length < 2 || !lines.every(isLine)) return undefined;
  const { header, body } = tableOf(lines.slice(0, SAMPLE).map(inWords));
  if (!mostly(body, ({ cells }) => cells.length > 1)) return undefined;

  const { length: width } = at(body, body.length >> 1).cells;
  const isEven = body.filter(({ cells }) => cells.length === width).length >= 0.9 * body.length;
  const edge = isEven || body.length <= 2 ? undefined : edgeOfNames(body);
  if (edge !== undefined) {
    const halved = ({ number, cells }: Row): Row => ({
      number,
      cells: [cells.slice(0, edge).join(' '), cells.slice(edge).join(' ')],
    });
    return { rows: lines.map(inWords).map(halved), isSure: true };
  }

  const columns = fullColumns(body);
  const isHeaded = header?.cells.length === width;
  if (!isHeaded && areNumberedNames(columns)) return undefined;
  // Headings of several words would stand over the wrong columns, so they stay whole, as a title.
  const isTitle = (line: Row): boolean =>
    header !== undefined && line.number === header.number && header.cells.length > width;
  const rows = lines.map((line) => (isTitle(line) ? line : inWords(line)));
  if (hasColumns(body)) return { rows, isSure: true };

  const hasFixedNumber =
    body.length >= 10 &&
    columns.flat().every(isNumber) &&
    columns.some((values) => distinct(values) === 1);
  if (!isEven || !(hasFixedNumber || varyApart(body, columns))) return undefined;
  const hasGame = columns.some((values) => gameOf(values));
  return {
    rows,
    isSure: isHeaded || hasGame || (hasFixedNumber && (header?.cells.length ?? 0) > width),
  };
}

/** A table that runs across the page, under a row of numbers, dates or names. */
export function upright(rows: readonly Row[]): readonly Row[] {
  if (rows.length < 2 || rows.length > 3) return rows;
  const [top = [], next = []] = rows.map(({ cells }) => cells.slice(0, SAMPLE).map(normalise));
  const isAcross =
    (top.length > 4 && isKey(top.slice(1))) ||
    (rows.length === 2 && top.length > 1 && gameOf(top) && next.every(isNumber));
  if (!isAcross || next.length !== top.length) return rows;
  return asRows(at(rows, 0).cells.map((_, column) => rows.map(({ cells }) => cells[column] ?? '')));
}
