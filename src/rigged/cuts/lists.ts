// A list of outcomes, among the labels, titles and words that people write around one.
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import type { Row } from '../../language/sheets/rows.ts';
import { at } from '../../odds/math/lists.ts';
import { diceIn, isDate, isHeadingWord, SAMPLE } from '../clues.ts';
import { countsOf, distinct, mostly, normalise, OUTCOME_WORD } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, type Cell, type Cut, orAsFile, spare } from './cut.ts';
import { areOutcomes } from './roles.ts';
import { aboveFoot, cellsOf, setAside, textOf } from './table.ts';
import {
  isLabel,
  isSoft,
  joined,
  type Line,
  linesOf,
  markOf,
  type Token,
  tokensIn,
} from './tokens.ts';
import { openWay, type Way, waysOf } from './ways.ts';

const VERB = /^(got|rolled|flipped|threw)$/;
const FILLER = /^(i|an?|and|then|crit|-)$/;
const PROSE = /^(i|my|our|is|are|it|this|these|the|here|so|thanks)$/;
/** The number after one of these counts lists, and may be in none. */
const SECTION = /^(session|week|day|night|game|round|set|part|page|die|player)( \d)?$/;
/** And so does a number before one of these. */
const UNIT = /^[回次点個个局场場人日投連连抽]/;
/**
 * Over a line's words, each written as `O` for three outcomes or more, `o` for fewer, `:` for a label
 * or `w`. A list has three, or else the line, or all of it after a label, to itself.
 */
const LIST = /([oO]{3,}|[oO]?O[oO]?|^o+$|(?<=:)o+(?=w*:|$))/;

/** Six numbers or more, after a word. */
const NUMBERS = /(?<=\p{L}[^\p{L}\d]{1,9})\d+(?:[\s,|]+\d+){5,2000}/gu;

/** A list, or what lies between two, with the line that it is in. */
type Stretch = Readonly<{ words: Line; line: Line; isList: boolean }>;

const isProse = ({ value, gap }: Token): boolean =>
  PROSE.test(value) || isHeadingWord(value) || gap.includes('?');
const namesList = (word: Token): boolean => isLabel(word) || diceIn(word.value).length > 0;
const isHard = (word: Token): boolean => !isSoft(word);
const valuesIn = (tokens: Line): string[] => tokens.slice(0, 5 * SAMPLE).map(({ value }) => value);

/** A closure made in `cutsBy` would keep all its words alive, for every sheet. */
const just = (cells: readonly Cell[]) => (): readonly Cell[] => cells;

/** In "my skill is 65 and I rolled 67, 40", the verb stays to part the list from the one value before it. */
function withoutFiller(line: Line, sizeOf: (word: Token) => number): Line {
  const verb = line.findLastIndex(({ value }) => VERB.test(value));
  const start = verb > 0 && line.slice(0, verb).filter(sizeOf).length === 1 ? verb : -1;
  const isFiller = ({ value }: Token, place: number): boolean =>
    FILLER.test(value) || (VERB.test(value) && place !== start);
  return line.filter((word, place) => sizeOf(word) > 0 || isLabel(word) || !isFiller(word, place));
}

