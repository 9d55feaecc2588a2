// The groups that another column, or a list's labels, part the throws into.
import { Refusal } from '../../language/input/refusal.ts';
import type { Phrase } from '../../language/language.ts';
import { at, groupsOf, sum } from '../../odds/math/lists.ts';
import {
  COMMON_DICE,
  isCounter,
  isKey,
  movesIn,
  NO_PLAIN_THROW,
  NOT_THROWN,
  SAMPLE,
} from '../clues.ts';
import { countsOf, distinct, isNumber, mostly, normalise, OUTCOME_WORD } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Cell, choosing, type Cut, type Tag } from './cut.ts';

/** More than this would crowd a question. */
export const MAX_GROUPS = 8;

const tagOf = ({ tags }: Cell, { index }: Tag): string => normalise(tags?.[index] ?? '');

/** A chi-square in standard errors, by Wilson and Hilferty's cube root. */
export function inErrors(chiSquare: number, freedom: number): number {
  const skew = 2 / 9 / freedom;
  return (Math.cbrt(chiSquare / freedom) - 1 + skew) / Math.sqrt(skew) || 0;
}

/** How far apart the groups' means lie, in standard errors. */
function spreadOf(groups: readonly (readonly number[])[]): number {
  const all = groups.flat();
  const mean = sum(all) / all.length;
  const variance = sum(all.map((value) => (value - mean) ** 2)) / all.length;
  const between = sum(groups.map((each) => (sum(each) - mean * each.length) ** 2 / each.length));
  return inErrors(between / variance, groups.length - 1);
}

/** Whether columns could all hold throws of one die. A short one can count up or keep apart by luck. */
export function areAlike(columns: readonly (readonly string[])[]): boolean {
  const numbers = columns.filter((values) => mostly(values, isNumber));
  const keys = columns.filter((values) => values.length >= 6 && isKey(values));
  const isApart = (values: readonly string[]): boolean =>
    !numbers.includes(values) &&
    (numbers.length > 0 || values.length >= 5 * distinct(values)) &&
    !columns.some((other) => other !== values && other.some((value) => values.includes(value)));
  if (keys.length > 0) return keys.length === columns.length;
  const dice = numbers.filter((values) => distinct(values) > 2).map((values) => values.map(Number));
  return !columns.some(isApart) && spreadOf(dice) < 4;
}

/** A list's labels are no column. */
const columnNameOf = ({ name, heading }: Tag): string | undefined =>
  heading === undefined ? undefined : heading || name;

function partOf(cut: Cut, tag: Tag, values: readonly string[], isLeftOut = false): Cut {
  const column = columnNameOf(tag);
  return {
    ...choosing(cut, { rows: `${tag.name}${isLeftOut ? '!=' : '='}${values.join('|')}` }),
    cells: () => cut.cells().filter((cell) => values.includes(tagOf(cell, tag)) !== isLeftOut),
    label: say.part(cut.label, column, values, isLeftOut),
    tags: [],
    notes: [...cut.notes, say.readPart(column, values, isLeftOut)],
  };
}

/** `rows` is "Die=d20", "Kind!=damage|healing", or the values alone. */
export function partNamed(cut: Cut, rows: string): Cut {
  const [, name, not, list = ''] = /^(?:([^=]*?)(!?)=)?(.*)$/s.exec(rows) ?? [];
  const { tags = [], choice } = cut;
  const cells = cut.cells();
  for (const spelled of [[list], list.split('|')]) {
    const values = spelled.map((value) => normalise(value.trim()));
    const [tag, other] = tags.filter(
      (each) =>
        (!name || [normalise(each.name), `${each.index + 1}`].includes(normalise(name.trim()))) &&
        values.every((value) => cells.some((cell) => tagOf(cell, each) === value)),
    );
    if (tag && !other) return { ...partOf(cut, tag, values, Boolean(not)), choice };
  }
  const names = tags.map((each) => each.name);
  throw new Refusal(say.noSuchRows(rows, names));
}

/** That throws of a die as large as `top` would all fit a smaller one. */
const chanceOfKeepingLow = (some: readonly number[], top: number): number =>
  ((COMMON_DICE.find((size) => size >= Math.max(...some)) ?? top) / top) ** some.length;

/** They were picked from several throws, or count up as a counter or a sorted copy does. */
function arePickedOrCounted(some: readonly number[], name: string): boolean {
  if (some.length > 1 && NO_PLAIN_THROW.test(name)) return true;
  // Throws rise as often as they fall, which is far cheaper to see.
  const moves = movesIn(some);
  const isOneWay = 2 * Math.abs(sum(moves)) > moves.length;
  return isOneWay && new Set(some).size > 5 && isCounter(some.map(String));
}

