// A paste arrives with its line breaks turned into spaces. Where it was a table, they are put back.
import { at, range, sum } from '../../math/lists.ts';
import { type Row, rowsOfText } from '../../sheets/rows.ts';
import {
  isDate,
  isHeadingWord,
  isKey,
  MARGIN,
  middleOf,
  SAMPLE,
  SUMMARY,
  TOTAL,
} from '../clues.ts';
import { distinct, isNumber, mostly, normalise } from '../vocabulary.ts';
import { areApart, asRows, fullColumns, hasColumns, upright, wordsIn } from './lines.ts';
import { sortOf, tableOf, valuesIn } from './table.ts';

const MAX_WORDS_IN_ROW = 12;
const MAX_CELLS_IN_ROW = 50;
const ROWS_TRIED = 60;

const size = (cell: string): number => cell.trim().split(/ +/).length;
const firstWord = (cell: string): string => cell.split(' ', 1).join().replace(/^\d+$/, '0');
const startsOf = (lines: string, delimiter: string): string[] =>
  lines.split('\n').map((line) => line.split(delimiter, 1).join());

/** In "day,coin 1,H 2,T", every line break lies inside a cell, and those cells come every `step`. */
function atJoints(cells: readonly string[], step: number): string[] | undefined {
  if ((cells.length - 1) % step !== 0) return undefined;
  const last = at(cells, -1).trim();
  const isJoint = (place: number): boolean =>
    place > 0 && place % step === 0 && place < cells.length - 1;
  const joints = cells.filter((_, place) => isJoint(place));
  const starts = new Set(joints.map(firstWord));
  const others = cells.filter((_, place) => !isJoint(place));
  // In a list such as "Player 1, Player 2", any cell would pass for two in one.
  const isList =
    step === 1
      ? sum(joints.map(size)) < (size(last) + 0.5) * joints.length
      : others.filter((cell) => cell.includes(' ') && starts.has(firstWord(cell))).length >=
        joints.length / 2;
  if (
    isList ||
    joints.length === 0 ||
    size(last) > MAX_WORDS_IN_ROW ||
    !joints.every((cell) => cell.includes(' '))
  )
    return undefined;
  // The first column is taken to be one word wide, unless the last shows that it is.
  const isLastShort =
    mostly(joints, (cell) => size(cell) === 2) ||
    (size(last) === 1 && !joints.some((cell) => cell.replace(/ [^ ]*$/, '') === last));
  const ends = new Set(joints.filter((cell) => size(cell) <= 2).map(firstWord));
  const isShort = (cell: string): boolean =>
    isLastShort &&
    size(last) === 1 &&
    last !== '' &&
    (ends.has(firstWord(cell)) || /^\d+ /.test(cell) || isDate(cell));
  return cells.map((cell, place) =>
    isJoint(place) ? cell.replace(isShort(cell) ? / / : / (?=[^ ]*$)/, '\n') : cell,
  );
}

function isTable(text: string): boolean {
  const all = rowsOfText(text).rows;
  if (upright(all) !== all) return true;
  const { header, body } = tableOf(all);
  const rows = body.slice(0, SAMPLE);
  const below = new Set(rows.flatMap(({ cells }) => cells));
  const headings = header?.cells.filter(Boolean) ?? [];
  const isHeaded =
    headings.length > 1 && mostly(headings, (cell) => !below.has(cell)) && rows.length > 1;
  return (
    isHeaded ||
    (mostly(rows, ({ cells }) => cells.length > 1) && (hasColumns(rows) || areApart(rows)))
  );
}

/** Rows start at their number or date, or else at even steps, or else, beside a side table, at every space. */
function atDelimiters(text: string, delimiter: string): string | undefined {
  // A Markdown table's rows start and end with its delimiter.
  if (text.startsWith('|') && /--[: ]*\|/.test(text)) return text.replaceAll('| |', '|\n|');
  const raw = text.split(delimiter);
  const cells = mostly(raw.slice(1), (cell) => cell.startsWith(' '))
    ? raw.map((cell) => cell.trimStart())
    : raw;
  if (cells.length === 1) return undefined;
  const heading = /\p{L}+$/u.exec(at(cells, 0).slice(-50))?.[0] ?? 'total';
  const start = new RegExp(String.raw` (?=(\d[\d:/.-]{0,20}|total|${heading})${delimiter})`, 'giu');
  const keyed = text.replaceAll(start, '\n');
  const keys = startsOf(keyed, delimiter);
  const isKeyed =
    keys.length > 4 &&
    isKey(middleOf(keys).filter((key) => /\d/.test(key))) &&
    !/[\d-]{8}\n\d\d?:/.test(keyed);
  const even = range(1, MAX_CELLS_IN_ROW).flatMap(
    (step) => atJoints(cells, step)?.join(delimiter) ?? [],
  );
  // Even steps part a header from its first row better, so they go first where both find the same rows.
  const agrees = (lines: string): boolean => {
    const starts = startsOf(lines, delimiter);
    return (
      Math.abs(starts.length - keys.length) <= 2 &&
      mostly(middleOf(starts), (each) => keys.includes(each)) &&
      !/ [01]$/.test(at(cells, 0))
    );
  };
  const tries = [
    ...even
      .slice(0, 3)
      .toReversed()
      .filter((lines) => !isKeyed || agrees(lines)),
    ...(isKeyed ? [keyed] : []),
    ...(text.includes(delimiter + delimiter) ? [text.replaceAll(' ', '\n')] : []),
  ];
  return tries.find(isTable);
}

