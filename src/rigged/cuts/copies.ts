// Rows that each stand for several throws. Their order is lost, so they make a tally.
import { at, groupsOf, sum } from '../../odds/math/lists.ts';
import { isCounter, SAMPLE } from '../clues.ts';
import { distinct, mostly } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, ratedIn } from './cut.ts';
import type { Column, Table } from './table.ts';
import { amountOf, COUNT, type Tally, tallyOf } from './tallies.ts';

/** A row for each item, with its rarity and how many copies of it came. */
export function copiesTallies({ body, columns }: Table, asked: Asked): Tally[] {
  const isRarity = ({ cells }: Column): boolean =>
    cells.every((cell) => ratedIn(asked).includes(cell));
  const rarities = body.length > SAMPLE ? undefined : columns.find(isRarity);
  if (!rarities || distinct(rarities.cells) === body.length) return [];
  const isInventory = columns.some(
    ({ cells }) => distinct(cells) === body.length && !mostly(cells, (cell) => /\d/.test(cell)),
  );
  const groups = groupsOf([...body.keys()], (row) => at(rarities.cells, row));
  return columns
    .filter(({ values }) => values.every((value) => COUNT.test(value)) && !isCounter(values))
    .flatMap(({ cells, name, title }) => {
      const counts = [...groups.values()].map((rows) =>
        sum(rows.map((row) => amountOf(cells[row] || '1'))),
      );
      const tally = tallyOf([...groups.keys()], counts.map(String), asked);
      const choice = { reading: 'tally', column: name } as const;
      return tally
        ? { ...tally, fit: isInventory ? 'likely' : 'spare', label: say.tallyIn(title), choice }
        : [];
    });
}
