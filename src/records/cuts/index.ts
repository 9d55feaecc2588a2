// The ways that a sheet could hold a record: as a dice bot's lines, a list, a tally or a table.
import { at } from '../../math/lists.ts';
import { type Row, rowsOfText, type Sheet } from '../../sheets/rows.ts';
import { HEADINGS, namesThrows, SAMPLE } from '../clues.ts';
import { distinct, gameOf, isNumber, mostly, normalise } from '../vocabulary.ts';
import { botCuts } from './bots.ts';
import { type Column, columnNamed, columnsOf } from './column.ts';
import { columnCuts } from './columns.ts';
import type { Asked, Cell, Cut } from './cut.ts';
import { atSpaces, upright } from './lines.ts';
import { areLabelledLists, listCuts } from './lists.ts';
import { isGuesswork, withLineBreaks } from './paste.ts';
import { type Table, tableOf } from './table.ts';
import { tallyCut, tickCut } from './tallies.ts';

/** Far above what Discord lets anyone paste. */
const MAX_PASTE = 100_000;
const MAX_HEADINGS = 20;
const LOST_BREAKS =
  'That looks like a table that has lost its line breaks. It is safer as a `file`.';
const MAYBE_TALLY = 'That may be a tally, or a list of throws.';

export function isHeaderAlone(rows: readonly Row[]): boolean {
  if (rows.length !== 1 || at(rows, 0).cells.length >= MAX_HEADINGS) return false;
  const names = at(rows, 0).cells.map(normalise);
  return (
    distinct(names) === names.length &&
    !names.some((name) => /^\d+$/.test(name)) &&
    names.some((name) => !name.includes(' ') && namesThrows(name))
  );
}

const lineOf = ({ number, cells }: Row): Cell => ({ row: number, text: cells.join(', ') });

function cutsOfOneColumn(table: Table, column: Column | undefined, asked: Asked): Cut[] {
  const cells = table.body.map((row) => ({
    row: row.number,
    text: row.cells[column?.index ?? 0] ?? '',
  }));
  return listCuts(cells, asked).map((cut) => ({
    ...cut,
    column: column?.heading || undefined,
    notes: [...table.notes, ...cut.notes],
  }));
}

function cutsOfRows(rows: readonly Row[], asked: Asked): readonly Cut[] {
  const name = asked.column === 'all' ? undefined : asked.column;
  if (rows.length === 1 && name === undefined)
    return isHeaderAlone(rows) ? [] : listCuts(rows.map(lineOf), asked);

  const table = tableOf(rows, asked.column);
  const columns = columnsOf(table);
  const named = name === undefined ? undefined : columnNamed(columns, name);
  if (columns.length <= 1) return cutsOfOneColumn(table, columns[0], asked);

  const tally = tallyCut(table, columns, asked);
  const isSurelyTally = tally?.isSure && (!named || HEADINGS.count.test(named.name));
  if (tally && (isSurelyTally || asked.reading === 'tally')) return [tally];
  if (asked.column !== undefined) return columnCuts(table, columns, asked);

  const ticks = tickCut(table, columns);
  if (ticks && ticks.sides === (asked.sides ?? ticks.sides)) return [ticks];
  const tallies = tally ? [{ ...tally, doubt: MAYBE_TALLY }] : [];
  return [...columnCuts(table, columns, asked), ...tallies];
}

function cutsOfLines(rows: readonly Row[], asked: Asked): readonly Cut[] {
  const opening = rows.slice(0, 50).map((row) => lineOf(row).text);
  if (asked.column === undefined && areLabelledLists(opening))
    return listCuts(rows.map(lineOf), asked);
  const spaced = atSpaces(rows);
  const asGiven = spaced?.rows ?? rows;
  const turned = upright(asGiven);
  const cuts = cutsOfRows(turned, asked).map((cut) => ({ ...cut, isAcross: turned !== asGiven }));
  const mayBeWhole = spaced?.isSure === false && asked.column === undefined;
  return mayBeWhole ? [...cuts, ...cutsOfRows(rows, asked)] : cuts;
}

/** Whether one outcome ends or starts with another, as where two rows have met. */
function areRunTogether(values: readonly string[]): boolean {
  const names = [...new Set(values)];
  return names.some((long) =>
    names.some((short) => long.startsWith(`${short} `) || long.endsWith(` ${short}`)),
  );
}

function cutsOfPaste(text: string, delimiter: string, asked: Asked): readonly Cut[] {
  const lines = withLineBreaks(text.replaceAll(/^[ \r\n]{1,99}|[ \r\n]{1,99}$/g, ''), delimiter);
  const cuts = cutsOfLines(rowsOfText(lines ?? text).rows, asked);
  if (asked.reading !== undefined || asked.column !== undefined) return cuts;
  const isUnsure = isGuesswork(text, delimiter, lines);
  return cuts.map((cut) => {
    const values = cut.cells.slice(0, SAMPLE).map((cell) => normalise(cell.text));
    // A number, a hand or a coin is one word, and is whole wherever the breaks fell.
    const isWhole = lines !== undefined && (mostly(values, isNumber) || gameOf(values));
    const isDoubted = (isUnsure && !isWhole) || (!asked.odds && areRunTogether(values));
    return isDoubted && Object.keys(cut.choice).length > 0 ? { ...cut, doubt: LOST_BREAKS } : cut;
  });
}

export function cutsOf({ rows, source }: Sheet, asked: Asked): readonly Cut[] {
  const bots = asked.column === undefined ? botCuts(rows, asked) : [];
  if (bots.length > 0) return bots;
  return source && rows.length === 1 && source.text.length <= MAX_PASTE
    ? cutsOfPaste(source.text, source.delimiter, asked)
    : cutsOfLines(rows, asked);
}
