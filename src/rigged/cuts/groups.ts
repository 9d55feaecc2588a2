// The rows of one die, in a record that holds several.
import { Refusal } from '../../language/input/refusal.ts';
import { at, groupsOf, sum } from '../../odds/math/lists.ts';
import { COMMON_DICE, dieNamed, isKey, SAMPLE } from '../clues.ts';
import { distinct, isNumber, mostly, normalise, OUTCOME_WORD } from '../vocabulary.ts';
import { type Asked, type Cell, type Cut, narrowed, type Tag } from './cut.ts';
import { say } from '../words.ts';

export const MAX_GROUPS = 8;

const tagOf = ({ tags }: Cell, { index }: Tag): string => normalise(tags?.[index] ?? '');

/** How many standard errors the most unusual group's mean lies from that of the others. */
function farthestApart(groups: readonly (readonly number[])[]): number {
  const all = groups.flat();
  const mean = sum(all) / all.length;
  const variance = sum(all.map((value) => (value - mean) ** 2)) / all.length;
  const gapOf = (group: readonly number[]): number =>
    Math.abs(sum(group) - mean * group.length) /
    Math.sqrt(variance * group.length * (1 - group.length / all.length));
  return Math.max(0, ...groups.map((group) => gapOf(group) || 0));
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
  return !columns.some(isApart) && farthestApart(dice) < 4.5;
}

function partOf(cut: Cut, tag: Tag, value: string): Cut {
  const column = tag.name === 'label' ? undefined : tag.name;
  const sides = dieNamed(value);
  return {
    ...cut,
    cells: () => cut.cells().filter((cell) => tagOf(cell, tag) === value),
    label: say.part(cut.label, column, value),
    choice: {
      ...cut.choice,
      rows: `${tag.name}=${value}`,
      ...(sides && { sides, odds: undefined }),
    },
    tags: [],
    notes: [...cut.notes, say.readPart(column, value)],
  };
}

/** `rows` is "Die=d20", or the value alone. */
export function partNamed(cut: Cut, rows: string): Cut {
  const [, name, value = ''] = /^(?:([^=]*)=)?(.*)$/s.exec(rows) ?? [];
  const cells = cut.cells();
  const tags = (cut.tags ?? []).filter(
    (tag) =>
      (name === undefined ||
        [normalise(tag.name), String(tag.index + 1)].includes(normalise(name.trim()))) &&
      cells.some((cell) => tagOf(cell, tag) === normalise(value.trim())),
  );
  if (tags.length === 1)
    return { ...partOf(cut, at(tags, 0), normalise(value.trim())), choice: cut.choice };
  throw new Refusal(
    say.noSuchRows(
      rows,
      (cut.tags ?? []).map((tag) => tag.name),
    ),
  );
}

/** Where each row names its die, the rows of each are a record, and all of them together are none. */
export function byDie(cut: Cut, { sides, odds }: Asked): Cut[] {
  const cells = cut.tags?.length && !odds ? cut.cells() : [];
  const tag = cut.tags?.find((each) =>
    mostly(cells.slice(0, SAMPLE), (cell) => dieNamed(tagOf(cell, each)) !== undefined),
  );
  if (!tag) return [cut];
  const names = [...new Set(cells.map((cell) => tagOf(cell, tag)))].slice(0, MAX_GROUPS);
  if (names.length === 1) return [{ ...cut, sides: dieNamed(at(names, 0)) }];
  const wanted = narrowed(names, (name) => !sides || dieNamed(name) === sides);
  return names.map((name) => ({
    ...partOf(cut, tag, name),
    ...(dieNamed(name) && !wanted.includes(name) && { fit: 'spare' }),
  }));
}

export interface Split {
  readonly parts: readonly Cut[];
  /** Why the rows may be of several dice. It is `weak` where that matters only before an accusation. */
  readonly sign: 'strong' | 'weak' | undefined;
  readonly tag: Tag;
}

/** Each way that another column, or a list's labels, parts the rows into a few groups. */
export function splitsOf(cut: Cut): Split[] {
  const cells = cut.tags?.length ? cut.cells().slice(0, 10 * SAMPLE) : [];
  const values = cells.map(({ text }) => normalise(text));
  const names = [...new Set(values)];
  const areNumbers = mostly(values, isNumber);
  const sizes = values.map((value) => (areNumbers ? Number(value) || 1 : names.indexOf(value)));
  return (cut.tags ?? []).flatMap((tag) => {
    const tags = cells.map((cell) => tagOf(cell, tag));
    const groups = groupsOf([...tags.keys()], (row) => at(tags, row));
    // A colour that follows from the outcome parts no dice, and nor does an item that settles its rarity.
    const pairs = distinct(values.map((value, row) => `${value} ${tags[row]}`));
    const isDerived = 2 * pairs <= values.length && [names.length, groups.size].includes(pairs);
    if (groups.size < 2 || groups.size > Math.min(MAX_GROUPS, cells.length / 3) || isDerived)
      return [];
    const gap = farthestApart(
      [...groups.values()].map((rows) => rows.map((row) => at(sizes, row))),
    );
    const isDice = tags.every(
      (size, row) => COMMON_DICE.includes(Number(size)) && at(sizes, row) <= Number(size),
    );
    const isStrong =
      isDice ||
      tags.some((value) => /^(dis)?adv/.test(value)) ||
      (gap > 3.5 && !mostly(tags, (value) => OUTCOME_WORD.test(value) || isNumber(value)));
    const parts = [...groups.keys()].map((value) => partOf(cut, tag, value));
    return { tag, parts, sign: isStrong ? 'strong' : gap > 2.6 ? 'weak' : undefined };
  });
}
