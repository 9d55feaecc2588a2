// The table that a sheet is, or that its words make.
import type { Row, Sheet } from '../../language/sheets/rows.ts';
import { at, groupsOf, maxBy, range } from '../../odds/math/lists.ts';
import { isKey, MAX_TEXT, SAMPLE, TOTAL, withoutDates } from '../clues.ts';
import { distinct, isNumber, mostly } from '../vocabulary.ts';
import { say } from '../words.ts';
import { isWhole, tableAmong } from './breaks.ts';
import { type Asked, orAsFile } from './cut.ts';
import {
  aboveFoot,
  cellsOf,
  type Column,
  filled,
  MAX_WIDTH,
  type Table,
  tableOf,
  textOf,
} from './table.ts';
import { isLabel, isValue, joined, type Line, linesOf, tokensIn } from './tokens.ts';

/** The commas may be a line's own: a chat's, which leave only keys, a title's, or those of "Ann got 3, 5, 1". */
function isTable({ hasHeader, body, columns }: Table): boolean {
  const wide = body.filter((row) => filled(row) > 1).length;
  const isRuled = wide < body.length && body.some(({ cells }) => cells.includes(''));
  const isUncut =
    columns.every(({ values }) => isKey(values)) &&
    columns.some(({ values }) => /\S \S/.test(withoutDates(at(values, -1)).trim()));
  const startsWith = (lead: RegExp): boolean =>
    mostly(columns[0]?.values ?? [], (cell) => lead.test(cell));
  const isSpaced = 2 * wide < body.length && startsWith(/\d\s+\S/);
  const first = columns[0]?.values ?? [];
  const endsInThrow =
    startsWith(/\p{L}.*[ [(]\d\d?$/u) &&
    distinct(first.map((cell) => cell.slice(-1))) > 3 &&
    !isKey(first);
  if (isUncut || isSpaced || (!hasHeader && (endsInThrow || startsWith(/\D: ?\d/)))) return false;
  return wide > (hasHeader || isRuled ? 0 : Math.max(1, body.length / 2));
}

const shapeOf = (line: Line): string =>
  line.map((word) => (isValue(word) && isLabel(word) ? ':' : word.sort)).join('');

/** The lines that have the commonest sorts of word, in the same order. */
const usualIn = (lines: readonly Line[]): Line[] =>
  maxBy([[], ...groupsOf(lines.slice(0, SAMPLE), shapeOf).values()], ({ length }) => length);

/** With the words between its values as one, since a name may have more on some lines. */
function withPhrases(line: Line): Line {
  const isRow = line.length <= MAX_WIDTH && line.some(isValue);
  return isRow ? joined(line, (first, second) => !isValue(first) && !isValue(second)) : line;
}

/** A cell for each word. A line that does not start as the usual ones do goes in columns of its own. */
function linedUp(lines: readonly Line[]): Row[] {
  const [usual = []] = usualIn(lines);
  if (usual.length < 2 || usual.length > MAX_WIDTH) return [];
  const shape = shapeOf(usual);
  const isInStep = (line: Line): boolean => shapeOf(line).startsWith(shape);
  const [first, last] = [lines.findIndex(isInStep), lines.findLastIndex(isInStep)];
  const hasLongEdge = lines
    .toSpliced(first, last - first + 1)
    .some((line) => line.length !== usual.length && line.filter(isValue).length > 3);
  if (first === last || hasLongEdge || !mostly(lines.slice(first, last + 1), isInStep)) return [];
  return lines.map((line, place) => {
    const [number, isEdge] = [at(line, 0).row, place < first || place > last];
    const cells = line.map((word) => word.text + (isLabel(word) ? ':' : ''));
    // A heading or a slip stands where an outcome would.
    const isAlike =
      line.length === usual.length &&
      !(isLabel(at(line, -1)) && isValue(at(line, -1))) &&
      (isEdge || line[0]?.sort === usual[0]?.sort);
    if (isAlike || isInStep(line)) return { number, cells };
    const isTitle = isEdge && (usual[0]?.sort === 'w' || line[0]?.sort !== usual[0]?.sort);
    return { number, cells: isTitle ? [cells.join(' ')] : [...usual.map(() => ''), ...cells] };
  });
}

/** Blocks that stand side by side, each with a counter that goes on from the last, are put end to end. */
function unfolded(table: Table): Table {
  const { rows, body, columns } = table;
  const startsBlock =
    (block: number) =>
    ({ values }: Column): boolean =>
      values.every((value, row) => Number(value) === block * body.length + row + 1);
  const starts = range(0, MAX_WIDTH).flatMap(
    (block) => columns.find(startsBlock(block))?.index ?? [],
  );
  if (starts.length < 2 || starts[0] !== 0 || body.length < 5) return table;
  const blockOf = (some: readonly Row[], block: number): Row[] =>
    some.map(({ number, cells }) => ({
      number,
      cells: cells.slice(starts[block], starts[block + 1]),
    }));
  const above = blockOf(rows.slice(0, rows.indexOf(at(body, 0))), 0);
  return {
    ...tableOf([...above, ...starts.flatMap((_, block) => blockOf(body, block))]),
    notes: table.notes,
  };
}

/** A row that goes on with the throws in another layout: as a list, or with a number where most have a word. */
function strayAmong({ rows }: Table): Row | undefined {
  const all = aboveFoot(rows).filter((row) => !TOTAL.test(textOf(row).toLowerCase()));
  const ends = all.length > 2 * SAMPLE ? [...all.slice(0, SAMPLE), ...all.slice(-SAMPLE)] : all;
  const sortsOf = ({ cells }: Row): string =>
    cells
      .map((cell) => (isNumber(cell) ? 'n' : /\t\d+$/.test(cell) ? 't' : cell ? 'w' : ' '))
      .join('')
      .trimEnd();
  const [usual = ''] = maxBy(
    [['', []] as const, ...groupsOf(ends, sortsOf)],
    ([, some]) => some.length,
  );
  const isList = (row: Row): boolean =>
    (withoutDates(textOf(row).slice(0, 400)).match(/\d+/g)?.length ?? 0) > 3 * usual.length + 7;
  const others = ends.filter((row) => {
    const sorts = sortsOf(row);
    const clashes = Array.from(usual).some((sort, place) => /nw|wn|.t/.test(sort + sorts[place]));
    return clashes && sorts.length !== usual.length && /[nt]$/.test(sorts);
  });
  if (others.length > 3) return others[0];
  const lists = ends.filter(isList);
  return lists.length < 4 ? lists[0] : undefined;
}

export function tableIn({ rows, source = '' }: Sheet, asked: Asked): Table | undefined {
  const given = tableOf(rows);
  // A title and one long line may be a list of pairs, as "33 black, 14 red" is.
  if (isTable(given) && (rows.length > 2 || given.columns.length <= MAX_WIDTH)) {
    const stray = strayAmong(given);
    return stray ? { ...given, doubt: say.mayHoldMore(stray.number) } : unfolded(given);
  }

  const lines = linesOf(tokensIn(cellsOf(rows), asked));
  const evenest = maxBy([lines, lines.map(withPhrases)], (each) => usualIn(each).length);
  const lined = tableOf(linedUp(evenest));
  // A value on a line that is out of step may be a throw.
  const isLoose = lined.rows.some(({ cells }, row) => !cells[0] && at(lines, row).some(isValue));
  if (lined.body.length > 0)
    return isLoose ? { ...lined, doubt: say.severalWays } : unfolded(lined);

  const found = source.length > MAX_TEXT ? undefined : tableAmong(lines, source);
  // Only a key or a line break shows where each row began.
  const isSure = found && (found.hasKey || lines.length > found.body.length) && isWhole(found);
  return !found || isSure ? found : { ...found, doubt: orAsFile(say.lostBreaks, asked) };
}