/** Whether a column holds two different things by turns, so that the rows are twice as wide. */
function isInterleaved(rows: readonly Row[]): boolean {
  return (
    rows.length >= 16 &&
    fullColumns(rows).some((values) => {
      const [even = [], odd = []] = [0, 1].map((turn) =>
        values.filter((_, row) => row % 2 === turn),
      );
      if (isKey(values)) return false;
      if (isKey(even) || isKey(odd)) return true;
      return (
        !values.some(isNumber) &&
        4 * distinct(values) < values.length &&
        !even.some((value) => odd.includes(value))
      );
    })
  );
}

/** In "Game Result 1 Win 2 Loss", each row has as many words as the next. */
function atEvenSteps(words: readonly string[]): string[][] | undefined {
  const chunks = (all: readonly string[], width: number): string[][] =>
    range(0, Math.ceil(all.length / width) - 1).map((row) =>
      all.slice(row * width, (row + 1) * width),
    );
  for (const width of range(2, MAX_WORDS_IN_ROW)) {
    for (const start of range(0, Math.min(MARGIN, words.length - 2 * width, words.length / 2))) {
      if ((words.length - start) % width !== 0) continue;
      // Numbers alone are no heading, but a sign that the rows only seem to be there.
      if (start > 0 && !words.slice(0, start).some((word) => /\p{L}/u.test(word))) break;
      const rows = asRows(chunks(words.slice(start, start + ROWS_TRIED * width), width));
      const isBody = (word: string, column: number): boolean => {
        const [value, below] = [normalise(word), valuesIn(rows.slice(1), column)];
        if (isKey(below)) return isKey([value, ...below.slice(0, 6)]) || isNumber(value);
        return (
          sortOf(below)?.(value) ?? (below.includes(value) || 3 * distinct(below) > below.length)
        );
      };
      if (
        !(hasColumns(rows) || areApart(rows)) ||
        isInterleaved(rows) ||
        !at(rows, 0).cells.every(isBody)
      )
        continue;
      const head = Math.max(0, start - width);
      return [words.slice(0, head), words.slice(head, start), ...chunks(words.slice(start), width)];
    }
  }
  return undefined;
}

/** In "1. Red Sox 2. Yankees", each row starts with its number or date. */
function atKeys(words: readonly string[]): string[][] | undefined {
  const values = words.map(normalise);
  const isMark = middleOf(values).some(isDate) ? isDate : isNumber;
  const marks = values.filter(isMark);
  if (marks.length < 3 || 2 * marks.length > words.length || !isKey(marks.slice(0, SAMPLE)))
    return undefined;
  const lines: string[][] = [[]];
  for (const [place, word] of words.entries()) {
    if (isMark(at(values, place))) lines.push([]);
    at(lines, -1).push(word);
  }
  return lines;
}

/** A header that comes again further down would throw the rows out of step. */
function withOneHeader(words: readonly string[]): readonly string[] {
  const end = words.slice(0, MARGIN).findIndex((word) => /\d/.test(word));
  if (end < 0 || !words.slice(0, end).map(normalise).some(isHeadingWord)) return words;
  const rest = ` ${words.slice(end).join(' ')} `;
  for (const start of range(0, end - 2)) {
    const parts = rest.split(` ${words.slice(start, end).join(' ')} `);
    if (parts.length > 1 && parts.length * (end - start) < words.length / 10)
      return [...words.slice(0, end), ...parts.join(' ').trim().split(' ')];
  }
  return words;
}

export function withLineBreaks(text: string, delimiter: string): string | undefined {
  const delimited = atDelimiters(text, delimiter);
  if (delimited !== undefined) return delimited;
  const words = withOneHeader(wordsIn(text));
  const foot = words.findIndex(
    (word, place) =>
      place > Math.max(words.length / 2, words.length - MARGIN) &&
      [TOTAL, SUMMARY].some((label) => label.test(word.toLowerCase())) &&
      words.indexOf(word) === place,
  );
  const record = foot < 0 ? words : words.slice(0, foot);
  const lines = atEvenSteps(record) ?? atKeys(record);
  const totals = words.slice(record.length, record.length + 2);
  return (
    lines &&
    [...lines, totals]
      .map((line) => line.join(' '))
      .join('\n')
      .trim()
  );
}

/**
 * Whether the rows may have been broken in the wrong places. In "Kim,Red Sox Kim,Yankees", a break
 * could fall at either space, and only a row number or date after it would say which.
 */
export function isGuesswork(text: string, delimiter: string, lines: string | undefined): boolean {
  const cells = text.split(delimiter).slice(1, -1);
  const gaps = cells.filter((cell) => cell === '' || (delimiter === '\t' && cell.endsWith(' ')));
  if (lines === undefined)
    return gaps.length > 2 || (delimiter === '\t' && cells.some((cell) => size(cell) > 2));
  if (!cells.slice(MARGIN).some((cell) => size(cell) > 2)) return false;
  const starts = startsOf(lines, delimiter).map(normalise);
  return gaps.length > 0 || !isKey(middleOf(starts));
}
