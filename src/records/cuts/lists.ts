// A list can be cut into phrases, words or letters. These are the cuts that make sense of it.
import { Refusal } from '../../input/refusal.ts';
import { at } from '../../math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../../sheets/limits.ts';
import { quote } from '../../text/phrases.ts';
import { areSortedDraws, MARGIN, middleOf, SORTED_DRAWS } from '../clues.ts';
import {
  cutRun,
  cutterFor,
  distinct,
  gameOf,
  isNumber,
  MAX_NAME,
  mostly,
  normalise,
} from '../vocabulary.ts';
import type { Asked, Cell, Cut } from './cut.ts';
import { joinPhrases, unwrapped } from './phrases.ts';
import { sortOf, tableOf } from './table.ts';

/** With more different words than this, a list is prose, and not phrases that were split. */
const MAX_JOINED_WORDS = 200;

type Way = 'phrases' | 'words' | 'letters';

const COMMAS = /[,;|、，]+|\(\[/;
const SPACES = /[\s,;|、，・…]+|\.{2,}|`{3}|(?<=[\p{L}\d])(?:->|[→>-]|(?<!\b[Nn])\/)(?=[\p{L}\d])/u;
/** "Monday: 3 4 5", but not "Total: 12". */
const LABEL = /^(?=[^:：]{0,80}\p{L})[^:：]{1,80}[:：]\s*(?=\S+\s+\S+\s+\S|[^\s:]{8})/u;
const MOST = MAX_OUTCOMES + 2 * MARGIN;

/** Whether these are lines such as "Monday: 3 4 5", each of which holds several outcomes. */
export function areLabelledLists(lines: readonly string[]): boolean {
  return mostly(lines.slice(0, 50), (line) => {
    const words = wordsOf(line.slice(0, MAX_NAME).replace(LABEL, '')).map(normalise);
    return (
      LABEL.test(line) && words.length > 2 && (words.every(isNumber) || gameOf(words) !== undefined)
    );
  });
}

function split(cells: readonly Cell[], pieces: (text: string) => string[]): Cell[] {
  const all: Cell[] = [];
  for (const { row, text } of cells) {
    for (const piece of pieces(text))
      if (piece.trim() !== '' && all.push({ row, text: piece.trim() }) > MOST) refuseTooMany();
  }
  return all;
}

const sampleOf = (cells: readonly Cell[]): string[] =>
  middleOf(cells).map(({ text }) => normalise(text));
const wordsOf = (text: string): string[] => text.split(SPACES, MOST + 2).filter(Boolean);

function trimmed(cells: readonly Cell[]): { cells: readonly Cell[]; notes: readonly string[] } {
  if (cells.length < 2) return { cells, notes: [] };
  const { body, notes } = tableOf(cells.map(({ row, text }) => ({ number: row, cells: [text] })));
  return { cells: body.map((row) => ({ row: row.number, text: at(row.cells, 0) })), notes };
}

/** A test for lines of numbers, if those hold most of the words. */
const numbersAmong = (lines: readonly string[]): ((line: string) => boolean) | undefined =>
  mostly(lines.flatMap(wordsOf), isNumber) ? (line) => mostly(wordsOf(line), isNumber) : undefined;

function waysForNumbers(words: readonly string[], { sides = 0, odds }: Asked): Way[] {
  const isLong = mostly(words, (word) => /^\d+$/.test(word) && word.length > (sides > 10 ? 3 : 2));
  if (odds)
    return isLong && odds.names.every(({ length }) => length === 1) ? ['letters'] : ['words'];
  if (isLong && sides > 10) {
    throw new Refusal(
      `With ${sides} sides, ${quote(at(words, 0))} could be read in several ways. Put spaces between the numbers.`,
    );
  }
  if (isLong || (words.length === 1 && sides <= 9)) return ['letters'];
  const isPairs = sides > 0 && sides < 10 && words.every((word) => /^\d\d$/.test(word));
  return isPairs ? ['letters', 'words'] : ['words'];
}

function waysForWords(words: readonly string[]): Way[] {
  const runs = words.map(cutRun);
  const pieces = runs.flat();
  if (pieces.length === words.length) return ['words'];
  const recur = 3 * distinct(words) <= words.length;
  const game = gameOf(pieces);
  if (game) {
    // One unknown word among whole words is a slip, and must not be spelled out into letters.
    if (
      mostly(runs, ({ length }) => length === 1) &&
      !pieces.every((piece) => game.names.has(piece))
    )
      return ['words'];
    // "R SR SSR" is made of rock and scissors, but never shows paper.
    const isComplete = new Set(pieces.map((piece) => game.names.get(piece))).size >= game.sides;
    return recur && !isComplete ? ['words', 'letters'] : ['letters'];
  }
  if (
    words.length === 1 ||
    pieces.every((piece) => /\p{Extended_Pictographic}|[⚀-⚅○●]/u.test(piece))
  )
    return ['letters'];
  const alphabet = distinct(pieces);
  const isMixed = runs.some((run) => run.slice(1).includes(runs[0]?.[0] ?? ''));
  const isRuns =
    alphabet <= 10 &&
    isMixed &&
    pieces.length >= 2 * words.length &&
    (distinct(words) > alphabet ||
      (distinct(words) === words.length && pieces.length >= 3 * alphabet));
  if (!isRuns) return ['words'];
  return recur ? ['words', 'letters'] : ['letters'];
}

function waysFor(phrases: readonly string[], words: readonly string[], asked: Asked): Way[] {
  const named = asked.odds?.values ? undefined : asked.odds?.names;
  if (named) {
    if (mostly(phrases, (phrase) => named.includes(phrase))) return ['phrases'];
    const isWord = (word: string): boolean => named.includes(word) || gameOf([word]) !== undefined;
    return mostly(words, isWord) ? ['words'] : ['letters'];
  }
  const isPhrases =
    phrases.some((phrase) => /\p{L}{2}\S*[ /-]\S|\S[ /-]\p{L}{2}/u.test(phrase)) &&
    !gameOf(words) &&
    !mostly(words, isNumber) &&
    distinct(phrases) < phrases.length &&
    distinct(phrases) <= Math.max(phrases.length / 3, distinct(words));
  if (isPhrases) {
    const firsts = new Set(phrases.map((phrase) => wordsOf(phrase)[0]));
    const isShuffled = phrases.some((phrase) =>
      wordsOf(phrase)
        .slice(1)
        .some((word) => firsts.has(word)),
    );
    return isShuffled && distinct(words) < distinct(phrases) ? ['phrases', 'words'] : ['phrases'];
  }
  return mostly(words, isNumber) ? waysForNumbers(words, asked) : waysForWords(words);
}

const LABELS = {
  phrases: 'Each phrase is an outcome',
  words: 'Each word or number is an outcome',
  letters: 'Each character is an outcome',
};

export function listCuts(lines: readonly Cell[], asked: Asked): Cut[] {
  const labels = lines.flatMap(({ text }) => LABEL.exec(text)?.[0] ?? []);
  const phrases = trimmed(
    unwrapped(split(lines, (text) => text.replace(LABEL, '').split(COMMAS, MOST + 2))),
  );
  const sample = sampleOf(phrases.cells);
  if (areSortedDraws(sample.map(wordsOf))) throw new Refusal(SORTED_DRAWS);
  // A line such as "Session 2" stays whole, so that its number is not counted.
  const belongs = phrases.cells.length > 4 ? (sortOf(sample) ?? numbersAmong(sample)) : undefined;
  const isForeign = (text: string): boolean =>
    text.includes(' ') && belongs?.(normalise(text)) === false;
  const words = trimmed(split(phrases.cells, (text) => (isForeign(text) ? [text] : wordsOf(text))));
  const shown = (cells: readonly Cell[]): string[] =>
    cells.length > 2 * MARGIN ? sampleOf(cells) : cells.map(({ text }) => normalise(text));

  const cutOf = (way: Way, cells: readonly Cell[]): Cut => ({
    cells,
    label: LABELS[way],
    choice: { reading: way },
    notes: [
      ...(labels.length > 0 ? [`Took ${quote(at(labels, 0))} for a label.`] : []),
      ...phrases.notes,
      ...(cells === phrases.cells ? [] : words.notes),
    ],
  });
  const cutLetters = asked.odds && !asked.odds.values ? cutterFor(asked.odds.names) : cutRun;
  const cuts = waysFor(shown(phrases.cells), shown(words.cells), asked).flatMap((way): Cut[] => {
    if (way === 'phrases') return [cutOf(way, phrases.cells)];
    const source =
      way === 'letters' && asked.odds?.names.some((name) => name.includes(' ')) ? phrases : words;
    const cells =
      way === 'words'
        ? words.cells
        : split(source.cells, (text) => cutLetters(text.slice(0, 10 * MAX_OUTCOMES)));
    const values = shown(cells);
    const isOpen = !asked.odds && !gameOf(values) && !mostly(values, isNumber);
    const isJoinable =
      isOpen &&
      (way === 'letters' || phrases.cells.length < cells.length / 2) &&
      distinct(values) <= MAX_JOINED_WORDS;
    const joined = isJoinable ? joinPhrases(cells, way === 'words' ? ' ' : '') : undefined;
    return [...(joined ? [cutOf('phrases', joined)] : []), cutOf(way, cells)];
  });
  return cuts.filter(
    ({ choice }, place) => cuts.findIndex((cut) => cut.choice.reading === choice.reading) === place,
  );
}
