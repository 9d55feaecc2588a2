// Every way that a sheet could hold a record, with the best borne out first.
import { Refusal } from '../../language/input/refusal.ts';
import type { Row, Sheet } from '../../language/sheets/rows.ts';
import { areSortedDraws, MAX_TEXT, middleOf, SAMPLE, withoutDates } from '../clues.ts';
import { say } from '../words.ts';
import { botCuts } from './bots.ts';
import { columnCuts, isWrappedList } from './columns.ts';
import { copiesTallies, repeatsTallies } from './copies.ts';
import { type Asked, choosing, type Cut, isSettled, narrowed, rankOf, spare } from './cut.ts';
import { byDie } from './dice.ts';
import { tableIn } from './grid.ts';
import { partNamed } from './groups.ts';
import { cutsOfList } from './lists.ts';
import { placeCuts } from './places.ts';
import { spokenTally } from './spoken.ts';
import { cellsOf, columnNamed, noSuchColumn, type Table, tableOf, textOf } from './table.ts';
import { talliesIn } from './tallies.ts';
import { tokensIn } from './tokens.ts';
import { rowTallies, stackedTallies, withTotal } from './totals.ts';

const MAX_LINES = 5 * SAMPLE;

const isSure = ({ fit }: Cut): boolean => fit === 'sure';

const ranked = (cuts: readonly Cut[]): Cut[] => cuts.toSorted((a, b) => rankOf(a) - rankOf(b));

function refuseSortedDraws(rows: readonly Row[]): void {
  const lines = middleOf(rows).map((row) => withoutDates(textOf(row).slice(0, 200)));
  if (areSortedDraws(lines.map((line) => line.match(/\d+/g) ?? [])))
    throw new Refusal(say.sortedDraws);
}

function everyCut(sheet: Sheet, table: Table | undefined, asked: Asked): Cut[] {
  const { rows, source = rows.slice(0, MAX_LINES).map(textOf).join('\n') } = sheet;
  const isList = !table || isWrappedList(table);
  const across = table ? rowTallies(table, asked) : [];
  const down =
    table && (!isList || table.hasHeader) && !across.some(isSure)
      ? withTotal([...talliesIn(table, asked), ...stackedTallies(table, asked)])
      : [];
  // As a sentence, a table shows neither a rival column of marks nor a heading that says shares.
  const said = spokenTally(source, asked);
  const isTabled =
    table?.hasHeader &&
    said?.amounts.length === table.body.length &&
    (down.length > 1 || down[0]?.doubt === say.mayBeShares);
  const spoken = said && isTabled ? spare(said) : said;
  if (spoken && isSettled(spoken) && !asked.column && asked.reading !== 'words') return [spoken];
  // Beside a table's own tallies, `reading` alone must not pick this one.
  const told =
    spoken && down.length + across.length > 0 ? choosing(spoken, { column: 'in words' }) : spoken;
  const tallies = down.concat(across, told ?? []);
  if (!tallies.some(isSure)) refuseSortedDraws(table?.body ?? rows);

  const columns = table ? columnCuts(table, isList, asked) : [];
  // Spaces or commas may have parted the words of a sentence, and not columns.
  const likely = columns.filter(({ fit }) => fit === 'likely');
  const hasRecord = likely.some(({ doubt }) => !doubt);
  const isText =
    !(table?.rows === rows && table.hasHeader && hasRecord) &&
    rows.length <= MAX_LINES &&
    source.length <= MAX_TEXT;
  const lists =
    isList || (isText && !(table.hasKey && hasRecord))
      ? cutsOfList(rows, asked, isList && table?.hasHeader === true)
      : [];
  return [
    ...tallies,
    ...lists.map((cut) => (isList ? choosing(cut, table ? { column: 'all' } : {}) : spare(cut))),
    ...(table ? [...copiesTallies(table, asked), ...repeatsTallies(likely[0], table, asked)] : []),
    ...(isText ? placeCuts(tokensIn(cellsOf(rows), asked), asked) : []),
    ...columns.map((cut) => (cut.column && tallies[0] ? choosing(cut, { reading: 'words' }) : cut)),
  ];
}

/** Those that `column` picks out. */
function cutsNamed(sheet: Sheet, asked: Asked): Cut[] {
  const [table, { column }] = [tableIn(sheet, asked), asked];
  const all = everyCut(sheet, table, asked);
  if (!column) return all;
  const shown = table ?? tableOf(sheet.rows);
  const { name } = columnNamed(shown, column) ?? {};
  const names = [column, name ?? column].map((each) => each.trim().toLowerCase());
  const named = all.filter(({ choice }) => names.includes(choice.column?.toLowerCase() ?? ''));
  if (named.length > 0) return named;
  if (!table && (column === 'all' || name || all.some((cut) => cut.column))) return all;
  throw noSuchColumn(shown, column);
}

/** What `rows` picks out of those that fit best. */
function partsNamed(cuts: readonly Cut[], rows: string): Cut[] {
  const best = Math.min(...cuts.map(rankOf));
  return cuts.filter((cut) => rankOf(cut) === best).map((cut) => partNamed(cut, rows));
}

/** Those that fit as well as the first contend. The rest are only offered, should we have to ask. */
export function cutsOf(sheet: Sheet, asked: Asked): readonly Cut[] {
  const rolls = asked.column ? [] : botCuts(sheet.rows, asked);
  const isBot = rolls.some(isSettled) && asked.reading !== 'words';
  const cuts = narrowed(
    isBot ? rolls : [...rolls, ...cutsNamed(sheet, asked)],
    ({ choice: { reading = 'words' } }) => reading === asked.reading,
    ({ choice }) => asked.reading !== undefined && choice.column === asked.column,
    ({ fit }) => fit !== 'key',
  );
  const { rows } = asked;
  if (rows === 'all') return ranked(cuts);
  return ranked(byDie(rows ? partsNamed(cuts, rows) : cuts, sheet, asked));
}
