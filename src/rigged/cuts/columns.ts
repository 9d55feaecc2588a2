// A table's cuts: down each column, and those that take several.
import { at } from '../../odds/math/lists.ts';
import { Refusal } from '../../language/input/refusal.ts';
import { quote } from '../../language/text/quoting.ts';
import { HEADINGS } from '../clues.ts';
import { distinct, normalise } from '../vocabulary.ts';
import { areOneHandful, cutsAcross, handfulIn } from './across.ts';
import { type Asked, choosing, type Cut } from './cut.ts';
import { MAX_GROUPS } from './groups.ts';
import { listCuts } from './lists.ts';
import { isLists, ROLES, type Roles, rolesOf } from './roles.ts';
import { cellsIn, type Column, skipping, type Table } from './table.ts';
import { tallyCuts } from './tallies.ts';
import { tickCuts } from './ticks.ts';
import { say } from '../words.ts';

/** By heading, by number from 1, or by spreadsheet letter. */
export function columnNamed({ columns }: Table, asked: string): string {
  if (asked === 'all') return asked;
  const isAsked = (name: string): boolean => normalise(name) === normalise(asked);
  const column =
    columns.find(({ heading }) => isAsked(heading)) ??
    columns.find(
      ({ index }) => isAsked(`${index + 1}`) || isAsked(String.fromCodePoint(97 + index)),
    );
  if (column) return column.name;
  const shown = ({ index, heading, values }: Column): string =>
    `${index + 1} ${quote(heading || values.slice(0, 3).join(' '), 24)}`;
  throw new Refusal(say.noSuchColumn(asked, columns.map(shown)));
}

/** The columns of the likeliest role contend, and the rest are spare. A heading only orders them. */
function cutsDown(table: Table, roles: Roles, isTaken: boolean, asked: Asked): Cut[] {
  const { body, columns, notes } = table;
  const best = ROLES.find((role) => [...roles.values()].includes(role));
  const rankOf = (column: Column): number =>
    2 * ROLES.indexOf(roles.get(column) ?? 'key') -
    Number(HEADINGS.result.test(normalise(column.heading)));
  const tags = columns.filter(({ values }) => asked.rows ?? distinct(values) <= MAX_GROUPS);
  const isUnlikely = (best === 'label' || best === 'key') && body.length >= 8;
  return columns
    .filter((column) => roles.get(column) !== 'key' || best === 'key' || asked.column)
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((column) => ({
      cells: () =>
        isLists(column)
          ? at(listCuts(cellsIn(table, [column]), asked), 0).cells()
          : cellsIn(table, [column]),
      label: say.column(column.title),
      choice: { column: column.name },
      column: column.heading || String(column.index + 1),
      tags: tags.filter((other) => other !== column),
      notes: [...notes, ...skipping(body.filter(({ cells }) => !cells[column.index]))],
      isSpare: roles.get(column) !== best || (isTaken && best !== 'record' && best !== 'names'),
      doubt: isUnlikely ? say.noLikelyColumn : undefined,
    }));
}

export function columnCuts(table: Table, asked: Asked): Cut[] {
  const roles = rolesOf(table.columns, asked);
  const ticks = tickCuts(table);
  const spread = ticks.length > 0 ? ticks : tallyCuts(table, asked);
  // Ticks and tallies account for the columns that they use.
  const used = spread.flatMap(([cut, ...some]) => (cut.isSpare ? [] : some));
  for (const column of used) if (roles.get(column) !== 'key') roles.set(column, 'label');
  // A column of a sorted handful is no die, and its lowest would only look loaded.
  const handful = handfulIn(table, roles);
  const unparted = !asked.column && areOneHandful(handful) ? handful.map(({ name }) => name) : [];
  const down = cutsDown(table, roles, used.length > 0, asked)
    .filter(({ choice }) => !unparted.includes(choice.column ?? ''))
    .map((cut) => (spread.length > 0 ? choosing(cut, { reading: 'words' }) : cut));
  const others = [...spread.map(([cut]) => cut), ...cutsAcross(table, roles, handful, asked)];
  return [...others, ...down];
}
