// Dice bots' lines. A number is taken for a face only where the line's arithmetic agrees.
import { at, groupsOf, sum } from '../../odds/math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import type { Row } from '../../language/sheets/rows.ts';
import { withoutDates } from '../clues.ts';
import type { Asked, Cut } from './cut.ts';
import { choiceOf, rollAsked } from './dice.ts';
import { say } from '../words.ts';

/** A die in a cell of its own is left to the table. */
const ROLL =
  /(?<![\p{L}\d])(?!(?<=\t)\w+[a-z ]*$)(\d?d(?:100|[1-9]\d?|%)(?![\d\t])(?:[a-z!]{1,3}[<>=]?\d{0,2}){0,3})/imu;
const POOL = /^(\d?)d(\d+|%)(?:([kd])([hl]?)(\d*)|adv|dis)?$/;
/** Markdown, Roll20's marks for criticals and names for modifiers, times, mentions and targets. */
const NOISE =
  /[*~`_]|(?<=\d)(?:c[sf][<>=]?\d+)+|(?<=\d)\[\p{L}[\p{L} ]{0,20}\]|(?<=[+-] ?\d{1,2}) \(?\p{L}[\p{L} ]{0,20}\)?(?= ?\+)|\b\d{1,2} ?[a-z]{1,7} ago\b|<[@#:][^>]{1,60}>|(?:<=|>=|\b(?:vs|dc|ac)\b[ .:]*){1,2} ?\d+|(?<==\d{1,3})\/\d+/giu;
const FACES = /[[({]\s?(\d{1,3}(?:[\s,+]{1,3}\d{1,3})*)\s?[\])}]/;
const MODIFIER = /(?<![=:] ?)([+-]) ?[[(]?(\d+)/g;
const MODIFIERS = /^(?:[\s)\]]*[+-] ?[[(]?\d+)*/;
/** What stands before the roll in "22 (1d20+6)" or "18 on the d20". */
const NUMBER_FIRST = /\d[ \])]*([ (]| on \w+ )$/;
/** How far from a roll its numbers may stand. */
const REACH = 150;

interface Throw {
  /** One die, or a roll of which only the total is known, such as `2d20kh1`. */
  readonly kind: string;
  readonly values: readonly number[];
  /** The total of faces that are also counted one by one. */
  readonly isSum?: boolean;
}

const numbersIn = (text: string): number[] =>
  text.match(/(?:(?<=[=:] ?)-|(?<![\p{L}\d#]))\d+/gu)?.map(Number) ?? [];
const bonusIn = (text: string): number =>
  sum([...text.matchAll(MODIFIER)].map(([, sign, size]) => Number(`${sign}${size}`)));

/** Once a roll's own line has shown a number, a sentence below it is someone's talk. */
function beforeTalk(tail: string): string {
  const [own = '', ...below] = tail.split('\n');
  const talk = below.findIndex((line) => (line.match(/\p{L}+/gu)?.length ?? 0) > 2);
  const isShown = /\d/.test(own.replace(MODIFIERS, ''));
  return talk >= 0 && isShown ? [own, ...below.slice(0, talk)].join('\n') : tail;
}

/** How many dice are thrown, and which count. Undefined if they are rerolled, exploded or the like. */
function poolOf(roll: string, line: string) {
  const edge = /(?<![a-z])(dis|adv)(adv)?(antage)?\b/i.exec(line)?.[1]?.toLowerCase();
  const [isPool, written, faces, verb = edge && 'k', end, amount] = POOL.exec(roll) ?? [];
  const [dice, sides] = [Math.max(Number(written), edge ? 2 : 1), Number(faces) || 100];
  const kept = verb === 'k' ? Number(amount || 1) : dice - Number(amount || (verb ? 1 : 0));
  const isLow = edge === 'dis' || end === (verb === 'k' ? 'l' : 'h');
  const rule = kept < dice ? `k${isLow ? 'l' : 'h'}${kept}` : '';
  const totalOf = (shown: readonly number[]): number =>
    sum(shown.toSorted((a, b) => (isLow ? a - b : b - a)).slice(0, kept));
  const name = `${dice > 1 ? dice : ''}d${sides}${rule}`;
  return isPool && kept > 0 && sides > 1 ? { dice, sides, name, totalOf } : undefined;
}

/** Empty for a request with no numbers, and undefined for a line that does not add up. */
function throwsOf(
  before: string,
  roll: string,
  after: string,
  rollEnds: boolean,
): Throw[] | undefined {
  const bracket = new RegExp(`^\\s?${FACES.source}`).exec(after)?.[0] ?? '';
  const written = MODIFIERS.exec(after.slice(bracket.length))?.[0] ?? '';
  const working = rollEnds ? before : after.slice(bracket.length + written.length);
  const inBrackets = numbersIn(bracket || (FACES.exec(working)?.[0] ?? ''));
  if (numbersIn(bracket + working).length === 0) return [];
  const pool = poolOf(roll.toLowerCase(), before + roll + after);
  // A third bracket holds the face of some other throw.
  if (!pool || working.split(FACES).length > 5) return undefined;

  const { dice, sides, name, totalOf } = pool;
  const asTotal = (total: number): Throw[] => [{ kind: name, values: [total] }];
  const asFaces = (values: readonly number[]): Throw[] => [
    { kind: `d${sides}`, values },
    ...(dice > 1 ? [{ kind: name, values: [totalOf(values)], isSum: true }] : []),
  ];
  // The total of several terms says nothing of one of them.
  const isTerm = [before, after].some((text) => /(?<![-\n])[+-] ?$/.test(text));
  const bonus = bonusIn(written || (dice > 1 ? '' : working));
  if (bracket || (rollEnds && /[\])] ?$/.test(before) && inBrackets.length > 0)) {
    const total = isTerm || rollEnds ? undefined : /(?:=|total:?) ?(-?\d+)/i.exec(working)?.[1];
    if (total !== undefined && Number(total) !== totalOf(inBrackets) + bonus) return undefined;
    return inBrackets.length === dice ? asFaces(inBrackets) : asTotal(totalOf(inBrackets));
  }
  // A modifier that is repeated in the working is neither a face nor the total.
  const shown = numbersIn(dice === 1 ? working.replaceAll(MODIFIER, '') : working);
  if (isTerm || (shown.length > dice + 3 && inBrackets.length !== dice)) return undefined;
  const addsUp = (faces: number[], place: number): boolean =>
    faces.length === dice &&
    faces.every((face) => face >= 1 && face <= sides) &&
    shown.toSpliced(place, dice).includes(totalOf(faces) + bonus);
  const faces =
    [inBrackets, shown].find(({ length }) => dice > 1 && length === dice) ??
    shown.map((_, place) => shown.slice(place, place + dice)).find(addsUp);
  if (faces) return asFaces(faces);
  // Where the working repeats the modifier, its one other number is the face.
  const isWorked = !rollEnds && written !== '' && bonusIn(working) === bonus;
  if (isWorked && dice === 1 && shown.length === 1) return asFaces(shown);
  // "1d20+5 (17)" could show the face or the total.
  const isTotal = shown.length === 1 && (bonus === 0 || inBrackets.length === 0);
  return isTotal ? asTotal(at(shown, 0) - bonusIn(written)) : undefined;
}

/** A cut for each kind of roll, or none if these are not a bot's lines. */
export function botCuts(rows: readonly Row[], asked: Asked): Cut[] {
  const lines = rows.map(({ cells }) => cells.join('\t'));
  const text = withoutDates(lines.join('\n')).replaceAll(NOISE, '');
  const pieces = text.split(ROLL, 4 * MAX_OUTCOMES + 2);
  if (pieces.length > 4 * MAX_OUTCOMES + 1) refuseTooMany();
  // Where every roll's numbers come first, none is left after the last.
  const rollEnds =
    NUMBER_FIRST.test(at(pieces, 0).slice(-REACH)) &&
    !/\d/.test(at(pieces, -1).split('\n', 1).join().replace(MODIFIERS, ''));
  const read = pieces.flatMap((roll, place) => {
    if (place % 2 === 0) return [];
    const [before, after] = [at(pieces, place - 1), at(pieces, place + 1)];
    // The start of the next roll's line is that roll's.
    const end = place + 2 < pieces.length && after.includes('\n') ? after.lastIndexOf('\n') : REACH;
    const isOwnLine = before.includes('\n') || place === 1 || rollEnds;
    const lead = before.slice(isOwnLine ? before.lastIndexOf('\n') + 1 : -3).slice(-REACH);
    const tail = beforeTalk(after.slice(0, Math.min(end, REACH)));
    const throws = throwsOf(lead, roll, tail, rollEnds);
    const isReply = throws?.length === 0 && isOwnLine && NUMBER_FIRST.test(lead);
    if (isReply) return [throwsOf(lead, roll, tail, true)];
    // The reply to a request repeats its modifier. Without one, "d6 - 4" may be a throw.
    const dashed = /^ ?- ?(\d+)/.exec(tail)?.[1];
    const isAnswered = !dashed || new RegExp(`- ?${dashed}`).test(pieces[place + 3] ?? '');
    return [throws?.length === 0 && !isAnswered ? undefined : throws];
  });
  const unread = read.filter((throws) => throws === undefined).length;
  if (read.filter((throws) => throws?.length).length < Math.max(2, unread / 3, rows.length / 12))
    return [];

  const all = read.flatMap((throws = [], place) =>
    throws.map((each) => ({ ...each, row: place + 1 })),
  );
  const kinds = groupsOf(all, ({ kind }) => kind);
  const wanted = rollAsked(asked);
  const absence = wanted && !kinds.has(wanted) ? say.noRollsOf(wanted) : undefined;
  const skips = unread > 0 ? [say.skippedRolls(unread)] : [];
  return [...kinds].map(([kind, throws]) => ({
    cells: () =>
      throws.flatMap(({ row, values }) => values.map((value) => ({ row, text: String(value) }))),
    label: say.rollsOf(kind),
    choice: { reading: 'rolls', ...choiceOf(kind) },
    notes: [say.readBot(kind), ...skips],
    unit: 'roll',
    fit: (kinds.has(wanted) ? kind === wanted : throws.some(({ isSum }) => !isSum))
      ? 'sure'
      : 'spare',
    doubt: absence ?? skips[0],
  }));
}
