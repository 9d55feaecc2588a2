// How often each outcome came up, from a column of labels and one of counts.
import { at, range, sum } from '../../odds/math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import { chanceOfSoFew, HEADINGS, isDate, isGrouping, isKey, PLACEHOLDER } from '../clues.ts';
import { facesOf } from '../faces.ts';
import { distinct, gameOf, MAX_SIDES, normalise } from '../vocabulary.ts';
import type { Asked, Cut } from './cut.ts';
import { areOutcomes, isLists, isNumbers } from './roles.ts';
import type { Column, Table } from './table.ts';
import { say } from '../words.ts';

export const COUNT = /^[x×]?(\d+|\d{1,3}([,. ]\d{3})+)( ?([x×回次]|times))?$/;
const MARKED = /^[x×]\d|\d ?([x×回次]|times)$/;

const areMarked = (values: readonly string[]): boolean =>
  values.every((value) => MARKED.test(value)) && !isKey(values);

export const amountOf = (count: string): number => Number(count.replaceAll(/\D/g, ''));

/** Counts keep close together or pass the die's top, as its throws would not. */
export function areNoThrows(
  counts: readonly string[],
  { odds, sides = odds?.names.length }: Asked,
): boolean {
  if (sides === undefined) return false;
  const tooHigh = counts.filter((count) => amountOf(count) > sides);
  return tooHigh.length > 1 || chanceOfSoFew(counts, sides) < 0.05;
}

/** Undefined unless each label is a different face. One may be blank, and stands for the face left over. */
export function tallyOf(
  labels: readonly string[],
  counts: readonly string[],
  asked: Asked,
  rows: readonly { number: number }[] = [],
): (Cut & { isWhole: boolean }) | undefined {
  const given = labels.filter(Boolean);
  const die = { sides: gameOf(given)?.sides ?? labels.length };
  const faces = facesOf(given, asked.odds || asked.sides ? asked : die);
  const names = labels.map((label) => label && (faces?.nameOf(label) ?? label));
  const misfits = given.filter((label) => !faces?.nameOf(label));
  // With no die named, some of its faces may have been left out.
  const isOpen =
    !asked.odds && !asked.sides && misfits.every((label) => Number(label) <= MAX_SIDES);
  if (!faces || distinct(names) < labels.length || (misfits.length > 0 && !isOpen))
    return undefined;
  const unnamed = faces.names.find((name) => !names.includes(name)) ?? '_';
  const cells = labels.map((label, row) => ({
    row: rows[row]?.number ?? 1,
    text: label || unnamed,
  }));
  const gap = counts.findIndex((count) => !COUNT.test(count));
  const fault = counts[gap] ? say.countNotWhole : say.countBlank;
  return {
    cells: () =>
      sum(counts.map(amountOf)) > MAX_OUTCOMES
        ? refuseTooMany()
        : cells.flatMap((cell, row) => range(1, amountOf(at(counts, row))).map(() => cell)),
    label: say.tally,
    choice: { reading: 'tally' },
    notes: [],
    sides: misfits.length > 0 || gameOf(given) ? undefined : faces.sides,
    isTally: true,
    isWhole: misfits.length === 0 && labels.length >= 0.9 * faces.sides,
    fault: gap < 0 ? undefined : fault(at(cells, gap).row),
  };
}

/** For each column of counts beside one of labels, its cut and the columns that it accounts for. */
export function tallyCuts({ body, columns, notes }: Table, asked: Asked): [Cut, ...Column[]][] {
  if (body.length > MAX_SIDES + 1) return [];
  const named = columns.filter(
    (column) =>
      distinct(column.cells) === body.length &&
      !isLists(column) &&
      !column.values.some(isDate) &&
      !areMarked(column.values),
  );
  const labels =
    named.find((column) => !isNumbers(column)) ??
    named.find(({ values }) => isKey(values)) ??
    named[0];
  if (!labels) return [];
  const faces = labels.cells.map((cell) => (PLACEHOLDER.test(cell) ? '' : cell));
  const isCounts = (column: Column): boolean =>
    column !== labels &&
    2 * column.values.filter((value) => COUNT.test(value)).length >= body.length;
  return columns.filter(isCounts).flatMap((counts, _, { length }) => {
    const { cells, values, heading } = counts;
    const above = tallyOf(faces.slice(0, -1), cells.slice(0, -1), asked, body);
    const isTotal = sum(cells.map(amountOf)) === 2 * amountOf(at(cells, -1)) && body.length > 2;
    const isTotalled =
      above?.isWhole && !at(faces, -1) && (isTotal || labels.length === asked.sides);
    const tally = isTotalled ? above : tallyOf(faces, cells, asked, body);
    if (!tally) return [];
    const isSure = areOutcomes(labels.values, asked) || areMarked(values);
    const isDerived = (isNumbers(labels) && isGrouping(values)) || (length > 1 && isKey(values));
    const isPlain =
      (asked.sides ?? asked.odds) && tally.isWhole && !HEADINGS.oneThrow.test(normalise(heading));
    const cut: Cut = {
      ...tally,
      label: say.tallyIn(counts.title),
      choice: { reading: 'tally', column: counts.name },
      notes,
      isSpare: isDerived || !(tally.isWhole || isSure || HEADINGS.count.test(normalise(heading))),
      doubt:
        (isSure || isPlain) && (isTotalled || faces.every(Boolean)) ? undefined : say.tallyOrList,
    };
    return [
      isSure || tally.fault || areNoThrows(values, asked) ? [cut, labels, counts] : [cut, labels],
    ];
  });
}
