// Dice bots' lines, among the commands, quotations and talk of a channel.
import type { Phrase } from '../../language/language.ts';
import { at, groupsOf } from '../../odds/math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import type { Row } from '../../language/sheets/rows.ts';
import { withoutDates } from '../clues.ts';
import { MODIFIERS, namesEdge, type Throw, throwsOf } from './arithmetic.ts';
import { type Asked, choosing, type Cut } from './cut.ts';
import { choiceOf, rollAsked } from './dice.ts';
import { say } from '../words.ts';

/** A die in a cell of its own is left to the table. */
const ROLL =
  /(?<![\p{L}\d])(?!(?<=\t)\w+[a-z ]*$)(\d?d(?:100|[1-9]\d?|%)(?![\d\t])(?:[a-z!]{1,3}[<>=]?\d{0,2}){0,3})/imu;
/** Markdown, Roll20's marks for criticals and names for modifiers, times, mentions and targets. */
const NOISE =
  /(?<![\d\])])\*|\*(?!\d)|[~`_]|(?<=\d)(?:c[sf][<>=]?\d+)+|(?<=\d)\[\p{L}[\p{L} ]{0,20}\]|(?<=[+-] ?\d{1,2}) \(?\p{L}[\p{L} ]{0,20}\)?(?= ?\+)|\b\d{1,2} ?[a-z]{1,7} ago\b|<[@#:][^>]{1,60}>|(?:<=|>=|\b(?:vs|dc|ac)\b[ .:]*){1,2} ?\d+|(?<==\d{1,3})\/\d+/giu;
/** A throw that is told, and names no die. */
const TOLD = /\brolled (an? )?(nat(ural)? ?)?\d/gi;
/** A speaker's name, or a word that only people use. */
const TALK = /^[^\d]*[:：]|\b(i|me|my|you|we|this|that|another|needs?)\b/i;
/** What a quotation or a reply puts before the line that it repeats. */
const QUOTING = /^(>|@\S+) /;
/** What stands before the roll in "22 (1d20+6)" or "18 on the d20". */
const NUMBER_FIRST = /\d[ \])]*([ (]| on \w+ )$/;
/** How far from a roll its numbers may stand. */
const REACH = 150;

/** The lines, less any that only quote another. */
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
    const result = own.replace(MODIFIERS, '');
    // Once a roll's own line has shown a number, a sentence below it is someone's talk.
    const isShown = /\d/.test(result);
    const talk = below.findIndex((line) => isShown && (line.match(/\p{L}+/gu)?.length ?? 0) > 2);
    const tail = [own, ...(talk < 0 ? below : below.slice(0, talk))].join('\n');
    const throws = throwsOf(lead, roll, tail, rollEnds);
    const isReply = throws?.length === 0 && isOwnLine && NUMBER_FIRST.test(lead);
    const isWorded = isReply || /^[^\d=]*\p{L}{2}[^\d=:[(]*\d+\D*$/u.test(result);
    const isLoose = isWorded && !rollEnds && TALK.test(lead + own);
    const loosely = (some: Throw[] | undefined): Throw[] | undefined =>
      some?.map((each) => ({ ...each, isLoose }));
    if (isReply) return [loosely(throwsOf(lead, roll, tail, true))];
    // The reply to a request repeats its modifier. Without one, "d6 - 4" may be a throw.
    const dashed = /^ ?- ?(\d+)/.exec(tail)?.[1];
    const isAnswered = !dashed || new RegExp(`- ?${dashed}`).test(pieces[place + 3] ?? '');
    const isLost = throws?.length === 0 && (!isAnswered || /crit|fumble/i.test(own));
    // On a line of its own, advantage could be this roll's or the next one's.
    const hasEdge = below.some(namesEdge);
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
