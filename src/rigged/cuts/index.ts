// Every way that a sheet could hold a record. Those that the data account for otherwise are spare.
import { Refusal } from '../../language/input/refusal.ts';
import type { Row, Sheet } from '../../language/sheets/rows.ts';
import { areSortedDraws, isHeadingWord, isKey, middleOf, SAMPLE, withoutDates } from '../clues.ts';
import { normalise, OUTCOME_WORD } from '../vocabulary.ts';
import { isWrappedList } from './across.ts';
import { botCuts } from './bots.ts';
import { columnCuts, columnNamed } from './columns.ts';
import { type Asked, choosing, type Cut, narrowed, orAsFile, spare } from './cut.ts';
import { type Grid, gridOf } from './grid.ts';
import { byDie, partNamed } from './groups.ts';
import { listCuts } from './lists.ts';
import { bareTally, spokenTally } from './spoken.ts';
import { aboveFoot, setAside, tableOf, textOf } from './table.ts';
import { totalOf } from './totals.ts';
import { say } from '../words.ts';

/** In a wider list, nobody means one place of every line. */
const MAX_NARROW = 6;

/** What adds up accounts for every number there. Short of that, it still makes the other cuts spare. */
function overruling(
  first: readonly Cut[],
  asked: Asked,
  others: () => readonly Cut[],
): readonly Cut[] {
  if (first.length === 0) return others();
  const isSettled =
    first.some(({ addsUp, doubt }) => addsUp || !doubt) && asked.reading !== 'words';
  return isSettled ? first : [...first, ...others().map(spare)];
}

function cutsOfList(rows: readonly Row[], asked: Asked): Cut[] {
  const lines = aboveFoot(rows).map((row) => ({ row: row.number, text: textOf(row) }));
  const top = lines.slice(0, 20).map(({ text }) => normalise(text));
  const isHeading = (text: string): boolean =>
    (text === normalise(asked.column ?? '') || (/^\D{1,40}$/.test(text) && isHeadingWord(text))) &&
    top.indexOf(text) === top.lastIndexOf(text) &&
    !OUTCOME_WORD.test(text);
  const column = lines[top.slice(0, Math.min(3, rows.length - 1)).findLastIndex(isHeading)]?.text;
  const foot = setAside(rows.slice(lines.length).map(textOf));
  return listCuts(
    lines.filter(({ text }) => text !== column),
    asked,
  ).map((cut) => ({ ...cut, column, notes: [...cut.notes, ...foot] }));
}

function cutsOfGrid(grid: Grid, rows: readonly Row[], asked: Asked): Cut[] {
  const columns = columnCuts(grid, asked).map((cut) => ({
    ...cut,
    ...(grid.isTurned && { unit: 'column' as const }),
    ...(grid.isGuessed && { doubt: orAsFile(say.lostBreaks, asked) }),
  }));
  if (isWrappedList(grid)) {
    const list = cutsOfList(rows, asked).map((cut) => choosing(cut, { column: 'all' }));
    const single = (asked.column ?? grid.columns.length <= MAX_NARROW) ? columns : [];
    return [...list, ...single.filter(({ choice }) => choice.column !== 'all').map(spare)];
  }
  // Spaces may have parted the words of names, or a list from its label, and not columns.
  const mayBeList =
    grid.rows !== rows &&
    rows.length <= SAMPLE &&
    !grid.columns.some(({ values }) => isKey(values));
  const lists = mayBeList ? cutsOfList(rows, asked) : [];
  return [...columns, ...lists.filter(({ choice }) => choice.reading !== 'words').map(spare)];
}

/** The cuts of a sheet as a table, if it is one or can be made one, or else as a list. */
function layoutsOf(sheet: Sheet, asked: Asked): readonly Cut[] {
  const grid = gridOf(sheet, asked);
  const total = grid && !asked.column ? totalOf(grid.rows, asked) : undefined;
  return overruling(total ? [total] : [], asked, () => {
    const numbersIn = (row: Row): string[] =>
      withoutDates(textOf(row).slice(0, 200)).match(/\d+/g) ?? [];
    if (areSortedDraws(middleOf((grid ?? sheet).rows).map(numbersIn)))
      throw new Refusal(say.sortedDraws);
    const cuts = grid ? cutsOfGrid(grid, sheet.rows, asked) : cutsOfList(sheet.rows, asked);
    if (!asked.column || (!grid && cuts[0]?.column)) return cuts;
    const name = columnNamed(grid ?? tableOf(sheet.rows), asked.column);
    return cuts.filter(({ choice }) => !grid || choice.column === name);
  });
}

/** A tally in words or a bot's lines, and else whatever the layout holds. */
function everyCut(sheet: Sheet, asked: Asked): readonly Cut[] {
  if (asked.column) return layoutsOf(sheet, asked);
  const { rows, source = rows.slice(0, SAMPLE).map(textOf).join('\n') } = sheet;
  const spoken = spokenTally(source, asked);
  const mayBeLog = spoken?.doubt === say.tallyOrList && asked.reading !== 'tally';
  const told = spoken && !mayBeLog ? [{ ...spoken, isSpare: false }] : botCuts(rows, asked);
  const cuts = overruling(told, asked, () => layoutsOf(sheet, asked));
  if (told.length > 0 || cuts.some(({ isTally }) => isTally))
    return mayBeLog ? [...cuts, spare(spoken)] : cuts;
  return cuts.concat(spoken ?? bareTally(source, asked) ?? []);
}

/** The cuts that `asked` allows. At least one of them is not spare. */
export function cutsOf(sheet: Sheet, asked: Asked): readonly Cut[] {
  const all = everyCut(sheet, asked);
  const allowed = narrowed(all, ({ choice: { reading = 'words' } }) => reading === asked.reading);
  const cuts = allowed.every(({ isSpare }) => isSpare)
    ? allowed.map((cut, place) => ({ ...cut, isSpare: place > 0 }))
    : allowed;
  const part = asked.rows;
  return part
    ? cuts.filter(({ isSpare }) => !isSpare).map((cut) => partNamed(cut, part))
    : cuts.flatMap((cut) => byDie(cut, asked));
}
