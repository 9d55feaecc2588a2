// Sets aside what surrounds a record: titles, headings and totals.
import { at, range } from '../../math/lists.ts';
import type { Row } from '../../sheets/rows.ts';
import { listSome, quote } from '../../text/phrases.ts';
import {
  HEADINGS,
  isCounter,
  isDate,
  isHeadingWord,
  isKey,
  MARGIN,
  middleOf,
  namesThrows,
  SAMPLE,
  SUMMARY,
  TOTAL,
} from '../clues.ts';
import {
  countsOf,
  cutRun,
  distinct,
  gameOf,
  isNumber,
  MAX_SIDES,
  mostly,
  normalise,
} from '../vocabulary.ts';

export interface Table {
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly notes: readonly string[];
}

export const MAX_COLUMNS = 100;
/** A few cells this many rows below the rest were typed by accident. */
const FAR = 1000;
/** A lone first word may be a heading or a rare outcome. These are likelier to be outcomes. */
const RARE_OUTCOME = /^(.{1,3}|draw|push|green|edge|zero|jackpot|rare|epic|legendary|shiny)$/;

export const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
const valueAt = ({ cells }: Row, column: number): string => normalise(cells[column] ?? '');

export const valuesIn = (rows: readonly Row[], column: number): string[] =>
  rows.map((row) => valueAt(row, column)).filter(Boolean);

export const columnsIn = (rows: readonly Row[]): number[] =>
  range(0, rows.reduce((most, { cells }) => Math.max(most, cells.length), 0) - 1).slice(
    0,
    MAX_COLUMNS,
  );

function isNumeric(value: string): boolean {
  const words = value.split(/[\s,;]+/);
  const numbers = words.filter((word) => /^\P{L}*\d\P{L}*$/u.test(word));
  return 3 * numbers.length >= 2 * words.length;
}

/** A test for being of the same sort as `values`, if they are of a sort that can be told at sight. */
export function sortOf(values: readonly string[]): ((value: string) => boolean) | undefined {
  if (mostly(values, isDate)) return (value) => isDate(value) || isNumeric(value);
  if (mostly(values, isNumeric))
    return (value) => isNumeric(value) && !/\d{4}[-/.]\d|\d[-/.]\d{4}/.test(value);
  if (isCounter(values)) return (value) => /\d/.test(value);
  const pieces = values.slice(0, 50).flatMap(cutRun);
  const isLetters = distinct(pieces) <= 6 && pieces.length >= 4 * distinct(pieces);
  const isRuns = isLetters && distinct(values) > values.length / 2;
  const alphabet = gameOf(pieces)?.names ?? (isRuns ? new Set(pieces) : undefined);
  return alphabet && ((value) => mostly(cutRun(value), (piece) => alphabet.has(piece)));
}

type Standing = 'alike' | 'heading' | 'foreign' | 'unfamiliar' | 'unknown';

/** How a cell near the top stands to the rest of its column. */
function standingIn(rows: readonly Row[], column: number): (value: string) => Standing {
  const middle = valuesIn(middleOf(rows), column);
  const belongs = sortOf(middle);
  if (belongs)
    return (value) => (belongs(value) ? 'alike' : isHeadingWord(value) ? 'heading' : 'foreign');
  const counts = countsOf(valuesIn(rows.slice(0, 2000), column));
  const usual = [...countsOf(middle).keys()].map((value) => counts.get(value) ?? 0);
  const isSettled = rows.length > 10 * usual.length && 4 * Math.min(...usual) >= Math.max(...usual);
  return (value) => {
    const count = counts.get(value) ?? 0;
    if (isHeadingWord(value) && count <= 1 + rows.length / 20 && !/^d\d+$/.test(value))
      return namesThrows(value) ? 'heading' : 'foreign';
    if (count > 1) return 'alike';
    return isSettled && !RARE_OUTCOME.test(value) ? 'unfamiliar' : 'unknown';
  };
}

/** `asked` is the column that was named, which must be in the header. */
function countHeadingRows(rows: readonly Row[], asked: string | undefined): number {
  const middle = middleOf(rows);
  const used = columnsIn(middle).map((index) => ({ index, values: valuesIn(middle, index) }));
  // A side table has headings of its own, which may stand beside any row.
  const dense = used.filter(({ values }) => values.length > 0.6 * middle.length);
  const columns = (dense.length > 0 ? dense : used.filter(({ values }) => values.length > 0)).map(
    (column) => ({ ...column, standing: standingIn(rows, column.index) }),
  );
  let count = 0;
  for (const [place, row] of rows.slice(0, Math.min(MARGIN, rows.length - 1)).entries()) {
    const standings = columns.flatMap(({ index, standing }) =>
      row.cells[index] ? standing(valueAt(row, index)) : [],
    );
    const among = (...kinds: Standing[]): number =>
      standings.filter((each) => kinds.includes(each)).length;
    const isNamed =
      asked !== undefined &&
      asked.length > 1 &&
      !isNumber(asked) &&
      row.cells.slice(0, MAX_COLUMNS).some((cell) => normalise(cell) === asked);
    // pandas leaves the heading of its row numbers empty, and numbers the other columns from 0.
    const isFrame =
      place === 0 &&
      /^,0(,1|$)/.test(row.cells.slice(0, 3).join()) &&
      isCounter(valuesIn(middle, 0));
    const isTitle =
      filled(row) === 1 && dense.length > 1 && (among('alike') === 0 || dense.length > 2);
    const isHeading =
      standings[0] === 'foreign' ||
      among('heading') > 0 ||
      among('foreign', 'unfamiliar') > among('alike');
    if (
      isNamed ||
      isFrame ||
      isHeading ||
      (isTitle && count === place && !isNumeric(row.cells.join('')))
    )
      count = place + 1;
    else if (among('alike') === columns.length || (among('alike') > 0 && place > count)) break;
  }
  return count;
}

