// One roll of a dice bot. A number is taken for a face only where the line's arithmetic agrees.
import { at, sum } from '../../odds/math/lists.ts';

const POOL = /^(\d?)d(\d+|%)(?:([kd])([hl]?)(\d*)|adv|dis)?$/;
const BETTER = /(?<![a-z])adv(antage)?\b|[优優][势勢]|有利|アドバンテージ/i;
const WORSE = /(?<![a-z])dis(adv(antage)?)?\b|劣[势勢]|不利|ディスアドバンテージ/i;
const FACES = /[[({]\s?(\d{1,3}(?:[\s,+]{1,3}\d{1,3})*)\s?[\])}]/;
const FACES_FIRST = new RegExp(`^\\s?${FACES.source}`);
const MODIFIER = /(?<![=:] ?)([+-]) ?[[(]?(\d+)/g;
export const MODIFIERS = /^(?:[\s)\]]*[+-] ?[[(]?\d+)*/;

export interface Throw {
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

export const namesEdge = (line: string): boolean => BETTER.test(line) || WORSE.test(line);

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
export function throwsOf(
  before: string,
  roll: string,
  after: string,
  rollEnds: boolean,
): Throw[] | undefined {
  const bracket = FACES_FIRST.exec(after)?.[0] ?? '';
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
