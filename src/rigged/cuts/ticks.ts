// One-hot columns: neighbours of which each row ticks just one.
import { SAMPLE } from '../clues.ts';
import { normalise } from '../vocabulary.ts';
import type { Cut } from './cut.ts';
import { type Column, skipping, type Table } from './table.ts';
import { say } from '../words.ts';

const TICK = /^(1|x|y|yes|true|[✓✔✅○●])$/u;
const NO_TICK = /^(0|n|no|false|-|)$/;

/** Its cut and the columns that it accounts for, if there are any. */
export function tickCuts({ hasHeader, body, columns, notes }: Table): [Cut, ...Column[]][] {
  const boxes = columns.filter(({ values }) =>
    values.every((value) => TICK.test(value) || NO_TICK.test(value)),
  );
  const ticksIn = (cells: readonly string[], group: readonly Column[]): string[] =>
    group
      .filter(({ index }) => TICK.test(normalise(cells[index] ?? '')))
      .map(({ heading, name }) => heading || `column ${name}`);
  const sample = body.length < (hasHeader ? 3 : 8) ? [] : body.slice(0, SAMPLE);
  // A column of wins or the like may stand on either side of them.
  const group = [boxes, boxes.slice(1), boxes.slice(0, -1)].find(
    (some) =>
      some.length > 1 &&
      sample.filter(({ cells }) => ticksIn(cells, some).length === 1).length > 0.95 * sample.length,
  );
  if (!group) return [];
  const rows = body.map(({ number, cells }) => ({
    number,
    text: ticksIn(cells, group).join(' + '),
  }));
  const cut: Cut = {
    cells: () => rows.flatMap(({ number: row, text }) => (text ? { row, text } : [])),
    label: say.ticks,
    choice: { reading: 'ticks' },
    notes: [...notes, say.readTicks, ...skipping(rows.filter(({ text }) => !text))],
    sides: group.length,
  };
  return [[cut, ...group]];
}
