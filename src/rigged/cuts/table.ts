// A table's body and columns, without the titles, headings and totals around them.
import { at, range, sum } from '../../odds/math/lists.ts';
import type { Row } from '../../language/sheets/rows.ts';
import type { Phrase } from '../../language/language.ts';
import { Refusal } from '../../language/input/refusal.ts';
import { quote } from '../../language/text/quoting.ts';
import {
  HEADINGS,
  isHeadingWord,
  isKey,
  MARGIN,
  middleOf,
  PLACEHOLDER,
  SAMPLE,
  sortOf,
  SUMMARY,
  TOTAL,
} from '../clues.ts';
import {
  countsOf,
  distinct,
  isNumber,
  MAX_SIDES,
  mostly,
  normalise,
  OUTCOME_WORD,
} from '../vocabulary.ts';
import type { Cell } from './cut.ts';
import { say } from '../words.ts';

export interface Column {
  readonly index: number;
  readonly heading: string;
  /** What `column` and `rows` know it by: its heading if that is one word, or else its number. */
  readonly name: string;
  /** What a question calls it. */
  readonly title: string;
  /** Its first few hundred cells, with and without the blanks. */
  readonly cells: readonly string[];
  readonly values: readonly string[];
  /** How many rows fill it, of them all. */
  readonly length: number;
  /** It is the sum of a few beside it, or the best or the worst of them. */
  readonly isWorkedOut: boolean;
}

export interface Table {
  readonly rows: readonly Row[];
  readonly hasHeader: boolean;
  readonly hasKey: boolean;
  readonly body: readonly Row[];
  readonly columns: readonly Column[];
  readonly notes: readonly Phrase[];
  /** Its rows were found by their pattern, and nothing shows that each is right. */
  readonly doubt?: Phrase;
}

/** A wider line of words is a list. */
export const MAX_WIDTH = 12;
const MAX_COLUMNS = 100;
/** A cell this many rows below the rest was typed by accident. */
const FAR = 1000;
const FIGURE = /^[\d.]+ ?%?$/;

/** A Markdown table's rule fills no cell. */
export const filled = ({ cells }: Row): number =>
  cells.filter((cell) => cell && !(cell.includes('---') && /^:?-+:?$/.test(cell))).length;
export const textOf = ({ cells }: Row): string => cells.filter(Boolean).join(', ');
export const cellsOf = (rows: readonly Row[]): Cell[] =>
  rows.map((row) => ({ row: row.number, text: textOf(row) }));
const valueAt = ({ cells }: Row, column: number): string => normalise(cells[column] ?? '');
const valuesIn = (rows: readonly Row[], column: number): string[] =>
  rows.map((row) => valueAt(row, column)).filter(Boolean);
const placesIn = (rows: readonly Row[]): number[] =>
  range(0, rows.reduce((most, { cells }) => Math.max(most, cells.length), 0) - 1).slice(
    0,
    MAX_COLUMNS,
  );

export function setAside(texts: readonly string[]): Phrase[] {
  return texts.length > 0 ? [say.setAside(texts.slice(0, 100).map((text) => quote(text)))] : [];
}

/** The rows above any totals, table of counts, or stray cell far below. */
export function aboveFoot(rows: readonly Row[]): readonly Row[] {
  const from = Math.max(rows.length >> 1, rows.length - MAX_SIDES - MARGIN, 1);
  const labelOf = ({ cells }: Row): string =>
    normalise(cells.slice(0, 2).find((cell) => /^\p{L}/u.test(cell)) ?? cells.find(Boolean) ?? '');
  const labels = new Set(rows.slice(0, from).slice(-SAMPLE).map(labelOf));
  const areNames = labels.size === from && !/\d/.test([...labels].join());
  const isWorded = (row: Row): boolean =>
    /^(\p{L}|\d+s$)/u.test(labelOf(row)) && !labels.has(labelOf(row));
  const sumsUp = (row: Row): boolean => TOTAL.test(labelOf(row)) || SUMMARY.test(labelOf(row));
  const isEachOnce = (some: readonly Row[]): boolean =>
    some.length === 1 ||
    (!areNames &&
      some.length < 9 &&
      distinct(some.map(labelOf).filter((label) => !isNumber(label))) === some.length);
  const foot = rows.slice(from).findIndex((row, place, tail) => {
    const below = tail.slice(place + 1);
    const isPlayer =
      labelOf(row) === 'max' &&
      (areNames ||
        !below.every(sumsUp) ||
        tail.some((other) => other !== row && labelOf(other) === 'max'));
    const isTotal = sumsUp(row) && !isPlayer;
    if (row.number - at(rows, from + place - 1).number > FAR) return below.length < 3;
    if (isTotal && isWorded(row))
      return (
        /\d/.test([row, ...below].map(textOf).join()) &&
        (below.every(isWorded) || (filled(row) === 1 && isEachOnce(below)))
      );
    return (
      isWorded(row) &&
      filled(row) > 1 &&
      /^\D*$/.test(textOf(row)) &&
      HEADINGS.count.test(textOf(row).toLowerCase())
    );
  });
  return foot < 0 ? rows : rows.slice(0, from + foot);
}

