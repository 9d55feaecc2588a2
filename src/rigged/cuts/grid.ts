// The table that a sheet is, or that its words make.
import type { Row, Sheet } from '../../language/sheets/rows.ts';
import { at, groupsOf, maxBy, range } from '../../odds/math/lists.ts';
import { isKey, MARGIN, middleOf, withoutDates } from '../clues.ts';
import { anyOf, isNumber, MOSTLY, mostly, normalise } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, orAsFile } from './cut.ts';
import { areAlike } from './groups.ts';
import { cellsOf, type Column, filled, MAX_WIDTH, type Table, tableOf } from './table.ts';
import { isLabel, isValue, joined, linesOf, type Token, tokensIn } from './tokens.ts';

type Line = readonly Token[];

/** Far above what Discord lets anyone paste. */
export const MAX_TEXT = 20_000;
const WIDTHS = range(2, MAX_WIDTH);

const shapeOf = (line: Line): string =>
  line.map((word) => (isValue(word) && isLabel(word) ? ':' : word.sort)).join('');
const cellOf = (word: Token): string => word.text + (isLabel(word) ? ':' : '');

/** With only counters and dates in its columns, the commas were a line's own, as in a chat's log. */
function isTable({ hasHeader, body, columns }: Table): boolean {
  const wide = body.filter((row) => filled(row) > 1).length;
  const isRuled = wide < body.length && body.some(({ cells }) => cells.includes(''));
  const isUncut =
    columns.every(({ values }) => isKey(values)) &&
    columns.some(({ values }) => /\S \S/.test(withoutDates(at(values, -1)).trim()));
  return wide > (hasHeader || isRuled ? 0 : Math.max(1, body.length / 2)) && !isUncut;
}

/** The lines that have the commonest sorts of word, in the same order. */
const usualIn = (lines: readonly Line[]): Line[] =>
  maxBy([[], ...groupsOf(middleOf(lines), shapeOf).values()], ({ length }) => length);

/** A cell for each word. A line that does not start as the usual ones do goes in columns of its own. */
function linedUp(lines: readonly Line[]): Row[] {
  const [usual = []] = usualIn(lines);
  const isInStep = (line: Line): boolean => shapeOf(line).startsWith(shapeOf(usual));
  if (usual.length < 2 || usual.length > MAX_WIDTH) return [];
  const [first, last] = [lines.findIndex(isInStep), lines.findLastIndex(isInStep)];
  const hasLongEdge = lines
    .toSpliced(first, last - first + 1)
    .some((line) => line.length !== usual.length && line.filter(isValue).length > 3);
  if (first === last || hasLongEdge || !mostly(lines.slice(first, last + 1), isInStep)) return [];
  return lines.map((line, place) => {
    const [number, cells, isEdge] = [
      at(line, 0).row,
      line.map(cellOf),
      place < first || place > last,
    ];
    // A heading or a slip stands where an outcome would.
    const isAlike = line.length === usual.length && (isEdge || line[0]?.sort === usual[0]?.sort);
    if (isAlike || isInStep(line)) return { number, cells };
    return { number, cells: isEdge ? [cells.join(' ')] : [...usual.map(() => ''), ...cells] };
  });
}

/** Whether these are columns of different things, and not one list that has been cut up. */
function areUnlike(lines: readonly (readonly string[])[]): boolean {
  const columns = (lines[0] ?? []).map((_, it) => lines.map((line) => normalise(line[it] ?? '')));
  const isBlend = (values: readonly string[]): boolean =>
    values.some(isNumber) && values.filter(isNumber).length < 0.9 * values.length;
  return lines.length > 2 && !columns.some(isBlend) && !areAlike(columns);
}

/** In "Game Result 1 Win 2 Loss", the same sorts of word come round at even steps. */
function atEvenSteps(words: Line, width: number): string[][] {
  const from = (start: number): string[][] =>
    range(-1, Math.floor(words.length / width)).map((row) =>
      range(0, width - 1).map((it) => words[start + row * width + it]?.text ?? ''),
    );
  const margin = 1 + Math.min(MARGIN >> 1, Math.floor(words.length / width / 5));
  const sample = from(0).slice(margin, -margin).slice(0, 100);
  // In a few long rows of numbers, some column would count up by luck.
  const isScant = width > 3 && sample.length < 8 && sample.flat().every(isNumber);
  if (isScant || !areUnlike(sample)) return [];
  const key = range(0, width - 1).findIndex((it) => isKey(sample.map((line) => at(line, it))));
  return from(key < 0 ? words.length % width : key);
}

