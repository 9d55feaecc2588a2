// The table that a sheet is, or can be made into.
import { at } from '../../odds/math/lists.ts';
import type { Row, Sheet } from '../../language/sheets/rows.ts';
import { isKey, SAMPLE, withoutDates } from '../clues.ts';
import { isNumber, normalise } from '../vocabulary.ts';
import { rowsFoundIn } from './breaks.ts';
import type { Asked } from './cut.ts';
import { asRows, atSpaces, MAX_WIDTH, turned } from './lines.ts';
import { filled, type Table, tableOf } from './table.ts';

export interface Grid extends Table {
  /** All of them, before any turning. */
  readonly rows: readonly Row[];
  readonly isTurned: boolean;
  /** Its rows were found by their pattern, and nothing shows that each is right. */
  readonly isGuessed: boolean;
}

/** A table that runs across the page, under a row of numbers or dates. */
function upright(rows: readonly Row[]): Row[] | undefined {
  const wide = rows.length > 8 ? [] : rows.filter((row) => filled(row) > 1);
  const [top = [], next = []] = wide.map(({ cells }) => cells.slice(0, SAMPLE).map(normalise));
  const isAcross =
    top.length > 4 && next.length === top.length && isKey(top.filter(Boolean).slice(1));
  return isAcross ? asRows(turned(wide.map(({ cells }) => cells))) : undefined;
}

/** With only counters and dates in its columns, the commas were a line's own, as in a chat's log. */
function isTable({ hasHeader, body, columns }: Table, isMade: boolean): boolean {
  const wide = body.filter((row) => filled(row) > 1).length;
  const isRuled = wide < body.length && body.some(({ cells }) => cells.includes(''));
  const isUncut =
    columns.every(({ values }) => isKey(values)) &&
    columns.some(({ values }) => /\S \S/.test(withoutDates(at(values, -1)).trim()));
  return wide > (hasHeader || isRuled || isMade ? 0 : Math.max(1, body.length / 2)) && !isUncut;
}

/** Only a counter or a date shows where a row began, and only if no row is uneven or lost among the titles. */
function isInStep({ body, columns }: Table, rows: readonly Row[]): boolean {
  const words = new Set(
    columns.flatMap(({ values }) => values.filter((value) => !isNumber(value))),
  );
  const isWhole = (row: Row): boolean =>
    body.includes(row)
      ? row.cells.length === columns.length && !row.cells.join('').includes(' ')
      : !row.cells.some((cell) => words.has(normalise(cell)));
  return columns.some(({ values }) => isKey(values)) && rows.every(isWhole);
}

export function gridOf(sheet: Sheet, asked: Asked): Grid | undefined {
  const given = tableOf(sheet.rows);
  const givenAcross = upright(sheet.rows);
  const lined = givenAcross || isTable(given, false) ? sheet.rows : atSpaces(sheet.rows, asked);
  // A title and one long line may be a list of pairs, as "33 black, 14 red" is.
  const isLine = !givenAcross && sheet.rows.length < 3 && given.columns.length > MAX_WIDTH;
  const found = !lined || isLine ? rowsFoundIn(sheet, asked) : undefined;
  const rows = found ?? lined;
  if (!rows) return undefined;
  const across = rows === sheet.rows ? givenAcross : upright(rows);
  const table = rows === sheet.rows && !across ? given : tableOf(across ?? rows);
  if (!isTable(table, true)) return undefined;
  return {
    ...table,
    rows,
    isTurned: across !== undefined,
    isGuessed: rows === found && !isInStep(table, rows),
  };
}