/** Above 0 for a cell that is like the rest of its column, and below for one that is not. */
function likenessIn(rows: readonly Row[], column: number): (row: Row) => number {
  const usual = valuesIn(middleOf(rows), column);
  const [belongs, isWordy] = [sortOf(usual), mostly(usual, isHeadingWord)];
  const counts = countsOf(valuesIn(rows.slice(0, 5 * SAMPLE), column));
  // Several figures among words are the rates or counts of a small table above or below.
  const figures = usual.some((value) => FIGURE.test(value))
    ? []
    : [...counts.keys()].filter((value) => FIGURE.test(value));
  return (row) => {
    const value = valueAt(row, column);
    const count = counts.get(value) ?? 0;
    if (value === '' || PLACEHOLDER.test(value)) return 0;
    if (!belongs && figures.length > 1 && figures.includes(value)) return -MAX_COLUMNS;
    if (belongs?.(value)) return 1;
    if (!belongs && OUTCOME_WORD.test(value)) return Number(count > 1);
    if (isHeadingWord(value) && !isWordy && (belongs || count <= 1 + rows.length / 20))
      return -MAX_COLUMNS;
    // Where a few words fill the column, one that comes only once or twice is a heading.
    if (belongs || (count <= 2 && rows.length > 8 * counts.size)) return -1;
    return Number(count > 1);
  };
}

function isWorkedOut(rows: readonly Row[], index: number): boolean {
  const follows = (side: number, size: number): boolean => {
    const steps = range(1, size).map((step) => index + step * side);
    const isAlways = (rule: (own: number, others: number[]) => boolean): boolean =>
      rows.every(({ cells }) =>
        rule(
          Number(cells[index]),
          steps.map((place) => Number(cells[place])),
        ),
      );
    const isKept = (own: number, others: number[]): boolean =>
      own === Math.max(...others) || own === Math.min(...others);
    return (
      isAlways((own, others) => own === sum(others)) ||
      (isAlways(isKept) &&
        !steps.some((_, place) => isAlways((own, others) => own === others[place])))
    );
  };
  return (
    distinct(valuesIn(rows, index)) > 2 &&
    rows.length >= 8 &&
    range(2, 6).some((size) => rows.length >= 4 * size && (follows(-1, size) || follows(1, size)))
  );
}

export function columnOf(body: readonly Row[], headings: readonly string[], index: number): Column {
  const full = body.filter(({ cells }) => cells[index]);
  const [heading, number] = [headings[index] ?? '', String(index + 1)];
  const isOwn =
    /^(?!all$)\p{L}[\p{L}\d_]{0,29}$/iu.test(heading) &&
    headings.map(normalise).indexOf(normalise(heading)) === index;
  const place = headings.includes(number) ? String.fromCodePoint(97 + index) : number;
  return {
    index,
    heading,
    name: isOwn ? heading : place,
    title: heading ? quote(heading, 24) : number,
    cells: body.slice(0, SAMPLE).map((row) => valueAt(row, index)),
    values: valuesIn(full.slice(0, SAMPLE), index),
    length: full.length,
    isWorkedOut: TOTAL.test(normalise(heading)) || isWorkedOut(body.slice(0, SAMPLE), index),
  };
}

