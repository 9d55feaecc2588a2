// A table whose headings are the outcomes, with a tally in each row, as a class's.
import { quote } from '../../language/text/quoting.ts';
import { sum } from '../../odds/math/lists.ts';
import { isCounter, SAMPLE, TOTAL } from '../clues.ts';
import { distinct, isNumber, mostly, normalise } from '../vocabulary.ts';
import { say } from '../words.ts';
import type { Asked, Cut } from './cut.ts';
import { knownIn } from './spoken.ts';
import { aboveFoot, filled, type Table } from './table.ts';
import { COUNT, type Tally, tallyOf, withTotal } from './tallies.ts';

export function rowTallies({ rows }: Table, asked: Asked): Cut[] {
  const wide = rows.length > SAMPLE ? [] : aboveFoot(rows).filter((row) => filled(row) > 1);
  const [top = [], ...lines] = wide.map(({ cells }) => cells);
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
  const each = lines.flatMap((line, row): Tally | [] => {
    const name = (columns[0]?.place && line[0]) || `#${row + 1}`;
    const counts = columns.map(({ place }) => line[place] || '0');
    const tally = tallyOf(faces, counts, asked);
    if (!tally || tally.fit === 'spare' || TOTAL.test(normalise(name))) return [];
    return {
      ...tally,
      label: say.tallyOf(quote(name, 24)),
      choice: { reading: 'tally', column: name },
    };
  });
  // Ticks add up to one, and running totals count up. A log's rows add up to anything.
  const sizes = each.map(({ amounts }) => String(sum(amounts)));
  if (each.length === 0 || mostly(sizes, (size) => +size < 2) || isCounter(sizes)) return [];
  return columns === known || distinct(sizes) === 1 ? withTotal(each) : [];
}