function stretchesIn(line: Line, sizeOf: (word: Token) => number): Stretch[] {
  const kinds = line.map((word, place) => {
    const [before, after] = [line[place - 1], line[place + 1]];
    if (isLabel(word)) return ':';
    if (sizeOf(word) > 2) return 'O';
    if (!sizeOf(word) || (before && isSoft(before) && SECTION.test(before.value))) return 'w';
    return word.gap === '' && UNIT.test(after?.value ?? '') ? 'w' : 'o';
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

/** In "7/3 2/5" or "4->10 12", a mark says something that a list does not. So it does in very short lines. */
function hasUnevenMarks(stretches: readonly Stretch[]): boolean {
  const lists = stretches.filter(({ isList }) => isList);
  const marks = lists.flatMap(({ words }) => words.slice(0, -1).map(markOf));
  return distinct(marks.length < 3 * (lists.length - 1) ? [...marks, ''] : marks) > 1;
}

/** The words before a list on one line may be the headings of columns that have lost their line breaks. */
function headingsOf([lead, list, ...more]: readonly Stretch[]): string[] {
  if (!lead || !list?.isList || more.length > 0 || lead.line !== list.line) return [];
  const { words } = lead;
  const isSentence = words.some((word) => isLabel(word) || PROSE.test(word.value));
  const isEven = words.length > 1 && words.length < 5 && list.words.length % words.length === 0;
  return isEven && !isSentence ? words.map(({ text }) => text) : [];
}

function cutsBy(way: Way, tokens: Line, { sides = Infinity }: Asked): Cut[] {
  const known = new Map<string, readonly string[]>();
  const outcomesIn = ({ value }: Token): readonly string[] =>
    known.get(value) ?? known.set(value, way.outcomesIn(value)).get(value) ?? [];
  const sizeOf = (word: Token): number => outcomesIn(word).length;
  const stretches = linesOf(tokens).flatMap((line) =>
    stretchesIn(withoutFiller(line, sizeOf), sizeOf),
  );
  const first = stretches.findIndex(({ isList }) => isList);
  const last = stretches.findLastIndex(({ isList }) => isList);
  const isLead = ({ words, line, isList }: Stretch): boolean =>
    !isList && words[0] === line[0] && words.length < line.length;

  const hasLeads = !way.isOpen && first > 0 && isLead(at(stretches, first - 1));

  /** Whether words beside the lists are a label, a title or a remark, which could hide no outcome. */
  const isAside = (stretch: Stretch, place: number): boolean => {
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
    if (isLine && words.length < 4 && isDate(valuesIn(words).join(' '))) return true;
    if (hasLeads && isLead(stretch) && loose === 0) return true;
    if (loose > 0) return isLine && isEdge && !sizeOf(at(words, 0));
    if (words.some(isProse)) return isEdge || isLine;
    // One word alone may be a slip, or a rare outcome.
    const isTitle = place < first && /^\S{4}\S*$/.test(value) && !OUTCOME_WORD.test(value);
    if (way.isOpen) return isLine && (isTitle || words.length > 2);
    const isRemark =
      words.length > 1 ||
      /^\p{sc=Han}{4}|\p{sc=Hira}{2}.{3}/u.test(value) ||
      (isEdge && !/\d/.test(value) && stretches[last]?.words[0]?.sort === 'n');
    return place < first || (isRemark && (isEdge || isLine));
  };
  const doubt = hasUnevenMarks(stretches) ? say.unevenMarks : undefined;
  const holdsOutcome = (text: string): boolean => way.outcomesIn(normalise(text)).length > 0;
  const columns = headingsOf(stretches).map((heading) => [heading]);
  const cutWithout = (isOut: typeof isAside, reading: Way['reading'] | 'lists'): Cut => {
    const [cells, out]: [Cell[], string[]] = [[], []];
    let tags: string[] = [];
    for (const [place, stretch] of stretches.entries())
      if (!stretch.isList && first >= 0 && isOut(stretch, place))
        out.push(...(tags = [stretch.words.map(({ text }) => text).join(' ')]));
      else
        for (const word of stretch.words)
          for (const text of sizeOf(word) > 1 ? outcomesIn(word) : [word.text]) {
            tags = columns[cells.length % columns.length] ?? tags;
            if (cells.push({ row: word.row, text, tags }) > 2 * MAX_OUTCOMES) refuseTooMany();
          }
    const labels = { phrases: say.eachPhrase, letters: say.eachLetter, lists: say.unbrokenLists };
    return {
      cells: just(cells),
      fit: 'likely',
      label: reading === 'words' ? say.theList : labels[reading],
      choice: { reading },
      tags: [{ index: 0, name: 'label' }],
      notes: setAside(out),
      doubt: doubt ?? (cells.length < 5 && out.some(holdsOutcome) ? say.likeText : undefined),
      fault: way.fault,
    };
  };
  const isLoose = stretches.some(
    (each, place) => !each.isList && !isAside(each, place) && each.words.some(sizeOf),
  );
  const every = cutWithout(isAside, way.reading);
  if (first < 0 || (!isLoose && tokens.length > 10 * SAMPLE)) return [every];
  return [
    every,
    { ...cutWithout(() => true, 'lists'), fit: isLoose && !way.isOpen ? 'likely' : 'spare' },
  ];
}

export function listCuts(lines: readonly Cell[], asked: Asked): Cut[] {
  const tokens = tokensIn(lines, asked);
  const ways = waysOf(valuesIn(tokens), asked);
  const cuts = ways.flatMap((way) => cutsBy(way, tokens, asked));
  const all = at(ways, 0).isOpen ? valuesIn(joined(tokens, () => true)) : [];
  const counts = countsOf(all);
  const again = [...counts.keys()].filter(
    (phrase) => counts.get(phrase) !== 1 && /[ /-]/.test(phrase),
  );
  if (again.length === 0 || !mostly(all, (phrase) => counts.get(phrase) !== 1)) return cuts;
  // Phrases come again between the marks. A sentence may run into the first, or on from the last.
  const [first, last] = [tokens.findIndex(isHard), tokens.slice(0, -1).findLastIndex(isHard)];
  const phrases = joined(
    tokens,
    (a, b, place) =>
      (place > first &&
        place <= last &&
        ![a, b].some(({ value }) => Number(counts.get(value)) > 1)) ||
      again.some((phrase) => phrase.includes(a.value + a.gap + b.value)),
  );
  return [...cutsBy(openWay(valuesIn(phrases), 'phrases'), phrases, asked), ...cuts.map(spare)];
}

function countsUp(run = ''): boolean {
  const numbers = run.match(/\d+/g) ?? [];
  return (
    numbers.length > 5 && numbers.every((number, place) => +number === +at(numbers, 0) + place)
  );
}

/** Whether it starts as "Throw 1 2 3 4 5 6" does, above a table that runs across the page. */
export const runsAcross = (rows: readonly Row[]): boolean =>
  countsUp(cellsOf(rows.slice(0, 2)).flatMap(({ text }) => text.match(NUMBERS) ?? [])[0]);

/** Only a table has empty cells, or pads them. */
function hasBlanks({ cells }: Row): boolean {
  const blanks = cells.join('\n').match(/\n\n|\S {3}/g) ?? [];
  return blanks.length > 1;
}

/** A list may have a heading and totals, as a column does. */
export function cutsOfList(rows: readonly Row[], asked: Asked, isHeaded: boolean): Cut[] {
  const lines = cellsOf(aboveFoot(rows));
  const top = lines.slice(0, 20).map(({ text }) => normalise(text));
  const isHeading = (text: string): boolean =>
    (text === normalise(asked.column ?? '') || (/^\D{1,40}$/.test(text) && isHeadingWord(text))) &&
    top.indexOf(text) === top.lastIndexOf(text) &&
    !text.split(/[\s,]+/).some((word) => areOutcomes([word], asked));
  const column = lines[top.slice(0, Math.min(3, rows.length - 1)).findLastIndex(isHeading)]?.text;
  const foot = setAside(rows.slice(lines.length).map(textOf));
  const uncounted = (line: Cell): Cell => ({
    ...line,
    text: line.text.replaceAll(NUMBERS, (run) => (countsUp(run) ? ':' : run)),
  });
  const below = lines.filter(({ text }) => text !== column);
  const body = runsAcross(rows) ? below.map(uncounted) : below;
  const isFlattened = rows.length === 1 && hasBlanks(at(rows, 0));
  const doubt = isFlattened ? orAsFile(say.lostBreaks, asked) : undefined;
  // Under headings or a counter that run across, each other line is a column.
  const hasColumns = ({ cells }: Cut): boolean =>
    (isHeaded || body !== below) && distinct(cells().map(({ tags = [] }) => tags.join())) > 1;
  return listCuts(body, asked).map((cut) => ({
    ...cut,
    column,
    doubt: doubt ?? cut.doubt ?? (hasColumns(cut) ? say.severalWays : undefined),
    notes: [...cut.notes, ...foot],
  }));
}
