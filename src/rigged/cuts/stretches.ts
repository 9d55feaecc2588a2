// The lists in some lines, and the words that lie between them.
import { at, sum } from '../../odds/math/lists.ts';
import { diceIn, isDate, isHeadingWord } from '../clues.ts';
import { distinct, OUTCOME_WORD } from '../vocabulary.ts';
import { isLabel, isSoft, isValue, type Line, markOf, type Token } from './tokens.ts';

const VERB = /^(got|rolled|flipped|threw)$/;
const FILLER = /^(i|an?|and|then|crit|-)$/;
const PROSE = /^(i|my|our|is|are|it|this|these|the|here|so|thanks)$/;
/** The number after one of these counts lists, and may be in none. */
const SECTION = /^(session|week|day|night|game|round|set|part|page|die|player)( \d)?$/;
/** The number after one of these and a colon is no throw. */
const SETTING = /^(period|grade|class|group|level|session|week|ac|dc)$|[班組组]$/;
/** A number before one of these counts something else, or is what a remark is about. */
const UNIT = /^[回次点個个局场場人日投連连抽がは是太]/;
/**
 * Over a line's words, each written as `O` for three outcomes or more, `o` for fewer, `:` for a label
 * or `w`. A list has three, or else the line, or all of it after a label, to itself.
 */
const LIST = /([oO]{3,}|[oO]?O[oO]?|^o+$|(?<=:)o+(?=w*:|$))/;

/** How many outcomes a word spells. */
type SizeOf = (word: Token) => number;

/** A list, or what lies between two, with the line that it is in. */
type Stretch = Readonly<{ words: Line; line: Line; isList: boolean }>;

const isProse = ({ value, gap }: Token): boolean =>
  PROSE.test(value) || isHeadingWord(value) || gap.includes('?');
const hasStop = (word: Token | undefined): boolean => /[.。!?]/.test(word?.gap ?? '');
const namesList = (word: Token): boolean => isLabel(word) || diceIn(word.value).length > 0;

/** In "my skill is 65 and I rolled 67, 40", the verb stays to part the list from the one value before it. */
function withoutFiller(line: Line, sizeOf: SizeOf): Line {
  const verb = line.findLastIndex(({ value }) => VERB.test(value));
  const start = verb > 0 && line.slice(0, verb).filter(sizeOf).length === 1 ? verb : -1;
  const isFiller = ({ value }: Token, place: number): boolean =>
    FILLER.test(value) || (VERB.test(value) && place !== start);
  return line.filter((word, place) => sizeOf(word) > 0 || isLabel(word) || !isFiller(word, place));
}

export function stretchesIn(whole: Line, sizeOf: SizeOf): Stretch[] {
  const line = withoutFiller(whole, sizeOf);
  const kinds = line.map((word, place) => {
    const [before, after] = [line[place - 1], line[place + 1]];
    if (isLabel(word)) return ':';
    if (sizeOf(word) > 2) return 'O';
    if (!sizeOf(word) || (before && isSoft(before) && SECTION.test(before.value))) return 'w';
    // "3 of us agree" is a new sentence, and so is "6 seems rare" after a full stop.
    const isNew =
      place > 5 &&
      after &&
      !sizeOf(after) &&
      (after.value === 'of' || (hasStop(before) && !hasStop(line[place - 2])));
    return isNew || (word.gap === '' && UNIT.test(after?.value ?? '')) ? 'w' : 'o';
  });
  let end = 0;
  return kinds
    .join('')
    .split(LIST)
    .map((run, place) => ({
      words: line.slice(end, (end += run.length)),
      line,
      isList: place % 2 > 0,
    }))
    .filter(({ words }) => words.length > 0);
}