/** Once a row has its cells, it ends at the next one's last space. Names stay whole unless that joins rows. */
function atSeams(text: string, names: RegExp, width: number): string[][] {
  const mark = ['\t', ';', ','].find((each) => text.includes(each)) ?? ',';
  if (mark !== '\t' && 1.5 * text.split(`${mark} `).length > text.split(mark).length) return [];
  const row = new RegExp(`((?:[^${mark}]*${mark}){${width - 1},}?[^${mark}]*) `, 'gy');
  const tries = [text.replaceAll(names, (it) => it.replaceAll(' ', '\u00A0')), text].map((each) => {
    const lines = each
      .replaceAll(row, '$1\n')
      .split('\n')
      .map((line) => line.split(mark).map((cell) => cell.trim()));
    const even = lines.filter(({ length }) => length === width);
    return { lines, even, share: even.length / lines.length };
  });
  const { lines, even, share } = tries.find((each) => each.share > 0.9) ?? at(tries, 0);
  const isEven = share === 1 || (share > MOSTLY && areUnlike(middleOf(even)));
  return lines.length > 1 && isEven ? lines : [];
}

/** No row is uneven, out of its counter's turn, or lost among the titles. */
function isWhole({ rows, body, columns }: Table): boolean {
  const words = new Set(columns.flatMap(({ values }) => values.filter((it) => !isNumber(it))));

  const slips = ({ values }: Column): boolean =>
    isKey(values) &&
    mostly(values, isNumber) &&
    values.some((it, row) => row > 0 && Math.abs(+it - +at(values, row - 1)) !== 1);
  return (
    !columns.some(slips) &&
    rows.every((row) =>
      body.includes(row)
        ? filled(row) === columns.length && !/\d \S|\S \d/.test(row.cells.join('\n'))
        : !row.cells.some((cell) => words.has(normalise(cell))),
    )
  );
}

/** Some clients turn line breaks into spaces, and an entry in a chat takes several lines. */
function tableAmong(lines: readonly Line[], source: string, asked: Asked): Table | undefined {
  const isTitled = lines.length === 2 && at(lines, 0).filter(isValue).length < 3;
  const words = lines.slice(Number(isTitled)).flat();
  const names = new RegExp(anyOf(words.map(cellOf).filter((text) => text.includes(' '))), 'g');
  const found = [
    ...WIDTHS.map((width) => atSeams(lines.length === 1 ? source.trimEnd() : '', names, width)),
    ...[words, words.filter(isValue)].flatMap((all) => WIDTHS.map((it) => atEvenSteps(all, it))),
  ]
    .map((all) => all.filter((cells) => cells.some(Boolean)))
    .map((all) => tableOf(all.map((cells, row) => ({ number: row + 1, cells }))))
    .filter(({ body }) => body.length > 0);
  // Two rows of four can pass for four of two, but only the true rows start with their counter.
  const table = found.find((it) => it.body[10] && isKey(at(it.columns, 0).values)) ?? found[0];
  const isSure = table && (table.hasKey || lines.length > table.body.length) && isWhole(table);
  return !table || isSure ? table : { ...table, doubt: orAsFile(say.lostBreaks, asked) };
}

export function tableIn({ rows, source = '' }: Sheet, asked: Asked): Table | undefined {
  const given = tableOf(rows);
  // A title and one long line may be a list of pairs, as "33 black, 14 red" is.
  if (isTable(given) && (rows.length > 2 || given.columns.length <= MAX_WIDTH)) return given;
  const lines = linesOf(tokensIn(cellsOf(rows), asked));
  // Where names have more words on some lines, each is one cell.
  const named = lines.map((line) =>
    joined(
      line,
      (a, b) => !isValue(a) && !isValue(b) && line.length <= MAX_WIDTH && line.some(isValue),
    ),
  );
  const lined = tableOf(linedUp(maxBy([lines, named], (each) => usualIn(each).length)));
  // A value on a line that is out of step may be a throw.
  const isLoose = lined.rows.some(({ cells }, it) => !cells[0] && at(lines, it).some(isValue));
  if (lined.body.length > 0) return isLoose ? { ...lined, doubt: say.severalWays } : lined;
  return source.length > MAX_TEXT ? undefined : tableAmong(lines, source, asked);
}
