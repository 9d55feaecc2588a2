// Tables whose outcomes are labels: a count beside each, or a tick under one of them in each row.
import { at, range, sum } from '../../math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../../sheets/limits.ts';
import { counted } from '../../text/phrases.ts';
import { HEADINGS, isCounter, isDate, namesThrows, SAMPLE } from '../clues.ts';
import { distinct, gameOf, isNumber, MAX_SIDES, normalise } from '../vocabulary.ts';
import type { Column } from './column.ts';
import type { Asked, Cut } from './cut.ts';
import type { Table } from './table.ts';

const COUNT = /^[x×]?(\d+|\d{1,3}([,. ]\d{3})+)[x×]?$/;
const TICK = /^(1|x|y|yes|true|[✓✔✅○●])$/u;
const NO_TICK = /^(0|n|no|false|-|)$/;

/** Gives `isSure` where the table can be nothing else. */
export function tallyCut(
  { body, notes }: Table,
  columns: readonly Column[],
  { sides, odds, reading }: Asked,
): (Cut & { readonly isSure: boolean }) | undefined {
  const full = columns.filter(({ length }) => length === body.length);
  const numbers = full.filter(({ values }) => values.every((value) => COUNT.test(value)));
  const headed = numbers.find(
    ({ name, values }) => HEADINGS.count.test(name) || values.every((value) => /[x×]/.test(value)),
  );
  // Counts follow their labels, or come before words, as in "48 heads".
  const counts =
    headed ??
    numbers.find(
      (column) => column === full[1] || (numbers.length === 1 && !isCounter(column.values)),
    );
  const labels = full
    .filter((column) => column !== counts && distinct(column.values) === body.length)
    .findLast((column, place) => place === 0 || column.index < (counts?.index ?? 0));
  const most = odds?.names.length ?? sides ?? MAX_SIDES;
  if (!counts || !labels || body.length < 2 || body.length > most || labels.values.some(isDate))
    return undefined;
  const isFaces = labels.values.every(isNumber);
  const isNamed = gameOf(labels.values) !== undefined || (odds !== undefined && !isFaces);
  const isOfThrows = namesThrows(counts.name);
  const isOfFaces = /^(faces?|sides?|values?|outcomes?|results?)$/.test(labels.name);
  const isComplete = body.length === most || isOfFaces || (sides === undefined && !isFaces);
  if (!headed && reading !== 'tally' && (isOfThrows || full.length > 3 || !(isNamed || isComplete)))
    return undefined;

  const amounts = counts.values.map((value) => Number(value.replaceAll(/\D/g, '')));
  if (sum(amounts) > MAX_OUTCOMES) refuseTooMany();
  const faces = labels.values.map(Number);
  const isEveryFace =
    !isFaces ||
    (Math.min(...faces) <= 1 && Math.max(...faces) - Math.min(...faces) + 1 === faces.length);
  const isTooHigh =
    sides !== undefined && amounts.filter((amount) => amount > sides).length > body.length / 2;
  return {
    cells: body.flatMap(({ number, cells }, place) =>
      range(1, amounts[place] ?? 0).map(() => ({ row: number, text: cells[labels.index] ?? '' })),
    ),
    label: 'A tally of how often each came up',
    choice: { reading: 'tally' },
    notes,
    sides: odds || isNamed || !isEveryFace ? undefined : body.length,
    isTally: true,
    isSure:
      headed !== undefined ||
      isNamed ||
      isTooHigh ||
      (isOfFaces && /^(n|#|total)$/.test(counts.name)),
  };
}

/** One-hot columns: neighbours of which each row ticks just one. */
export function tickCut(
  { header, body, notes }: Table,
  columns: readonly Column[],
): Cut | undefined {
  const boxes = columns.filter(({ values }) =>
    values.every((value) => TICK.test(value) || NO_TICK.test(value)),
  );
  if (boxes.length < 2 || body.length < (header ? 3 : 8)) return undefined;
  const ticksIn = (cells: readonly string[], group: readonly Column[]): Column[] =>
    group.filter(({ index }) => TICK.test(normalise(cells[index] ?? '')));
  // A column of wins or the like may stand on either side of them.
  const group = [boxes, boxes.slice(1), boxes.slice(0, -1)].find((some) => {
    const ticks = body.slice(0, SAMPLE).map(({ cells }) => ticksIn(cells, some).length);
    return some.length > 1 && ticks.filter((count) => count === 1).length >= 0.95 * ticks.length;
  });
  if (!group) return undefined;
  const rows = body.map(({ number, cells }) => ({
    row: number,
    text: ticksIn(cells, group)
      .map(({ heading, index }) => heading || `column ${index + 1}`)
      .join(' + '),
  }));
  const cells = rows.filter(({ text }) => text !== '');
  const skipped = rows.length - cells.length;
  return {
    cells,
    label: `The column that each row ticks, from ${at(group, 0).index + 1} on`,
    choice: {},
    notes: [
      ...notes,
      'Took the column that each row ticks for its outcome.',
      ...(skipped > 0 ? [`Skipped ${counted(skipped, 'row')} with no tick.`] : []),
    ],
    sides: group.length,
  };
}
