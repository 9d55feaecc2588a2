// Dice bots' lines, which name a roll and show its faces among modifiers, totals and chatter.
import { sum } from '../../math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../../sheets/limits.ts';
import type { Row } from '../../sheets/rows.ts';
import { counted } from '../../text/phrases.ts';
import { MAX_SIDES } from '../vocabulary.ts';
import type { Asked, Cell, Cut } from './cut.ts';

const ROLL = /(?<![\p{L}\d])(\d{0,2})d(\d{1,3})(?!\d)/giu;
/** How far from a roll its faces may stand. */
const REACH = 120;
const LIST = String.raw`[[({] ?(\d{1,3}(?:[ ,+]{1,3}\d{1,3})*) ?[\])}]`;
/** "1d20 (14) + 5", and "[14] 1d20 + 5". */
const FACES_AFTER = new RegExp(LIST);
const FACES_BEFORE = new RegExp(`${LIST} ?$`);
/** "1d20: 14" and "1d20+5 = 19", where only the total is shown. */
const TOTAL_AFTER =
  /^(?: ?([+-]) ?(\d+))?(?:<=\d+)?[^\d+-]{0,20}?(?:[:=>＞→]|got|rolled) ?(?:an? )?(\d+)(?![:\d])/;

interface Roll {
  readonly row: number;
  readonly dice: number;
  readonly sides: number;
  readonly before: string;
  readonly after: string;
}

function rollsIn(rows: readonly Row[]): Roll[] {
  const lines = rows.map(({ cells }) => cells.join(', ').replaceAll(/[*~`_]/g, ''));
  const rolls: Roll[] = [];
  for (const [place, line] of lines.entries()) {
    for (const { 0: roll, 1: dice, 2: sides, index } of line.matchAll(ROLL)) {
      const rest = [line.slice(index + roll.length), ...lines.slice(place + 1, place + 4)];
      const near = rest.map((text) => text.slice(0, REACH)).join(' ');
      const end = near.search(ROLL);
      rolls.push({
        row: rows[place]?.number ?? 0,
        dice: Number(dice || 1),
        sides: Number(sides),
        before: line.slice(Math.max(0, index - REACH), index),
        after: near.slice(0, end < 0 ? REACH : end),
      });
      if (rolls.length > 1.1 * MAX_OUTCOMES) refuseTooMany();
    }
  }
  return rolls;
}

const listed = (list: string | undefined): number[] => list?.match(/\d+/g)?.map(Number) ?? [];

/** Faces before the roll, faces after it, and totals alone. A bot keeps to one style. */
const STYLES: readonly ((roll: Roll) => number[])[] = [
  ({ before }) => listed(FACES_BEFORE.exec(before)?.[1]),
  ({ after }) => listed(FACES_AFTER.exec(after)?.[1]),
  ({ after }) => {
    const [, sign = '+', bonus = '0', total] = TOTAL_AFTER.exec(after) ?? [];
    return total === undefined ? [] : [Number(total) - Number(sign + bonus)];
  },
];

/** A cut for each kind of die that was rolled. With `odds`, a roll's dice are added up. */
export function botCuts(rows: readonly Row[], { sides, odds }: Asked): Cut[] {
  const rolls = rollsIn(rows);
  if (rolls.length < Math.max(2, rows.length / 10)) return [];
  const isRead = (roll: Roll, faces: readonly number[]): boolean =>
    faces.length >= (odds ? 1 : roll.dice);
  const readings = STYLES.map((style) =>
    rolls
      .map((roll) => ({ roll, faces: style(roll) }))
      .filter(({ roll, faces }) => isRead(roll, faces)),
  );
  // Each roll may be there twice: as it was asked for, and as it was answered.
  const [before = [], after = [], totals = []] = readings;
  const read =
    [before.length >= after.length ? before : after, totals].find(
      ({ length }) => length >= 0.4 * rolls.length,
    ) ?? [];
  const kinds = new Map<string, Cell[]>();
  for (const { roll, faces } of read) {
    const kind = `${odds && roll.dice > 1 ? roll.dice : ''}d${roll.sides}`;
    const cells = kinds.get(kind) ?? [];
    for (const face of odds ? [sum(faces)] : faces)
      cells.push({ row: roll.row, text: String(face) });
    if (roll.sides > 1 && roll.sides <= MAX_SIDES) kinds.set(kind, cells);
  }
  const wanted = odds?.name.replace(/^1d/, 'd') ?? `d${sides}`;
  const absence = /^\d*d\d+$/.test(wanted)
    ? `Those lines have no rolls of ${wanted}.`
    : `From a dice bot’s lines I can add up only plain rolls, such as 2d6, and not ${wanted}.`;
  const unread = rolls.length - read.length;
  return [...kinds]
    .filter(([kind]) => kind === wanted || !kinds.has(wanted))
    .map(([kind, cells]) => ({
      cells,
      label: `The rolls of ${kind}`,
      choice: odds ? { odds: kind } : { sides: Number(kind.slice(1)) },
      notes: [
        `Read a dice bot’s rolls of ${kind}, without their modifiers.`,
        ...(unread > 0 ? [`Skipped ${counted(unread, 'roll')} with no faces shown.`] : []),
      ],
      sides: odds ? undefined : Number(kind.slice(1)),
      doubt: kind !== wanted && (odds ?? sides) ? absence : undefined,
    }));
}