/** Beside a long list, a line such as "Period: 3" is a title or a total, unless it starts a column of values. */
export function withoutSettings(stretches: readonly Stretch[]): readonly Stretch[] {
  const isSetting = ({ line, words, isList }: Stretch, place: number): boolean => {
    const label = line.at(-2);
    if (!isList || !label || !isLabel(label) || line.find(isValue) !== line.at(-1)) return false;
    const startsColumn = stretches[place + 1]?.line.length === 1 && !SETTING.test(label.value);
    return words.length === 1 && words[0] === line.at(-1) && !startsColumn;
  };
  const settings = new Set(stretches.filter(isSetting).map(({ line }) => line));
  const values = sum(stretches.map(({ words, isList }) => (isList ? words.length : 0)));
  if (settings.size > Math.min(8, values / 5)) return stretches;
  return stretches.flatMap((stretch) => {
    if (!settings.has(stretch.line)) return stretch;
    return stretch.isList ? { words: stretch.line, line: stretch.line, isList: false } : [];
  });
}

/** In "7/3 2/5" or "4->10 12", a mark says something that a list does not. So it does in very short lines. */
export function hasUnevenMarks(stretches: readonly Stretch[]): boolean {
  const lists = stretches.filter(({ isList }) => isList);
  const marks = lists.flatMap(({ words }) => words.slice(0, -1).map(markOf));
  return distinct(marks.length < 3 * (lists.length - 1) ? [...marks, ''] : marks) > 1;
}

/** The words before a list on one line may be the headings of columns that have lost their line breaks. */
export function headingsOf([lead, list, ...more]: readonly Stretch[]): string[] {
  if (!lead || !list?.isList || more.length > 0 || lead.line !== list.line) return [];
  const { words } = lead;
  const isSentence = words.some((word) => isLabel(word) || PROSE.test(word.value));
  const isEven = words.length > 1 && words.length < 5 && list.words.length % words.length === 0;
  return isEven && !isSentence ? words.map(({ text }) => text) : [];
}

/** A test for words beside the lists that are a label, a title or a remark, which could hide no outcome. */
export function asidesAmong(
  stretches: readonly Stretch[],
  sizeOf: SizeOf,
  isOpen: boolean | undefined,
  sides: number,
): (stretch: Stretch, place: number) => boolean {
  const first = stretches.findIndex(({ isList }) => isList);
  const last = stretches.findLastIndex(({ isList }) => isList);
  const isLead = ({ words, line, isList }: Stretch): boolean =>
    !isList && words[0] === line[0] && words.length < line.length;

  const hasLeads = !isOpen && first > 0 && isLead(at(stretches, first - 1));

  return (stretch, place) => {
    const { words, line } = stretch;
    const [{ value }, isEdge] = [at(words, 0), place < first || place > last];
    const isLine = words.length === line.length;
    const loose = words.filter((word) => sizeOf(word) && !(Number(word.value) > sides)).length;
    if (namesList(at(words, -1))) return loose <= (place < first ? 3 : 1);
    const [, number, next] = [...words, ...(stretches[place + 1]?.words.slice(0, 1) ?? [])].map(
      markOf,
    );
    const isNumbered = words.length === 2 && number !== '' && number !== next;
    if (SECTION.test(value) && (isLine || isNumbered)) return true;
    if (isLine && words.length < 4 && isDate(words.map((word) => word.value).join(' ')))
      return true;
    if (hasLeads && isLead(stretch) && loose === 0) return true;
    if (loose > 0) return isLine && isEdge && !sizeOf(at(words, 0));
    if (words.some(isProse)) return isEdge || isLine;
    // One word alone may be a slip, or a rare outcome.
    const isTitle = place < first && /^\S{4}\S*$/.test(value) && !OUTCOME_WORD.test(value);
    if (isOpen) return isLine && (isTitle || words.length > 2);
    const isRemark =
      words.length > 1 ||
      /^\p{sc=Han}{4}|\p{sc=Hira}{2}.{3}/u.test(value) ||
      (isEdge && !/\d/.test(value) && stretches[last]?.words[0]?.sort === 'n');
    return place < first || (isRemark && (isEdge || isLine));
  };
}
