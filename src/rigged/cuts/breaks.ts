// Rows that are not lines. An entry in a chat takes several, and some clients turn line breaks into spaces.
import type { Row } from '../../language/sheets/rows.ts';
import { at, range } from '../../odds/math/lists.ts';
import { isKey, MARGIN, middleOf } from '../clues.ts';
import { anyOf, distinct, isNumber, MOSTLY, mostly, normalise } from '../vocabulary.ts';
import { areAlike } from './groups.ts';
import { type Column, filled, MAX_WIDTH, type Table, tableOf } from './table.ts';
import { isValue, type Line } from './tokens.ts';

type Lines = readonly (readonly string[])[];

const WIDTHS = range(2, MAX_WIDTH);

const columnsOf = (lines: Lines): string[][] =>
  (lines[0] ?? []).map((_, place) => lines.map((line) => normalise(line[place] ?? '')));

/** Whether these are columns of different things, and not one list that has been cut up. */
function areUnlike(lines: Lines): boolean {
  const isBlend = (values: readonly string[]): boolean =>
    values.some(isNumber) && values.filter(isNumber).length < 0.9 * values.length;
  const columns = columnsOf(lines);
  const sizes = columns.map(distinct);
  const hasStake = lines.length > 12 && sizes.includes(1) && Math.max(...sizes) > 2;
  // One row over and over is a pattern in a list.
  const varies = lines.length > 2 && Math.max(...sizes) > 1;
  return varies && !columns.some(isBlend) && (hasStake || !areAlike(columns));
}

/** In "Game Result 1 Win 2 Loss", the same sorts of word come round at even steps. */
function atEvenSteps(words: Line, width: number): Lines {
  const from = (start: number): Lines =>
    range(-1, Math.floor(words.length / width)).map((row) =>
      range(0, width - 1).map((place) => words[start + row * width + place]?.text ?? ''),
    );
  const margin = 1 + Math.min(MARGIN >> 1, Math.floor(words.length / width / 5));
  const sample = from(0).slice(margin, -margin).slice(0, 100);
  // In a few long rows of numbers, some column would count up by luck.
  const isScant = width > 3 && sample.length < 8 && sample.flat().every(isNumber);
  if (isScant || !areUnlike(sample)) return [];
  const key = columnsOf(sample).findIndex(isKey);
  return from(key < 0 ? words.length % width : key);
}

/** Each row starts with a date or a time. */
function atDates(words: Line): Lines {
  const text = words.map((word) => word.text + (word.gap.includes('\v') ? '\n' : '\t')).join('');
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  const { length: width } = at(lines, lines.length >> 1);
  return width > 1 && lines.length > 7 && mostly(lines, ({ length }) => length === width)
    ? lines
    : [];
}

/** Once a row has its cells, it ends at the next one's last space. A row of one cell ends at any. */
function atSeams(text: string, width: number): Lines {
  const mark = ['\t', ';', ','].find((each) => text.includes(each)) ?? ',';
  // A list has a space after its marks. So has a table whose last column is empty, but for a few remarks.
  const tight = `${text} `
    .split(mark)
    .slice(1)
    .filter((cell) => !cell.startsWith(' '));
  const hasRemarks = tight.length > 0 && tight.every((cell) => /\p{L} /u.test(cell));
  if (mark !== '\t' && !hasRemarks && 3 * tight.length < text.split(mark).length) return [];
  const row = width > 1 ? `((?:[^${mark}]*${mark}){${width - 1},}?[^${mark}]*) ` : '([^ ]*) ';
  const lines = text
    .replaceAll(new RegExp(row, 'gy'), '$1\n')
    .split('\n')
    .map((line) => line.split(mark).map((cell) => cell.trim()));
  const even = lines.filter(({ length }) => length === width);
  // A list may have commas here and there, but only a table has empty cells.
  const isRuled = text.includes(mark + mark);
  if (even.length <= MOSTLY * lines.length || lines.length < 2) return [];
  return isRuled || (width > 1 && (even.length === lines.length || areUnlike(middleOf(even))))
    ? lines
    : [];
}

/** No row is uneven, out of its counter's turn, or lost among the titles. */
export function isWhole({ rows, body, columns }: Table): boolean {
  const words = new Set(columns.flatMap(({ values }) => values));
  const slips = ({ values }: Column): boolean =>
    isKey(values) &&
    mostly(values, isNumber) &&
    values.slice(1).some((value, row) => Math.abs(Number(value) - Number(values[row])) !== 1);
  const isInPlace = (row: Row): boolean =>
    body.includes(row)
      ? filled(row) === columns.length && !/\d \S|\S \d/.test(row.cells.join('\n'))
      : !row.cells.some((cell) => words.has(normalise(cell)));
  return !columns.some(slips) && rows.every(isInPlace);
}

/** The narrowest table that a text makes, by its delimiters, its words, its dates or its values alone. */
export function tableAmong(lines: readonly Line[], source: string): Table | undefined {
  const isTitled = lines.length === 2 && at(lines, 0).filter(isValue).length < 3;
  const words = lines.slice(Number(isTitled)).flat();
  const names = new RegExp(anyOf(words.flatMap(({ text }) => (/ /.test(text) ? text : []))), 'g');
  const text = lines.length === 1 ? source.trimEnd() : '';
  // Names stay whole, unless that joins rows.
  const unbreakable = text.replaceAll(names, (name) => name.replaceAll(' ', '\u00A0'));
  const texts = unbreakable === text ? [text] : [unbreakable, text];
  const found = [
    ...texts.flatMap((each) => [...WIDTHS, 1].map((width) => atSeams(each, width))),
    ...WIDTHS.map((width) => atEvenSteps(words, width)),
    atDates(words),
    ...WIDTHS.map((width) => atEvenSteps(words.filter(isValue), width)),
  ]
    .map((all) => all.filter((cells) => cells.some(Boolean)))
    .map((all) => tableOf(all.map((cells, row) => ({ number: row + 1, cells }))))
    .filter(({ body }) => body.length > 0);
  // Two rows of four can pass for four of two, but only the true rows start with their counter.
  const isKeyed = ({ body, columns }: Table): boolean =>
    body.length > 10 && isKey(at(columns, 0).values);
  return found.find(isKeyed) ?? found[0];
}
