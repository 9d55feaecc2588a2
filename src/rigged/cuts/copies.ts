// Rows that each stand for several throws. Their order is lost, so they make a tally.
import { at, groupsOf, sum } from '../../odds/math/lists.ts';
import { isCounter, SAMPLE } from '../clues.ts';
import { distinct, mostly, normalise } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, type Cut, ratedIn } from './cut.ts';
import type { Column, Table } from './table.ts';
import { amountOf, COUNT, type Tally, tallyOf } from './tallies.ts';

const TIMES = /(?<![a-z\d])([x×] ?[1-9]\d{0,2}|twice)(?=\)?$)/;

export const hasEachItemOnce = ({ body, columns }: Table): boolean =>
  columns.some(
    ({ cells }) => distinct(cells) === body.length && !mostly(cells, (cell) => /\d/.test(cell)),
  );

/** Adds up the copies of each outcome, over the rows that name it. */
function tallyOfCopies(
  outcomes: readonly string[],
  copies: readonly string[],
  asked: Asked,
): Tally | undefined {
  const groups = groupsOf([...outcomes.keys()], (row) => at(outcomes, row));
  const counts = [...groups.values()].map((rows) =>
    sum(rows.map((row) => amountOf(copies[row] || '1'))),
  );
  return tallyOf([...groups.keys()], counts.map(String), asked);
}

/** A row for each item, with its rarity and how many copies of it came. */
export function copiesTallies(table: Table, asked: Asked): Tally[] {
  const { body, columns } = table;
  const isRarity = ({ cells }: Column): boolean =>
    cells.every((cell) => ratedIn(asked).includes(cell));
  const rarities = body.length > SAMPLE ? undefined : columns.find(isRarity);
  if (!rarities || distinct(rarities.cells) === body.length) return [];
  const isInventory = hasEachItemOnce(table);
  return columns
    .filter(({ values }) => values.every((value) => COUNT.test(value)) && !isCounter(values))
    .flatMap(({ cells, name, title }) => {
      const tally = tallyOfCopies(rarities.cells, cells, asked);
      const choice = { reading: 'tally', column: name } as const;
      return tally
        ? { ...tally, fit: isInventory ? 'likely' : 'spare', label: say.tallyIn(title), choice }
        : [];
    });
}

/** A column's outcomes, each as often as a mark elsewhere in its row says: "Whip x3" or "twice". */
export function repeatsTallies(cut: Cut | undefined, { columns }: Table, asked: Asked): Cut[] {
  const others = columns.filter(({ name }) => name !== cut?.choice.column);
  const marked = others.find(({ values }) => values.some((value) => TIMES.test(value)));
  if (!cut || !marked) return [];
  const cells = cut.cells();
  const times = cells.map(
    ({ tags }) => TIMES.exec(normalise(tags?.[marked.index] ?? ''))?.[0] ?? '',
  );
  const tally = tallyOfCopies(
    cells.map(({ text }) => normalise(text)),
    times.map((mark) => (mark === 'twice' ? '2' : mark)),
    asked,
  );
  if (!tally) return [];
  const marks = [...new Set(times.filter(Boolean))];
  return [
    {
      ...tally,
      fit: 'likely',
      label: say.withRepeats(marks),
      choice: { reading: 'tally', column: 'repeats' },
      notes: [...cut.notes, say.readRepeats(marks)],
    },
  ];
}
