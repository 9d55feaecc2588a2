// A list of outcomes, among the labels, titles and words that people write around one.
import { at } from '../../odds/math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import { dieNamed, isHeadingWord, SAMPLE, withoutDates } from '../clues.ts';
import { mostly, normalise, OUTCOME_WORD } from '../vocabulary.ts';
import type { Asked, Cell, Cut } from './cut.ts';
import { setAside } from './table.ts';
import { SPACES, type Way, waysOf } from './ways.ts';
import { say } from '../words.ts';

/** A remark in brackets after a number, or a figure such as "total 60". */
const ASIDE =
  /(?<=\d) ?\((?=[^)]{0,60}[a-z]{3})[^)]{1,60}\)|\b(?:total|sum|average|avg|mean)\b:? ?\d+(?:\.\d+)?(?!\d| ?,? \d)/gi;
const FILLER = /^(i|an?|and|then|got|rolled|flipped|threw|nat|natural|crit|[^\p{L}\d\p{So}+]*)!*$/u;
const PROSE = /^(i|my|our|is|are|it|this|these|the|here|so|thanks)!?$|[?？]$/;
/** The number after one of these counts lists, and may be in none. */
const SECTION = /^(session|week|day|night|game|round|set|part|page|die|player)$/i;
/**
 * Over a line's words, each written as `O` for three outcomes or more, `o` for fewer, `:` for a label
 * or `w`. A list has three, or else the line, or all of it after a label, to itself.
 */
const LIST = /([oO]{3,}|[oO]?O[oO]?|(?<=^|:)o+$)/;

interface Word {
  readonly text: string;
  readonly value: string;
  readonly outcomes: readonly string[];
}

/** A list, or what lies between two. */
interface Stretch {
  readonly row: number;
  readonly words: readonly Word[];
  readonly isList: boolean;
  /** It has a line to itself, or starts one. */
  readonly isLine: boolean;
  readonly isLead: boolean;
}

const isOutcome = ({ outcomes }: Word): boolean => outcomes.length > 0;
const isLabel = ({ text }: Word): boolean => /[:：]$/.test(text);

/** A closure made in `cutsBy` would keep all its words alive, for every sheet. */
const just = (cells: readonly Cell[]) => (): readonly Cell[] => cells;

function piecesOf(text: string, marks: RegExp): string[] {
  const pieces = withoutDates(text)
    .replaceAll(ASIDE, '')
    .split(marks, 2 * MAX_OUTCOMES + 1);
  // A mark may capture a phrase, and then leaves gaps where it did not.
  return pieces.flatMap((piece: string | undefined) => piece?.trim() || []);
}

function stretchesIn(line: readonly Word[], row: number): Stretch[] {
  const kinds = line.map((word, place) => {
    if (isLabel(word)) return ':';
    if (!isOutcome(word) || SECTION.test(line[place - 1]?.text ?? '')) return 'w';
    return word.outcomes.length < 3 ? 'o' : 'O';
  });
  let end = 0;
  return kinds
    .join('')
    .split(LIST)
    .map(({ length }, place) => ({
      row,
      words: line.slice(end, (end += length)),
      isList: place % 2 === 1,
      isLine: length === line.length,
      isLead: place === 0 && length < line.length,
    }))
    .filter(({ words }) => words.length > 0);
}

function cutsBy(
  { reading, outcomesIn, isOpen, fault, marks = SPACES }: Way,
  lines: readonly Cell[],
  { sides = Infinity }: Asked,
): Cut[] {
  let count = 0;
  const known = new Map<string, Word>();
  const wordsOf = (line: Cell): Word[] =>
    piecesOf(line.text, marks).flatMap((text) => {
      if (text.length > 10 * MAX_OUTCOMES) refuseTooMany();
      const word = known.get(text) ?? { text, value: normalise(text), outcomes: outcomesIn(text) };
      known.set(text, word);
      if ((count += word.outcomes.length || 1) > 2 * MAX_OUTCOMES) refuseTooMany();
      return !isOpen && !isOutcome(word) && !isLabel(word) && FILLER.test(word.value) ? [] : word;
    });
  const stretches = lines.flatMap((line) => stretchesIn(wordsOf(line), line.row));
  const first = stretches.findIndex(({ isList }) => isList);
  const last = stretches.findLastIndex(({ isList }) => isList);

  /** Whether words beside the lists are a label, a title or a remark, which could hide no outcome. */
  const isAside = ({ words, isLine, isLead }: Stretch, place: number): boolean => {
    const [{ value }, isEdge] = [at(words, 0), place < first || place > last];
    const loose = words.filter((word) => isOutcome(word) && !(Number(word.value) > sides)).length;
    if (isLabel(at(words, -1))) return loose <= 1 || place < first;
    if (isLine && (SECTION.test(value) || dieNamed(value))) return true;
    if (isLead && at(stretches, 0).isLead && loose === 0 && !isOpen) return true;
    if (loose > 0) return isLine && isEdge && !isOutcome(at(words, 0));
    if (words.some((word) => PROSE.test(word.value) || isHeadingWord(word.value)))
      return isEdge || isLine;
    // One word alone may be a slip, or a rare outcome.
    const isTitle = place < first && value.length > 3 && !OUTCOME_WORD.test(value);
    if (isOpen) return isLine && (isTitle || words.length > 2);
    return place < first || (words.length > 1 && (isEdge || isLine));
  };
  const cutWithout = (isOut: typeof isAside, way: Way['reading'] | 'lists'): Cut => {
    const [cells, out]: [Cell[], string[]] = [[], []];
    let tags: string[] = [];
    for (const [place, stretch] of stretches.entries()) {
      const { row, words, isList } = stretch;
      if (!isList && first >= 0 && isOut(stretch, place))
        out.push(...(tags = [words.map(({ text }) => text).join(' ')]));
      else
        for (const { text, outcomes } of words)
          for (const each of outcomes.length > 0 ? outcomes : [text])
            cells.push({ row, text: each, tags });
    }
    const labels = { phrases: say.eachPhrase, letters: say.eachLetter, lists: say.unbrokenLists };
    return {
      cells: just(cells),
      label: way === 'words' ? (isOpen ? say.eachWord : say.theList) : labels[way],
      choice: { reading: way },
      tags: [{ index: 0, name: 'label' }],
      notes: setAside(out),
      fault,
    };
  };
  const isLoose = stretches.some(
    (each, place) => !each.isList && !isAside(each, place) && each.words.some(isOutcome),
  );
  const every = cutWithout(isAside, reading);
  if (first < 0 || isOpen || (!isLoose && count > 10 * SAMPLE)) return [every];
  return [every, { ...cutWithout(() => true, 'lists'), isSpare: !isLoose }];
}

export function listCuts(given: readonly Cell[], asked: Asked): Cut[] {
  const areBullets = mostly(given.slice(0, SAMPLE), ({ text }) => /^[•*-] /.test(text));
  const lines = areBullets
    ? given.map((line) => ({ ...line, text: line.text.replace(/^[•*-] /, '') }))
    : given;
  const sampleBy = (marks: RegExp): string[] =>
    lines
      .slice(0, SAMPLE)
      .flatMap(({ text }) => piecesOf(text.slice(0, 10 * SAMPLE), marks))
      .slice(0, 5 * SAMPLE)
      .map(normalise);
  return waysOf(sampleBy, asked).flatMap((way) => cutsBy(way, lines, asked));
}
