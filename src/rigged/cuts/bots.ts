// Dice bots' lines. A number is taken for a face only where the line's arithmetic agrees.
import type { Phrase } from '../../language/language.ts';
import { at, groupsOf, sum } from '../../odds/math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import type { Row } from '../../language/sheets/rows.ts';
import { withoutDates } from '../clues.ts';
import { type Asked, choosing, type Cut } from './cut.ts';
import { choiceOf, rollAsked } from './dice.ts';
import { say } from '../words.ts';

/** A die in a cell of its own is left to the table. */
const ROLL =
  /(?<![\p{L}\d])(?!(?<=\t)\w+[a-z ]*$)(\d?d(?:100|[1-9]\d?|%)(?![\d\t])(?:[a-z!]{1,3}[<>=]?\d{0,2}){0,3})/imu;
const POOL = /^(\d?)d(\d+|%)(?:([kd])([hl]?)(\d*)|adv|dis)?$/;
/** Markdown, Roll20's marks for criticals and names for modifiers, times, mentions and targets. */
const NOISE =
  /(?<![\d\])])\*|\*(?!\d)|[~`_]|(?<=\d)(?:c[sf][<>=]?\d+)+|(?<=\d)\[\p{L}[\p{L} ]{0,20}\]|(?<=[+-] ?\d{1,2}) \(?\p{L}[\p{L} ]{0,20}\)?(?= ?\+)|\b\d{1,2} ?[a-z]{1,7} ago\b|<[@#:][^>]{1,60}>|(?:<=|>=|\b(?:vs|dc|ac)\b[ .:]*){1,2} ?\d+|(?<==\d{1,3})\/\d+/giu;
const BETTER = /(?<![a-z])adv(antage)?\b|[优優][势勢]|有利|アドバンテージ/i;
const WORSE = /(?<![a-z])dis(adv(antage)?)?\b|劣[势勢]|不利|ディスアドバンテージ/i;
/** A throw that is told, and names no die. */
const TOLD = /\brolled (an? )?(nat(ural)? ?)?\d/gi;
/** A speaker's name, or a word that only people use. */
const TALK = /^[^\d]*[:：]|\b(i|me|my|you|we|this|that|another|needs?)\b/i;
/** What a quotation or a reply puts before the line that it repeats. */
const QUOTING = /^(>|@\S+) /;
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
  /** It is one number among words, as in "you need a 15 on the d20". */
  readonly isLoose?: boolean;
}

const numbersIn = (text: string): number[] =>
  text.match(/(?:(?<=[=:] ?)-|(?<![\p{L}\d#]))\d+/gu)?.map(Number) ?? [];
const bonusIn = (text: string): number =>
  sum([...text.matchAll(MODIFIER)].map(([, sign, size]) => Number(`${sign}${size}`)));

/** How many dice are thrown, and which count. Undefined if they are rerolled, exploded or the like. */
function poolOf(roll: string, line: string) {
  const edge = WORSE.test(line) ? 'dis' : BETTER.test(line) ? 'adv' : undefined;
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
  const pool = poolOf(roll.toLowerCase(), before + roll + at(after.split('\n'), 0));
  // A third bracket holds the face of some other throw.
  if (!pool || working.split(FACES).length > 5) return undefined;

  const { dice, sides, name, totalOf } = pool;
  const asTotal = (total: number): Throw[] | undefined =>
    total >= 1 && total <= dice * sides ? [{ kind: name, values: [total] }] : undefined;
  const asFaces = (values: readonly number[]): Throw[] => [
    { kind: `d${sides}`, values },
    ...(dice > 1 ? [{ kind: name, values: [totalOf(values)], isSum: true }] : []),
  ];
  // The total of several terms says nothing of one of them.
  const isTerm =
    [before, after].some((text) => /(?<![-\n])[+-] ?$/.test(text)) || /^ ?\+ ?\p{L}/u.test(after);
  const bonus = bonusIn(written || (dice > 1 ? '' : working));
  if (bracket || (rollEnds && /[\])] ?$/.test(before) && inBrackets.length > 0)) {
    const total = isTerm || rollEnds ? undefined : /(?:=|total:?) ?(-?\d+)/i.exec(working)?.[1];
    if (total !== undefined && Number(total) !== totalOf(inBrackets) + bonus) return undefined;
    return inBrackets.length === dice ? asFaces(inBrackets) : asTotal(totalOf(inBrackets));
  }
  // A modifier that is repeated in the working is neither a face nor the total.
  const isOne = dice === 1 || /k[hl]1$/.test(name);
  const steps = (isOne ? working.replaceAll(MODIFIER, '') : working)
    .split(/(?=[=>＞→\n])/)
    .map(numbersIn);
  const shown = steps.flat();
  const stepOf = steps.flatMap((some, step) => some.map(() => step));
  if (isTerm || (shown.length > dice + 3 && inBrackets.length !== dice)) return undefined;
  const addsUp = (faces: number[], place: number): boolean =>
    stepOf[place] === stepOf[place + dice - 1] &&
    faces.every((face) => face >= 1 && face <= sides) &&
    shown.toSpliced(place, dice).includes(totalOf(faces) + bonus);
  const faces =
    [inBrackets, ...steps.filter(({ length }) => length === shown.length)].find(
      ({ length }) => dice > 1 && length === dice,
    ) ?? shown.map((_, place) => shown.slice(place, place + dice)).find(addsUp);
  if (faces) return asFaces(faces);
  // Some bots show only the die that was kept, or the dice added up.
  const [first = 0, ...rest] = shown;
  if (dice > 1 && rest.includes(first + bonus)) return asTotal(first);
  // Where the working repeats the modifier, its one other number is the face.
  const isWorked = !rollEnds && written !== '' && bonusIn(working) === bonus;
  if (isWorked && dice === 1 && shown.length === 1) return asFaces(shown);
  // "1d20+5 (17)" could show the face or the total.
  const isTotal = shown.length === 1 && (bonus === 0 || inBrackets.length === 0);
  return isTotal ? asTotal(at(shown, 0) - bonusIn(written)) : undefined;
}

/** The lines, less any that only quote an earlier one. */
function withoutEchoes(lines: readonly string[]): string[] {
  const plain = new Set(lines);
  return lines.filter((line) => !QUOTING.test(line) || !plain.has(line.replace(QUOTING, '')));
}

/** What each roll in a text shows, with an undefined for each throw that cannot be told. */
function throwsIn(text: string): (Throw[] | undefined)[] {
  const pieces = text.split(ROLL, 4 * MAX_OUTCOMES + 2);
  if (pieces.length > 4 * MAX_OUTCOMES + 1) refuseTooMany();
  // Where every roll's numbers come first, none is left after the last.
  const rollEnds =
    NUMBER_FIRST.test(at(pieces, 0).slice(-REACH)) &&
    !/\d/.test(at(pieces, -1).split('\n', 1).join().replace(MODIFIERS, ''));
  return pieces.flatMap((roll, place) => {
    if (place % 2 === 0) return [];
    const [before, after] = [at(pieces, place - 1), at(pieces, place + 1)];
    // The start of the next roll's line is that roll's.
    const isLast = place + 2 >= pieces.length;
    const whole = !isLast && after.includes('\n') ? after.slice(0, after.lastIndexOf('\n')) : after;
    const isOwnLine = before.includes('\n') || place === 1 || rollEnds;
    const lead = before.slice(isOwnLine ? before.lastIndexOf('\n') + 1 : -3).slice(-REACH);
    const [own = '', ...below] = whole.slice(0, REACH).split('\n');
    // Once a roll's own line has shown a number, a sentence below it is someone's talk.
    const isShown = /\d/.test(own.replace(MODIFIERS, ''));
    const talk = below.findIndex((line) => isShown && (line.match(/\p{L}+/gu)?.length ?? 0) > 2);
    const tail = [own, ...(talk < 0 ? below : below.slice(0, talk))].join('\n');
    const throws = throwsOf(lead, roll, tail, rollEnds);
    const isReply = throws?.length === 0 && isOwnLine && NUMBER_FIRST.test(lead);
    const isWorded =
      isReply || /^[^\d=]*\p{L}{2}[^\d=:[(]*\d+\D*$/u.test(own.replace(MODIFIERS, ''));
    const isLoose = isWorded && !rollEnds && TALK.test(lead + own);
    const loosely = (some: Throw[] | undefined): Throw[] | undefined =>
      some?.map((each) => ({ ...each, isLoose }));
    if (isReply) return [loosely(throwsOf(lead, roll, tail, true))];
    // The reply to a request repeats its modifier. Without one, "d6 - 4" may be a throw.
    const dashed = /^ ?- ?(\d+)/.exec(tail)?.[1];
    const isAnswered = !dashed || new RegExp(`- ?${dashed}`).test(pieces[place + 3] ?? '');
    const isLost = throws?.length === 0 && (!isAnswered || /crit|fumble/i.test(own));
    // On a line of its own, advantage could be this roll's or the next one's.
    const hasEdge = below.some((line) => BETTER.test(line) || WORSE.test(line));
    const isUnsure = hasEdge && /^1?d\d+$/i.test(roll) && !/k/i.test(pieces[place + 2] ?? '');
    const told = (isShown && whole.slice(own.length).match(TOLD)) || [];
    return [isLost || isUnsure ? undefined : loosely(throws), ...told.map(() => undefined)];
  });
}

function cutsOfKinds(
  all: readonly (Throw & { row: number })[],
  skips: readonly Phrase[],
  asked: Asked,
): Cut[] {
  const kinds = groupsOf(all, ({ kind }) => kind);
  const wanted = rollAsked(asked);
  const absence = wanted && !kinds.has(wanted) ? say.noRollsOf(wanted) : undefined;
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

/** A cut for each kind of roll, or none if these are not a bot's lines. */
export function botCuts(rows: readonly Row[], asked: Asked): Cut[] {
  const lines = withoutEchoes(rows.map(({ cells }) => cells.join('\t')));
  const read = throwsIn(withoutDates(lines.join('\n')).replaceAll(NOISE, ''));
  const unread = read.filter((throws) => throws === undefined).length;
  if (read.filter((throws) => throws?.length).length < Math.max(2, unread / 3, rows.length / 12))
    return [];

  const all = read.flatMap((throws = [], place) =>
    throws.map((each) => ({ ...each, row: place + 1 })),
  );
  const skips = unread > 0 ? [say.skippedRolls(unread)] : [];
  const strict = all.filter(({ isLoose }) => !isLoose);
  if (strict.length === all.length || strict.length === 0) return cutsOfKinds(all, skips, asked);
  // Among a bot's lines, a number among words may be someone's throw, or only their talk.
  const talk = say.skippedRolls(unread + all.length - strict.length);
  const told = (cut: Cut): Cut => ({ ...cut, label: say.withTold(cut.label), doubt: talk });
  const ways = {
    skip: cutsOfKinds(strict, [talk], asked),
    keep: cutsOfKinds(all, skips, asked).map(told),
  };
  return (['skip', 'keep'] as const)
    .filter((strays) => (asked.strays ?? strays) === strays)
    .flatMap((strays) => ways[strays].map((cut) => choosing(cut, { strays })));
}
