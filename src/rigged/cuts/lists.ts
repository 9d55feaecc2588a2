// A list of outcomes, among the labels, titles and words that people write around one.
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import type { Row } from '../../language/sheets/rows.ts';
import { at } from '../../odds/math/lists.ts';
import { isHeadingWord, SAMPLE } from '../clues.ts';
import { countsOf, distinct, mostly, normalise } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, type Cell, type Cut, orAsFile, spare } from './cut.ts';
import { areOutcomes } from './roles.ts';
import {
  asidesAmong,
  hasUnevenMarks,
  headingsOf,
  stretchesIn,
  withoutSettings,
} from './stretches.ts';
import { aboveFoot, cellsOf, setAside, textOf } from './table.ts';
import { isSoft, joined, type Line, linesOf, remarkIn, type Token, tokensIn } from './tokens.ts';
import { openWay, type Way, waysOf } from './ways.ts';

/** Six numbers or more, after a word. */
const NUMBERS = /(?<=\p{L}[^\p{L}\d]{1,9})\d+(?:[\s,|]+\d+){5,2000}/gu;

const isHard = (word: Token): boolean => !isSoft(word);
const valuesIn = (tokens: Line): string[] => tokens.slice(0, 5 * SAMPLE).map(({ value }) => value);

/** A closure made in `cutsBy` would keep all its words alive, for every sheet. */
const just = (cells: readonly Cell[]) => (): readonly Cell[] => cells;

function cutsBy(way: Way, tokens: Line, { sides = Infinity }: Asked): Cut[] {
  const known = new Map<string, readonly string[]>();
  const outcomesIn = ({ value }: Token): readonly string[] =>
    known.get(value) ?? known.set(value, way.outcomesIn(value)).get(value) ?? [];
  const sizeOf = (word: Token): number => outcomesIn(word).length;
  const stretches = withoutSettings(linesOf(tokens).flatMap((line) => stretchesIn(line, sizeOf)));
  const first = stretches.findIndex(({ isList }) => isList);
  const isAside = asidesAmong(stretches, sizeOf, way.isOpen, sides);
  const doubt = hasUnevenMarks(stretches) ? say.unevenMarks : undefined;
  const holdsOutcome = (text: string): boolean =>
    /\d/.test(text) || way.outcomesIn(normalise(text)).length > 0;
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
  const remark = remarkIn(
    body
      .slice(0, SAMPLE)
      .map(({ text }) => text)
      .join('\n'),
  );
  const doubt = isFlattened
    ? orAsFile(say.lostBreaks, asked)
    : remark === undefined
      ? undefined
      : say.hasRemark(remark);
  // Under headings or a counter that run across, each other line is a column.
  const hasColumns = ({ cells }: Cut): boolean =>
    (isHeaded || body !== below) && distinct(cells().map(({ tags = [] }) => tags.join())) > 1;
  const isMostlyFoot = ({ cells }: Cut): boolean => foot.length > 0 && cells().length < 3;
  return listCuts(body, asked).map((cut) => ({
    ...cut,
    column,
    doubt:
      doubt ?? cut.doubt ?? (hasColumns(cut) || isMostlyFoot(cut) ? say.severalWays : undefined),
    notes: [...cut.notes, ...foot],
  }));
}
