// How often each outcome came up: labels that are each a different face, beside one or more sets of counts.
import type { Phrase } from '../../language/language.ts';
import { MAX_OUTCOMES, TOO_MANY } from '../../language/sheets/limits.ts';
import { at, range, sum } from '../../odds/math/lists.ts';
import {
  HEADINGS,
  isCounter,
  isDate,
  isGrouping,
  isKey,
  NOT_THROWN,
  PLACEHOLDER,
  STROKES_ALONE,
} from '../clues.ts';
import { facesOf } from '../faces.ts';
import { distinct, gameOf, isNumber, MAX_SIDES, normalise } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, type Cut, narrowed } from './cut.ts';
import { areOutcomes, isLists, isNumbers } from './roles.ts';
import { marksCounted } from './sentences.ts';
import type { Column, Table } from './table.ts';

export interface Tally extends Cut {
  readonly amounts: readonly number[];
  /** Each count is just what the die would lead one to expect. */
  readonly isIdeal: boolean;
}

export const COUNT = /^[x×]?(\d{1,9}|[1-9]\d{0,2}([,. ]\d{3})+)( ?([x×回次]|times))?$/;
/** A count with its share, its total or its unit after it. */
const DRESSED = /^(\d+)(?: ?\([\d.,]+ ?%\)?| ?(?:\/|of|out of) ?\d+| ?\p{Lo}| pulls?| rolls?)$/u;

export const amountOf = (count: string): number => Number(count.replaceAll(/\D/g, ''));
export const excessIn = (amounts: readonly number[]): Phrase | undefined =>
  sum(amounts) > MAX_OUTCOMES ? TOO_MANY : undefined;
const areMarked = (counts: readonly string[]): boolean =>
  counts.every((count) => /^[x×]\d|\d ?([x×回次]|times)$/.test(count)) && !isKey(counts);

/** Counts keep close together or pass the die's top, as its throws would not. */
export function areNoThrows(counts: readonly string[], sides: number): boolean {
  const amounts = counts.map(amountOf);
  const span = Math.max(...amounts) - Math.min(...amounts) + 1;
  const chance = Math.max(1, sides - span + 1) * (span / sides) ** counts.length;
  return amounts.filter((amount) => amount > sides).length > 1 || chance < 0.05;
}

/** Undefined unless each label is a different face. One may be blank, and stands for the face left over. */
export function tallyOf(
  labels: readonly string[],
  counts: readonly string[],
  asked: Asked,
  rows: readonly { number: number }[] = [],
): Tally | undefined {
  const [given, amounts] = [labels.filter(Boolean), counts.map(amountOf)];
  const isDieNamed = (asked.odds ?? asked.sides) !== undefined;
  const die = isDieNamed ? asked : { sides: gameOf(given)?.sides ?? labels.length };
  const faces = facesOf(given, die);
  const names = labels.map((label) => label && (faces?.nameOf(label) ?? label));
  const misfits = given.filter((label) => !faces?.nameOf(label));
  // With no die named, some of its faces may have been left out.
  if (misfits.some((label) => isDieNamed || !(Number(label) <= MAX_SIDES))) return undefined;
  if (!faces || distinct(names) < Math.max(2, labels.length)) return undefined;

  const unnamed = faces.names.find((name) => !names.includes(name)) ?? '_';
  const cells = labels.map((label, row) => ({
    row: rows[row]?.number ?? 1,
    text: label || unnamed,
  }));
  const gap = counts.findIndex((count) => !COUNT.test(count));
  const flaw = counts[gap] ? say.countNotWhole : say.countBlank;
  const fault = gap < 0 ? excessIn(amounts) : flaw(at(cells, gap).row);
  const isWhole = misfits.length === 0 && labels.length >= 0.9 * faces.sides;
  const isPlain = isDieNamed && isWhole && (gap >= 0 || areNoThrows(counts, faces.sides));
  const isSure = isPlain || areOutcomes(given, asked) || areMarked(counts);
  const shareOf = (name: string): number =>
    faces.odds?.chances[faces.names.indexOf(name)] ?? 1 / faces.sides;
  const total = sum(amounts);
  return {
    amounts,
    isIdeal: names.every((name, row) => Math.abs(at(amounts, row) - total * shareOf(name)) < 0.01),
    cells: () =>
      fault ? [] : cells.flatMap((cell, row) => range(1, at(amounts, row)).map(() => cell)),
    fit: isSure ? 'sure' : isWhole && sum(amounts) > labels.length ? 'likely' : 'spare',
    label: say.tally,
    choice: { reading: 'tally' },
    notes: [],
    sides: misfits.length > 0 || gameOf(given) ? undefined : faces.sides,
    isTally: true,
    doubt: isSure && given.length === labels.length ? undefined : say.tallyOrList,
    fault,
  };
}

