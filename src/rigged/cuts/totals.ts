// Several tallies and their total: one in each row, as a class's, or one under another.
import { quote } from '../../language/text/quoting.ts';
import { at, minBy, sum } from '../../odds/math/lists.ts';
import { isCounter, NOT_THROWN, SAMPLE, TOTAL } from '../clues.ts';
import { distinct, isNumber, mostly, normalise } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, type Cut, rankOf } from './cut.ts';
import { inErrors, MAX_GROUPS } from './groups.ts';
import { areOutcomes, isNumbers } from './roles.ts';
import { knownIn, marksCounted } from './sentences.ts';
import { aboveFoot, type Column, columnOf, filled, type Table, textOf } from './table.ts';
import {
  amountOf,
  areNoThrows,
  COUNT,
  excessIn,
  talliesIn,
  type Tally,
  tallyOf,
} from './tallies.ts';

const totalOf = (some: readonly Tally[]): number[] =>
  at(some, 0).amounts.map((_, face) => sum(some.map(({ amounts }) => amounts[face] ?? 0)));

/** Fewer than one in a thousand tallies of one die would lie so far from their total. */
function standsOut({ amounts }: Tally, total: readonly number[]): boolean {
  const scale = sum(amounts) / sum(total);
  const terms = total.map(
    (all, face) => all && ((amounts[face] ?? 0) - scale * all) ** 2 / (scale * all),
  );
  return inErrors(sum(terms), total.length - 1) > 3.2;
}

/** Many alike tallies of one size, as a class's, are one record. Others may be of several dice, and hide a loaded one. */
export function withTotal(all: readonly Tally[]): Cut[] {
  // The last may be their total, under any name.
  const above = all.slice(0, -1);
  const isFooted = above.length > 1 && totalOf(above).join() === at(all, -1).amounts.join();
  const each = isFooted ? above : [...all];
  if (each.length < 2) return each;
  const amounts = totalOf(each);
  const odd = each.length > MAX_GROUPS ? each.filter((tally) => standsOut(tally, amounts)) : each;
  const areEqual = each.length > 2 && distinct(each.map((tally) => `${sum(tally.amounts)}`)) === 1;
  const fit = areEqual ? 'sure' : minBy(each, rankOf).fit;
  const fault = each.find((tally) => tally.fault)?.fault ?? excessIn(amounts);
  const total: Cut = {
    ...at(each, 0),
    cells: () => (fault ? [] : each.flatMap((tally) => tally.cells())),
    fault,
    fit,
    label: say.totals,
    choice: { reading: 'tally', column: 'all' },
    notes: [say.readTotals(each.length)],
    doubt: areEqual && odd.length === 0 ? undefined : say.mayBeTallies,
  };
  // The rest of many would crowd a question, and are left for `column` to name.
  const parts = each.map(
    (cut) => ({ ...cut, fit: odd.includes(cut) ? fit : 'key', doubt: total.doubt }) as const,
  );
  const [seen, ideal] = [parts.filter((cut) => !cut.isIdeal), parts.filter((cut) => cut.isIdeal)];
  const isClass = seen.length > 2 && ideal.length < seen.length / 2;
  return isClass ? [total, ...seen, ...ideal] : [...seen, ...ideal, total];
}

const named = (tally: Tally, name: string): Tally => ({
  ...tally,
  label: say.tallyOf(quote(name, 24)),
  choice: { reading: 'tally', column: name },
});