export function tableOf(all: readonly Row[]): Table {
  const rows = aboveFoot(all);
  const middle = middleOf(rows);
  // A side table has headings of its own, which may stand beside any row.
  const dense = placesIn(middle).filter(
    (index) => valuesIn(middle, index).length > 0.6 * middle.length,
  );
  const likenesses = dense.map((index) => likenessIn(rows, index));
  const [top, next] = rows
    .slice(0, MARGIN)
    .filter((row, place) => filled(row) > 1 || !row.cells[0] || place > 2);
  // Headings may count up, as in "Name,1,2,3,4". pandas leaves the first empty, and counts from 0.
  const isNumbering = (row: Row): boolean =>
    /^(,0(,1|$)|\D*,1,2,3,4|1,2,3,4(,5|$))/.test(row.cells.slice(0, 5).join()) &&
    row === top &&
    next?.cells[0] !== '';
  const isWide = 2 * middle.filter((row) => filled(row) > 3).length >= middle.length;
  const isRemark = (row: Row): boolean =>
    isWide && filled(row) === 1 && /\p{L} \p{L}/u.test(textOf(row));
  const scoreOf = (row: Row): number =>
    isNumbering(row) || isRemark(row) ? -1 : sum(likenesses.map((likeness) => likeness(row)));
  const countOdd = (edge: readonly Row[]): number => {
    const scores = edge.slice(0, Math.min(MARGIN, rows.length - 2)).map(scoreOf);
    const sure = scores.findIndex((score) => score >= dense.length);
    return scores.slice(0, sure < 0 ? 3 : sure).findLastIndex((score) => score < 0) + 1;
  };
  const [start, end] = [countOdd(rows), rows.length - countOdd(rows.slice(-MARGIN).toReversed())];
  const isHeader = (row: Row): boolean =>
    row.cells.slice(1).some((cell) => cell && !/^[\d.]+%$/.test(cell)) &&
    3 * filled(row) > dense.length;
  const header = rows.slice(0, start).findLast(isHeader);
  const headings = header?.cells.slice(0, MAX_COLUMNS) ?? [];
  const isAside = ({ cells }: Row): boolean =>
    TOTAL.test(cells.find(Boolean)?.slice(0, 20).toLowerCase() ?? '') ||
    cells.every(
      (cell, index) => /^[-:–]*$/.test(cell) || (cell === headings[index] && !/^\d+$/.test(cell)),
    );
  const body = rows.slice(start, end).filter((row) => !isAside(row));
  const columns = placesIn(body)
    .map((index) => columnOf(body, headings, index))
    .filter(({ length }) => length > 0);
  const kept = new Set([header, ...body]);
  const notes = setAside(all.filter((row) => !kept.has(row)).map(textOf));
  const hasKey = columns.some(({ values }) => isKey(values));
  return { rows: all, hasHeader: header !== undefined, hasKey, body, columns, notes };
}

/** By heading, by number from 1, or by spreadsheet letter. */
export function columnNamed({ columns }: Table, asked: string): Column | undefined {
  const isAsked = (name: string): boolean => normalise(name) === normalise(asked);
  return (
    columns.find(({ heading }) => isAsked(heading)) ??
    columns.find(({ index }) => [`${index + 1}`, String.fromCodePoint(97 + index)].some(isAsked))
  );
}

export function noSuchColumn({ columns }: Table, asked: string): Refusal {
  const shown = ({ index, heading, values }: Column): string =>
    `${index + 1} ${quote(heading || values.slice(0, 3).join(' '), 24)}`;
  return new Refusal(say.noSuchColumn(asked, columns.map(shown)));
}

export function cellsIn({ body }: Table, columns: readonly Column[]): Cell[] {
  const all: Cell[] = [];
  for (const { number: row, cells: tags } of body)
    for (const { index } of columns) if (tags[index]) all.push({ row, text: tags[index], tags });
  return all;
}

export const skipping = (rows: readonly { number: number }[]): Phrase[] =>
  rows.length > 0 ? [say.skippedRows(rows.map(({ number }) => number))] : [];