/** The same column in plain figures, if its counts are written as marks or with something after them. */
function inFigures(column: Column): Column {
  const figureOf = (cell: string): string =>
    DRESSED.exec(cell)?.[1] ?? (/^x+$/.test(cell) ? `${cell.length}` : marksCounted(cell)) ?? cell;
  const cells = column.cells.map(figureOf);
  const isChanged =
    cells.every((cell) => !cell || COUNT.test(cell)) && cells.join() !== column.cells.join();
  return isChanged && distinct(cells) > 1 && !isCounter(cells)
    ? { ...column, cells: cells.map((cell) => cell || '0'), values: cells.filter(Boolean) }
    : column;
}

/** A column of labels, and a tally for each column of counts. */
export function talliesIn({ body, columns: given, notes, doubt }: Table, asked: Asked): Tally[] {
  if (body.length > MAX_SIDES + 1) return [];
  // A figure may only repeat its marks, or a share its count.
  const columns = given.flatMap((column, place) => {
    const plain = place > 0 ? inFigures(column) : column;
    const isCopy =
      plain !== column && given.some(({ cells }) => cells.join() === plain.cells.join());
    return isCopy ? [] : plain;
  });
  const named = columns.filter(
    (column) =>
      distinct(column.cells) === body.length &&
      !(isLists(column) || areMarked(column.values)) &&
      !column.values.some((value) => isDate(value) || STROKES_ALONE.test(value)),
  );
  const isEveryFace = ({ values }: Column): boolean =>
    values.every((value) => /^\d+$/.test(value) && Number(value) <= values.length);
  // In "Rank, Face, Count", both of the first two hold every face.
  const labels =
    named.find((column) => !isNumbers(column)) ??
    named.slice(0, columns.length - 1).findLast(isEveryFace) ??
    named.find(({ values }) => isKey(values)) ??
    named[0];
  if (!labels) return [];
  const faces = labels.cells.map((cell) => (PLACEHOLDER.test(cell) ? '' : cell));
  const isCounts = (column: Column): boolean =>
    column !== labels &&
    2 * column.values.filter((value) => COUNT.test(value)).length >= body.length;
  // Ranks and running counts count up, differences have signs, and expected counts keep still.
  const own = narrowed(
    columns.filter(isCounts),
    (column) => !(isEveryFace(column) && isKey(column.values) && named.includes(column)),
    ({ values }) => !isKey(values),
    ({ values }) => !values.some((value) => /^[-+]\d/.test(value)),
    ({ values, heading }) => !(isGrouping(values) && NOT_THROWN.test(normalise(heading))),
  );
  return own.flatMap(({ cells, heading, title, name }) => {
    // A last row with no label may be the total.
    const isTotal = sum(cells.map(amountOf)) === 2 * amountOf(at(cells, -1)) && body.length > 2;
    const end = faces.at(-1) === '' && (isTotal || labels.length === asked.sides) ? -1 : undefined;
    const tally = tallyOf(faces.slice(0, end), cells.slice(0, end), asked, body);
    if (!tally) return [];
    const areShares =
      /%|％|percent|割合|率/i.test(heading) && Math.abs(sum(tally.amounts) - 100) < 4;
    const mayBeLog = faces.some(isNumber) && HEADINGS.oneThrow.test(normalise(heading));
    return {
      ...tally,
      ...(faces.some(isNumber) && isGrouping(cells) && tally.doubt && { fit: 'spare' }),
      label: say.tallyIn(title),
      choice: { reading: 'tally', column: name },
      notes,
      doubt: doubt ?? (areShares ? say.mayBeShares : mayBeLog ? say.tallyOrList : tally.doubt),
    };
  });
}
