// Rows that are not lines. An entry in a chat takes several, and some clients turn line breaks into spaces.
import { at, maxBy, range } from '../../odds/math/lists.ts';
import type { Row, Sheet } from '../../language/sheets/rows.ts';
import { isKey, MARGIN, middleOf } from '../clues.ts';
import { isNumber, MOSTLY, mostly } from '../vocabulary.ts';
import type { Asked } from './cut.ts';
import { areAlike } from './groups.ts';
import {
  areNames,
  asRows,
  columnsOf,
  hasSums,
  type Lines,
  MAX_WIDTH,
  splittersFor,
  wordsIn,
} from './lines.ts';
import { boundPairs } from './ways.ts';

/** Far above what Discord lets anyone paste. */
const MAX_TEXT = 20_000;
const WIDTHS = range(2, MAX_WIDTH);
/** Two cells after an empty one, at the end of a row. */
const SIDE_TABLE = /([,;\t])\1[^,;\t]+\1[^,;\sa-z][^,;\s]*(?= )/g;

/** Whether these are columns of different things, and not one list that has been cut up. */
function areUnlike(lines: Lines): boolean {
  const columns = columnsOf(lines);
  const isBlend = (values: string[]): boolean =>
    values.some(isNumber) && values.filter(isNumber).length < 0.9 * values.length;
  const isProse = lines.flat().some((cell) => cell.split(' ').length > 8);
  return (
    lines.length >= 3 &&
    !isProse &&
    !columns.some(isBlend) &&
    !areAlike(columns) &&
    !areNames(lines)
  );
}

/** In "Game Result 1 Win 2 Loss", the same sorts of word come round at even steps. */
function atEvenSteps(words: readonly string[], width: number): Lines | undefined {
  const from = (start: number): Lines =>
    range(-1, Math.floor(words.length / width)).map((row) =>
      range(0, width - 1).map((column) => words[start + row * width + column] ?? ''),
    );
  const margin = 1 + Math.min(MARGIN >> 1, Math.floor(words.length / width / 5));
  const sample = from(0).slice(margin, -margin).slice(0, 100);
  // In a few long rows of numbers, some column would count up by luck.
  const isScant = width > 3 && sample.length < 8 && sample.flat().every(isNumber);
  if (isScant || !areUnlike(sample)) return undefined;
  const key = columnsOf(sample).findIndex(isKey);
  return from(key < 0 ? words.length % width : key);
}

/** Once a row has its cells, it ends at the next cell's last space that is inside no name. */
function atSeams(cells: readonly string[], bound: readonly string[], width: number): Lines {
  const lines: string[][] = [[]];
  for (const [place, cell] of cells.entries()) {
    const [line, words] = [at(lines, -1), cell.split(' ')];
    const isFree = (word: string, index: number): boolean =>
      !bound.includes(`${words[index - 1]} ${word}`);
    const seam = words.findLastIndex(isFree) || words.length - 1;
    const isEnd = seam > 0 && line.length >= width - 1 && place < cells.length - 1;
    line.push((isEnd ? words.slice(0, seam).join(' ') : cell).trim());
    if (isEnd) lines.push([words.slice(seam).join(' ')]);
  }
  return lines;
}

/** The narrowest table that a delimited text makes, with the share of its rows that are even. */
function tableIn(text: string): { lines?: Lines; share: number } {
  const mark = ['\t', ';', ','].find((each) => text.includes(each)) ?? ',';
  const cells = text.split(mark);
  const isList =
    mark !== '\t' && 1.5 * text.split(new RegExp(`[^${mark}]${mark} `)).length > cells.length;
  if (isList) return { share: 0 };
  const bound = boundPairs(cells.flatMap((cell) => cell.split(' ')));
  const tables = WIDTHS.flatMap((width) => {
    const lines = atSeams(cells, bound, width);
    const even = lines.filter(({ length }) => length === width);
    const share = even.length / lines.length;
    const isTable = share === 1 || (share > MOSTLY && areUnlike(middleOf(even)));
    return even.length > 1 && isTable ? { lines, share } : [];
  });
  // A column that never changes binds its word to the next row's first, so names may have to break.
  const keepsNames = ({ lines }: { lines: Lines }): boolean =>
    mostly(
      [...lines.keys()],
      (row) => !bound.includes(`${lines[row - 1]?.at(-1)} ${lines[row]?.[0]}`),
    );
  return tables.find(keepsNames) ?? tables[0] ?? { share: 0 };
}

export function rowsFoundIn({ rows, source = '' }: Sheet, asked: Asked): Row[] | undefined {
  if (source.length > MAX_TEXT) return undefined;
  const text = source.replace(/^ +/, '').replace(/(?<![ \r\n])[ \r\n]+$/, '');
  const flat = rows.length === 1 ? text : '';
  if (hasSums(flat)) return asRows(flat.split(/(?<=[\d)]),? (?=\d)/).map(wordsIn));
  const { length: beside } = flat.match(SIDE_TABLE) ?? [];
  const hasSideTable = beside > 0 && 3 * beside < flat.split(' ').length;
  const versions = hasSideTable ? [flat, flat.replaceAll(SIDE_TABLE, '')] : [flat];
  const tables = [
    maxBy(versions.map(tableIn), ({ share }) => share).lines,
    ...splittersFor(asked)
      .map((split) => split(text))
      .flatMap((words) => WIDTHS.map((width) => atEvenSteps(words, width))),
  ].flatMap((lines) => (lines ? [lines.filter((cells) => cells.some(Boolean))] : []));
  // Two rows of four can pass for four of two, but only the true rows start with their counter.
  const isKeyed = (lines: Lines): boolean =>
    lines.length > 10 && isKey(at(columnsOf(middleOf(lines)), 0));
  const lines = tables.find(isKeyed) ?? tables[0];
  return lines && asRows(lines);
}
