// Several columns that hold the throws of one die, read row by row.
import { at, sum } from '../../odds/math/lists.ts';
import { MAX_OUTCOMES } from '../../language/sheets/limits.ts';
import { areSorted, isGrouping, SAMPLE, TOTAL } from '../clues.ts';
import { normalise } from '../vocabulary.ts';
import { type Asked, choosing, type Cut, narrowed } from './cut.ts';
import { areAlike } from './groups.ts';
import { MAX_WIDTH } from './lines.ts';
import { listCuts } from './lists.ts';
import { isNumbers, type Role, type Roles } from './roles.ts';
import { cellsIn, type Column, filled, type Table } from './table.ts';
import { say } from '../words.ts';

const areOneDie = (columns: readonly Column[]): boolean =>
  columns.length > 1 &&
  columns.every(isNumbers) === columns.some(isNumbers) &&
  areAlike(columns.map(({ values }) => values));

/** A wrapped list has no headings, and its lines are long or uneven. They may start with a label. */
export function isWrappedList({ hasHeader, body, columns }: Table): boolean {
  const { cells } = at(body, body.length >> 1);
  const label = cells.slice(0, -3).findLastIndex((cell) => /:( |$)/.test(cell));
  const grid = columns.filter(({ index, length }) => index > label && 2 * length > body.length);
  const isRagged = body.some((row) => filled(row) !== cells.length);
  const isStake = (column: Column): boolean =>
    column.length > 15 && isNumbers(column) && isGrouping(column.values);
  const isGrid = (isRagged || grid.length >= 4) && !grid.some(isStake) && areOneDie(grid);
  const isTooLong = grid.length * body.length > MAX_OUTCOMES;
  return !hasHeader && !isTooLong && (isGrid || (columns.length > MAX_WIDTH && body.length <= 8));
}

const rowsOf = (columns: readonly Column[]): number[][] =>
  (columns[0]?.cells ?? []).map((_, row) => columns.map(({ cells }) => Number(cells[row] || NaN)));

/** Whether it is the sum, the better or the worse of the two columns on one side of it. */
function isWorkedOut(column: Column, place: number, all: readonly Column[]): boolean {
  const rules = [(a = 0, b = 0) => a + b, Math.max, Math.min];
  return [all.slice(0, place).slice(-2), all.slice(place + 1, place + 3)].some((pair) => {
    const rows = pair.length === 2 ? rowsOf([column, ...pair]) : [];
    return (
      rows.length >= 8 && rules.some((rule) => rows.every(([it, ...two]) => it === rule(...two)))
    );
  });
}

/** Each row is in order of size, and its neighbours are sometimes equal, as a roll and its total are not. */
function areHandful(columns: readonly Column[]): boolean {
  const rows = rowsOf(columns);
  const meetsNext = (_: Column, place: number): boolean =>
    rows.some((row) => row[place] === row[place + 1]);
  return areSorted(rows) && columns.slice(1).every(meetsNext);
}

/** Three or more sorted columns that centre on the middle of their range are no dice of different sizes. */
export function areOneHandful(grid: readonly Column[]): boolean {
  const all = grid.flatMap(({ values }) => values.map(Number));
  const [low, high] = [Math.min(...all), Math.max(...all)];
  return grid.length > 2 && Math.abs(sum(all) / all.length - (low + high) / 2) < (high - low) / 10;
}

/** The columns that hold a sorted handful of dice, or none. The end of a large one passes for a label. */
export function handfulIn({ columns }: Table, roles: Roles): Column[] {
  const withRole = (...some: (Role | undefined)[]): Column[] =>
    columns.filter((column) => isNumbers(column) && some.includes(roles.get(column)));
  const withEnds = withRole('record', 'label');
  return [withEnds.length > 4 ? withEnds : [], withRole('record')].find(areHandful) ?? [];
}

/** The likeliest columns, less any that was worked out from the others. */
function throwsIn({ columns }: Table, roles: Roles): Column[] {
  return narrowed(columns, (column) => roles.get(column) === 'record').filter(
    (each, place, all) => !isWorkedOut(each, place, all) && !TOTAL.test(normalise(each.heading)),
  );
}

/** Each row's throws one by one, and their sum. A large grid is dear, and is read only if asked for. */
export function cutsAcross(
  table: Table,
  roles: Roles,
  handful: readonly Column[],
  asked: Asked,
): Cut[] {
  const { body, notes } = table;
  const grid = handful.length > 0 ? handful : throwsIn(table, roles);
  const isLikely = handful.length > 0 || asked.column === 'all';
  if (!isLikely && (grid.length * body.length > 25 * SAMPLE || !areOneDie(grid))) return [];
  const titles = grid.map(({ title }) => title);
  const each = listCuts(cellsIn(table, grid), asked)
    .filter(({ isSpare }) => !isSpare)
    .map((cut) => ({
      ...choosing(cut, { column: 'all' }),
      label: say.rowByRow(titles, cut.label),
      notes: [...notes, ...cut.notes, say.readAcross],
      // Many columns of one die are likelier one record than many.
      isSpare: !(isLikely || (grid.length > 3 && roles.get(at(grid, 0)) === 'record')),
    }));
  const sumOf = (cells: readonly string[]): number =>
    sum(grid.map(({ index }) => Number(normalise(cells[index] ?? ''))));
  const sums: Cut = {
    cells: () => body.map(({ number: row, cells }) => ({ row, text: String(sumOf(cells)) })),
    label: say.sumOf(titles),
    choice: { column: 'all', reading: 'sums' },
    notes: [...notes, say.readSums(titles)],
    isSpare: true,
  };
  const maySum = !asked.sides && grid.length <= 4 && grid.every(isNumbers);
  return maySum || asked.reading === 'sums' ? [...each, sums] : each;
}