/** Where a table of counts begins below the record: at its headings, or as a wider block after a gap. */
function startOfTally(rows: readonly Row[]): number {
  const from = Math.max(rows.length >> 1, rows.length - MAX_SIDES - MARGIN, 4);
  const widest = Math.max(
    ...rows
      .slice(from >> 1, from)
      .slice(-SAMPLE)
      .map(filled),
  );
  const start = rows.slice(from).findIndex((row, place) => {
    const isAfterGap = row.number > at(rows, from + place - 1).number + 1;
    const isHeaded =
      filled(row) > 1 &&
      row.cells.every((cell) => cell.length < 30 && !/\d/.test(cell)) &&
      row.cells.some((cell) => HEADINGS.count.test(cell.toLowerCase()));
    const rest = rows.slice(from + place + Number(isHeaded));
    return (
      (isHeaded || (isAfterGap && rest.every((each) => filled(each) > widest))) &&
      rest.length > 1 &&
      rest.every(({ cells }) => cells.some((cell) => /^\d/.test(cell)))
    );
  });
  return start < 0 ? rows.length : from + start;
}

/** Where the totals begin: at a word such as "Average", or at any word under dates or row numbers. */
function endOfRecord(rows: readonly Row[]): number {
  const tail = Math.max(rows.length - MARGIN, rows.length >> 1, 1);
  const above = rows.slice(0, tail).slice(-SAMPLE);
  const keys = columnsIn(above).filter((column) => {
    const values = valuesIn(above, column);
    return values.length === above.length && isKey(values);
  });
  const labelOf = ({ cells }: Row): string => normalise(cells.find(Boolean) ?? '');
  const labels = new Set(above.map(labelOf));
  const isFoot = (row: Row, figure: string): boolean =>
    ((TOTAL.test(labelOf(row)) || (SUMMARY.test(labelOf(row)) && /\d/.test(figure))) &&
      !labels.has(labelOf(row))) ||
    keys.some(
      (key) => key === row.cells.findIndex(Boolean) && /^\D*\p{L}\D*$/u.test(valueAt(row, key)),
    );
  let end = rows.length;
  for (let place = rows.length - 1; place >= tail; place--) {
    const [row, next] = [at(rows, place), place + 1];
    const isFar = row.number - at(rows, place - 1).number > FAR && rows.length - place <= 3;
    // In a single column, a total's figure comes in the row after its label.
    const hasFigure =
      next + 1 === end && filled(row) === 1 && isNumeric(at(rows, next).cells.join(''));
    if (isFar || (isFoot(row, hasFigure ? '0' : row.cells.join()) && (next === end || hasFigure)))
      end = place;
  }
  return end;
}

const quoted = (rows: readonly Row[]): string =>
  listSome(
    rows.map(({ cells }) => quote(cells.filter(Boolean).slice(0, 20).join(' '))),
    3,
  );

export function tableOf(all: readonly Row[], asked?: string): Table {
  const end = endOfRecord(all.slice(0, startOfTally(all)));
  const rows = all.slice(0, end);
  const top = rows.slice(0, countHeadingRows(rows, asked));
  const [last, first] = [top.at(-1), rows[top.length]];
  const header =
    last && first && !(last.cells[0] && filled(last) === 1 && filled(first) > 1) ? last : undefined;
  const headings = header?.cells.slice(0, MAX_COLUMNS).map((cell) => cell.toLowerCase()) ?? [];
  const mainColumn = Math.max(0, at(rows, rows.length >> 1).cells.findIndex(Boolean));
  const isAside = ({ cells }: Row): boolean =>
    TOTAL.test(cells[mainColumn]?.slice(0, 20).toLowerCase() ?? '') ||
    (cells.every((cell, index) => cell === '' || cell.toLowerCase() === headings[index]) &&
      /\p{L}/u.test(cells.join()));
  const below = rows.slice(top.length);
  const titles = top.filter(
    (row) => row !== header || (filled(row) === 1 && !isHeadingWord(normalise(row.cells.join('')))),
  );
  const aside = [...below.filter(isAside), ...all.slice(end)];
  return {
    // Over rows numbered from 0, the first heading is empty, and a paste has lost it.
    header:
      header &&
      first?.cells[0] === '0' &&
      header.cells.length < first.cells.length &&
      header.cells[0] &&
      isCounter(valuesIn(below.slice(0, 20), 0))
        ? { ...header, cells: ['', ...header.cells] }
        : header,
    body: below.filter((row) => !isAside(row)),
    notes: [
      ...(titles.length > 0 ? [`Took ${quoted(titles)} for a heading.`] : []),
      ...(aside.length > 0 ? [`Left out ${quoted(aside)}, as no part of the record.`] : []),
    ],
  };
}
