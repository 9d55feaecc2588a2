// A table's cuts: down each column, across several, and by the one that each row ticks.
import type { Phrase } from '../../language/language.ts';
import { MAX_OUTCOMES } from '../../language/sheets/limits.ts';
import { at, sum } from '../../odds/math/lists.ts';
import { areSorted, HEADINGS, isGrouping, isKey, SAMPLE } from '../clues.ts';
import { distinct, mostly, normalise } from '../vocabulary.ts';
import { say } from '../words.ts';
import { hasEachItemOnce } from './copies.ts';
import { type Asked, type Cell, type Cut, type Fit, narrowed, ratedIn } from './cut.ts';
import { areAlike, MAX_GROUPS } from './groups.ts';
import { listCuts, runsAcross } from './lists.ts';
import { fitsOf, isLists, isNumbers, isPairs } from './roles.ts';
import { cellsIn, type Column, filled, MAX_WIDTH, skipping, type Table } from './table.ts';

const TICK = /^(1|x|y|yes|true|[✓✔✅○●])$/u;
const NO_TICK = /^(0|n|no|false|-|)$/;
const SOME_FACES = /^\d+ ?[-–~] ?\d+:?$|\d['’]?s:?$/;
/** In a wider list, nobody means one place of every line. */
const MAX_NARROW = 6;
/** Each is tried against every column that could be the record. */
const MAX_TAGS = 16;

const rowsOf = (columns: readonly Column[]): number[][] =>
  (columns[0]?.cells ?? []).map((_, row) => columns.map(({ cells }) => Number(cells[row] || NaN)));

/** Each row is in order of size, and they centre on the middle of their range, as dice of several sizes would not. */
function areHandful(columns: readonly Column[]): boolean {
  const all = columns.flatMap(({ values }) => values.map(Number));
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const isCentred = Math.abs(sum(all) / all.length - (low + high) / 2) < (high - low) / 10;
  const rows = rowsOf(columns);
  const meet = columns
    .slice(1)
    .every((_, place) => rows.some((row) => row[place] === row[place + 1]));
  return columns.length > 2 && isCentred && meet && areSorted(rows);
}

const areOneDie = (columns: readonly Column[]): boolean =>
  columns.length > 1 &&
  columns.every(isNumbers) === columns.some(isNumbers) &&
  (areAlike(columns.map(({ values }) => values)) || areHandful(columns));

/** A list's lines are few and long, or else uneven or long with no headings. They may start with a label. */
export function isWrappedList({ rows, hasHeader, body, columns }: Table): boolean {
  if (rows.length < 4 && runsAcross(rows)) return true;
  const { cells } = at(body, body.length >> 1);
  const label = cells.slice(0, -3).findLastIndex((cell) => /:( |$)/.test(cell));
  const grid = columns.filter(({ index, length }) => index > label && 2 * length > body.length);
  const isRagged = body.some((row) => row.cells[0] && filled(row) !== cells.length);
  const isStake = (column: Column): boolean =>
    column.length > 15 && isNumbers(column) && isGrouping(column.values);
  const isGrid = (isRagged || grid.length >= 4) && !grid.some(isStake) && areOneDie(grid);
  const isTooLong = grid.length * body.length > MAX_OUTCOMES;
  return !isTooLong && ((isGrid && !hasHeader) || (columns.length > MAX_WIDTH && body.length <= 8));
}

/** Neighbours of which each row ticks just one. A column of wins or the like may stand beside them. */
function tickedIn({ hasHeader, body, columns }: Table): readonly Column[] {
  const boxes = columns.filter(({ values }) =>
    values.every((value) => TICK.test(value) || NO_TICK.test(value)),
  );
  const rows = body.length < (hasHeader ? 3 : 8) ? [] : [...body.slice(0, SAMPLE).keys()];
  const areTicked = (some: Column[]): boolean =>
    rows.filter((row) => some.filter(({ cells }) => TICK.test(at(cells, row))).length === 1)
      .length > (some.length > 1 ? 0.95 * rows.length : Infinity);
  return [boxes, boxes.slice(1), boxes.slice(0, -1)].find(areTicked) ?? [];
}

function cutOfTicks({ body, notes }: Table, boxes: readonly Column[]): Cut {
  const rows = body.map(({ number, cells }) => {
    const ticked = boxes.filter(({ index }) => TICK.test(normalise(cells[index] ?? '')));
    return { number, text: ticked.map((box) => box.heading || `column ${box.name}`).join(' + ') };
  });
  return {
    cells: () => rows.flatMap(({ number: row, text }) => (text ? { row, text } : [])),
    fit: 'likely',
    label: say.ticks,
    choice: { reading: 'ticks' },
    notes: [...notes, say.readTicks, ...skipping(rows.filter(({ text }) => !text))],
    sides: boxes.length,
  };
}

/** Each row's throws one by one, and their sum. A large grid is dear, and is read only if asked for. */
function cutsAcross(table: Table, grid: readonly Column[], fit: Fit, asked: Asked): Cut[] {
  const { body, notes } = table;
  const isWanted = asked.column === 'all' || fit === 'sure';
  const size = grid.length * body.length;
  // A d100 is thrown as a die of tens and one of units.
  const isOne = areOneDie(grid) || (asked.sides === 100 && grid.length === 2);
  if (!isWanted && (size < 10 || size > 25 * SAMPLE || !isOne)) return [];
  const titles = grid.map(({ title }) => title);
  const each = listCuts(cellsIn(table, grid), asked).flatMap((cut) => {
    const [label, choice] = [say.rowByRow(titles, cut.label), { ...cut.choice, column: 'all' }];
    return cut.fit === 'spare'
      ? []
      : { ...cut, fit, label, choice, notes: [...notes, ...cut.notes, say.readAcross(titles)] };
  });
  const sumOf = (cells: readonly string[]): number =>
    sum(grid.map(({ index }) => Number(normalise(cells[index] ?? ''))));
  const sums: Cut = {
    cells: () => body.map(({ number: row, cells }) => ({ row, text: String(sumOf(cells)) })),
    fit: 'spare',
    label: say.sumOf(titles),
    choice: { column: 'all', reading: 'sums' },
    notes: [...notes, say.readSums(titles)],
  };
  const maySum = (asked.sides ?? 100) === 100 && grid.length <= 4 && grid.every(isNumbers);
  return maySum || asked.reading === 'sums' ? [...each, sums] : each;
}

const valuesBefore = ({ index }: Column, { columns }: Table): readonly string[] =>
  columns.find((other) => other.index === index - 1)?.values ?? [];

/** Lines of a chat show no columns, but a word that always comes before one names it. */
function labelOf(column: Column, table: Table): Phrase {
  const [word = '', ...others] = valuesBefore(column, table);
  const isLead =
    /\p{L}{2}/u.test(word) && others.length > 3 && others.every((each) => each === word);
  return isLead && !column.heading ? say.after(word) : say.column(column.title);
}

/** Words that seldom come again are likelier the labels of the figures beside them. */
function isUnlikely(column: Column, fit: Fit, { body, columns }: Table): boolean {
  if (fit === 'spare' || fit === 'key') return body.length >= 8;
  const hasFigures = columns.some((other) => other !== column && !isKey(other.values));
  const isWords = fit === 'likely' && !isNumbers(column) && !isLists(column);
  return (
    (fit === 'names' || (isWords && hasFigures)) && distinct(column.values) > 0.7 * column.length
  );
}

function doubtAbout(
  column: Column,
  fit: Fit,
  table: Table,
  isCollection: boolean,
): Phrase | undefined {
  if (isUnlikely(column, fit, table)) return say.noLikelyColumn;
  if (isPairs(column)) return say.unevenMarks;
  if (isCollection) return say.eachItemOnce;
  // A few numbers after labels such as "1-5" or "nat 20s" are likelier counts.
  const labels = valuesBefore(column, table);
  const areCounts = table.body.length < 10 && mostly(labels, (label) => SOME_FACES.test(label));
  return areCounts && isNumbers(column) ? say.tallyOrList : undefined;
}

/** The values give each column its fit. A heading only orders those that fit equally well. */
export function columnCuts(table: Table, isList: boolean, asked: Asked): Cut[] {
  const { body, columns, notes, doubt } = table;
  if (isList && !asked.column && columns.length > MAX_NARROW) return [];
  const [fits, boxes] = [fitsOf(columns, asked), tickedIn(table)];
  const throws = narrowed(
    columns,
    (column) => !column.isWorkedOut && fits.get(column) !== 'key',
    isNumbers,
  );
  const isHandful = areHandful(throws);
  const grid = isHandful
    ? throws
    : narrowed(
        columns,
        (column) => fits.get(column) === 'likely',
        (column) => !column.isWorkedOut,
        isNumbers,
      );
  // Columns of one die are likelier one record, where they are many or another is worked out from them.
  const areMany =
    grid.length > 3 || (grid.length > 1 && !asked.odds && columns.some((each) => each.isWorkedOut));
  const isMany = asked.column === 'all' || (areMany && fits.get(at(grid, 0)) === 'likely');
  const across = isList
    ? []
    : cutsAcross(table, grid, isHandful ? 'sure' : isMany ? 'likely' : 'spare', asked);

  const tags = columns.filter(
    (column) =>
      asked.rows ?? distinct(column.values) <= (isNumbers(column) ? MAX_GROUPS : body.length / 3),
  );
  const isResult = ({ heading }: Column): number => +HEADINGS.result.test(normalise(heading));
  // Ten pulls may well all differ.
  const isCollection = ratedIn(asked).length > 0 && body.length > 10 && hasEachItemOnce(table);
  const down = columns
    .toSorted((a, b) => isResult(b) - isResult(a))
    .map((column): Cut => {
      const fit = fits.get(column) ?? 'key';
      const cells = (): Cell[] => cellsIn(table, [column]);
      return {
        cells: () => (isLists(column) ? at(listCuts(cells(), asked), 0).cells() : cells()),
        fit: isList || boxes.includes(column) ? 'spare' : fit,
        label: labelOf(column, table),
        choice: { column: column.name },
        column: column.heading || String(column.index + 1),
        tags: tags.filter((other) => other !== column).slice(0, asked.rows ? undefined : MAX_TAGS),
        notes: [...notes, ...skipping(body.filter((row) => !row.cells[column.index]))],
        doubt: doubtAbout(column, fit, table, isCollection),
      };
    });
  const ticks = boxes.length > 0 ? [cutOfTicks(table, boxes)] : [];
  return [...ticks, ...across, ...down].map((cut) => ({ ...cut, doubt: doubt ?? cut.doubt }));
}