/** The headings are the outcomes. */
export function rowTallies({ rows }: Table, asked: Asked): Cut[] {
  const wide = rows.length > SAMPLE ? [] : aboveFoot(rows).filter((row) => filled(row) > 1);
  const [top = [], ...lines] = wide.map(({ cells }, row) =>
    cells.map((cell, place) => (row * place > 0 && marksCounted(cell)) || cell),
  );
  const heads = top.flatMap((heading, place) => {
    const isCounts = mostly(lines, (line) => COUNT.test(line[place] ?? ''));
    if (!isCounts || TOTAL.test(normalise(heading))) return [];
    const known = knownIn(heading, asked);
    return { place, isKnown: known.length === 1, face: known[0] ?? normalise(heading) };
  });
  const known = heads.filter(({ isKnown }) => isKnown);
  const columns = known.length > 1 ? known : heads;
  const faces = columns.map(({ face }) => face);
  if (faces.some(isNumber) && (faces.length < 3 || !isCounter(faces))) return [];
  // "Heads 2" may be a second try.
  const again = heads.filter((head) => !columns.includes(head) && faces.includes(head.face));
  const each = lines.flatMap((line, row): Tally | [] => {
    const name = (columns[0]?.place && line[0]) || `#${row + 1}`;
    const counts = columns.map(({ place, face }) => {
      const more = again
        .filter((head) => head.face === face)
        .map((head) => line[head.place] || '0');
      const own = line[place] || '0';
      return more.length > 0 ? String(sum([own, ...more].map(amountOf))) : own;
    });
    const tally = tallyOf(faces, counts, asked);
    const isThrown = !TOTAL.test(normalise(name)) && !NOT_THROWN.test(normalise(line.join()));
    if (!tally || tally.fit === 'spare' || !isThrown) return [];
    return named(tally, name);
  });
  // Ticks add up to one, and running totals count up. A log's rows add up to anything.
  const sizes = each.map(({ amounts }) => String(sum(amounts)));
  if (each.length === 0 || mostly(sizes, (size) => +size < 2) || isCounter(sizes)) return [];
  const cuts = columns === known || distinct(sizes) === 1 ? withTotal(each) : [];
  return again.length > 0 ? cuts.map((cut) => ({ ...cut, doubt: say.mayBeTallies })) : cuts;
}

/** It goes through the same values over and over, in one order. */
const comesRound = ({ cells }: Column): boolean =>
  cells.includes(at(cells, 0), 2) &&
  cells.every((cell, row) =>
    cell === cells[0] ? cell !== cells[row - 1] : cells[cells.indexOf(cell) - 1] === cells[row - 1],
  );

/** A column lists the faces again for each night or die. A log's counter may start again too, so we ask. */
export function stackedTallies(table: Table, asked: Asked): Tally[] {
  const rows = table.body.length > SAMPLE ? [] : table.body.filter((row) => filled(row) > 1);
  const all = table.columns.map(({ index }) => columnOf(rows, [], index));
  const place = rows.length > 3 ? all.findIndex(comesRound) : -1;
  const [names, labels, counts] = [-1, 0, 1].map((step) => all[place + step]);
  if (!labels || !counts || !isNumbers(counts)) return [];
  const isTally = isNumbers(labels)
    ? counts.values.includes('0') || areNoThrows(counts.values, distinct(labels.values))
    : areOutcomes(labels.values, asked);
  if (!isTally) return [];
  const starts = labels.cells.flatMap((cell, row) => (cell === labels.cells[0] ? row : []));
  return starts.flatMap((start, round) => {
    const body = rows.slice(start, starts[round + 1]);
    const columns = table.columns.slice(place).map(({ index }) => columnOf(body, [], index));
    const [tally] = talliesIn({ ...table, body, columns }, asked);
    const beside = names?.cells[start] ?? '';
    const isOwn = names?.cells.indexOf(beside) === start && !isNumber(beside);
    const first = table.rows.indexOf(at(body, 0));
    const title = table.rows.slice(Math.max(0, first - 2), first).find((row) => filled(row) === 1);
    const name = (isOwn ? beside : title && textOf(title).slice(0, 40)) || `#${round + 1}`;
    return tally && tally.fit !== 'spare'
      ? { ...named(tally, name), fit: 'likely', doubt: say.tallyOrList }
      : [];
  });
}