/** A list that a reply quotes again, or one that only names the outcomes, as R's "Levels: H T" does. */
function isEcho(some: readonly number[], others: readonly (readonly number[])[]): boolean {
  const faces = new Set(others.flat()).size;
  const isLegend = some.length === faces && new Set(some).size === faces;
  return others.some((other) =>
    isLegend
      ? other.length > 4 * faces
      : other.length * new Set(some).size ** -some.length < 1e-6 &&
        `,${other.join()},`.includes(`,${some.join()},`),
  );
}

/** Among names that all come often, one that comes once may mark an example, a setting or, at the foot, a summary. */
function oneOffsAmong(tags: readonly string[]): string[] {
  const counts = countsOf(tags);
  const areNames = !counts.has('') && !mostly(tags, (name) => /\d/.test(name));
  if (!areNames || [...counts.values()].some((count) => count > 1 && count < 5)) return [];
  const foot = tags.findLastIndex((name) => counts.get(name) !== 1);
  return tags.filter(
    (name, row) =>
      counts.get(name) === 1 &&
      (row > foot || NOT_THROWN.test(name) || /^(level|session)\b/.test(name)),
  );
}

export interface Split {
  readonly parts: readonly Cut[];
  /** Why the rows may be of several dice. It is `weak` where that matters only before an accusation. */
  readonly sign: 'strong' | 'weak' | undefined;
  readonly problem: Phrase;
  readonly tag: Tag;
}

export function splitsOf(cut: Cut): Split[] {
  const cells = cut.tags?.length ? cut.cells().slice(0, 10 * SAMPLE) : [];
  const values = cells.map(({ text }) => normalise(text));
  const names = [...new Set(values)];
  const areNumbers = mostly(values, isNumber);
  const sizes = values.map((value) => (areNumbers ? Number(value) || 1 : names.indexOf(value)));
  const top = areNumbers ? Math.max(...sizes) : 1;
  return (cut.tags ?? []).flatMap((tag) => {
    const tags = cells.map((cell) => tagOf(cell, tag));
    const groups = new Map(
      [...groupsOf([...tags.keys()], (row) => at(tags, row))]
        .toSorted(([, a], [, b]) => b.length - a.length)
        .map(([name, rows]) => [name, rows.map((row) => at(sizes, row))]),
    );
    // A colour that follows from the outcome parts no dice, and nor does an item that settles its rarity.
    const pairs = distinct(values.map((value, row) => `${value} ${tags[row]}`));
    const isDerived = 2 * pairs <= values.length && [names.length, groups.size].includes(pairs);
    if (groups.size < 2 || groups.size > cells.length / 3 || isDerived) return [];

    const those = (isOdd: (some: number[], name: string) => boolean): string[] =>
      [...groups].flatMap(([name, some]) => (isOdd(some, name) ? name : []));
    const stunted = (chance: number): string[] =>
      those((some) => chanceOfKeepingLow(some, top) < chance / groups.size);
    const column = columnNameOf(tag);
    const echoes = those(
      (some) =>
        !column &&
        isEcho(
          some,
          [...groups.values()].filter((other) => other !== some),
        ),
    );
    const lone = column === undefined ? [] : oneOffsAmong(tags);
    const noThrows = [...echoes, ...lone, ...those(arePickedOrCounted)];
    const spread = spreadOf([...groups.values()]);
    // A hit, or a total, follows from the roll.
    const areNames = !mostly(tags, (name) => OUTCOME_WORD.test(name) || isNumber(name));
    const areDice = tags.every(
      (size, row) => COMMON_DICE.includes(+size) && at(sizes, row) <= +size,
    );
    const isStrong =
      noThrows.length > 0 ||
      areDice ||
      (areNumbers && areNames && (spread > 3.1 || stunted(0.001).length > 0));
    const smaller = areDice ? those((_, size) => +size < top) : stunted(0.05);
    const odd = noThrows.length > 0 ? noThrows : smaller;
    const rest = those((_, name) => !odd.includes(name));
    const isLeftOut = odd.length < rest.length;
    const parts = [
      ...(isStrong && odd.length > 0 && rest.length > 0
        ? [partOf(cut, tag, isLeftOut ? odd : rest, isLeftOut)]
        : []),
      ...[...groups.keys()].slice(0, MAX_GROUPS).map((name) => partOf(cut, tag, [name])),
    ];
    const problem =
      echoes.length > 0
        ? say.seemsEchoed
        : lone[0]
          ? say.mayBeNoThrow(lone[0])
          : say.partedBy(column);
    return { tag, parts, problem, sign: isStrong ? 'strong' : spread > 2.35 ? 'weak' : undefined };
  });
}
