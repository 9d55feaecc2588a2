// Lines of words, cut into cells where they have no delimiter.
import { at, groupsOf, maxBy } from '../../odds/math/lists.ts';
import type { Row } from '../../language/sheets/rows.ts';
import { middleOf } from '../clues.ts';
import { distinct, gameOf, isNumber, MOSTLY, normalise } from '../vocabulary.ts';
import type { Asked } from './cut.ts';

export type Lines = readonly (readonly string[])[];

/** A longer or wider line is a list. */
const MAX_LINE = 300;
export const MAX_WIDTH = 12;
/** Spaces and marks, and wherever a number meets a script that has no spaces. */
const GAPS =
  /[\s,;|=()[\]*]+|(?<!\dE)\+|-(?=\d+ ?=)|(?<=\D:)|(?<=:)(?!\d\d)|(?<=\d\.)(?=\p{L})|(?<=\d)(?=\p{Lo})|(?<=\p{Lo})(?=\d)/u;

export const hasSums = (text: string): boolean => (text.match(/\d ?\+ ?\d/g) ?? []).length > 2;
export const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .split(GAPS)
    .filter((word) => /[\p{L}\d\p{So}#]/u.test(word));
export const asRows = (lines: Lines): Row[] =>
  lines.map((cells, index) => ({ number: index + 1, cells }));
export const turned = (lines: Lines): string[][] =>
  (lines[0] ?? []).map((_, column) => lines.map((line) => line[column] ?? ''));
export const columnsOf = (lines: Lines): string[][] =>
  turned(lines).map((cells) => cells.map(normalise));

/** Each word as a cell, or else with those between numbers and known outcomes kept together. */
export function splittersFor({ odds }: Asked): ((text: string) => string[])[] {
  const isPlain = (word = '0'): boolean =>
    !/^[-#dD]?\d/.test(word) &&
    !gameOf([normalise(word)]) &&
    !odds?.names.includes(normalise(word));
  const joined = (word: string, place: number, words: string[]): string =>
    (isPlain(word) && isPlain(words[place - 1]) && !words[place - 1]?.endsWith(':') ? ' ' : '\n') +
    word;
  return [wordsIn, (text) => wordsIn(text).map(joined).join('').split('\n').slice(1)];
}

/** Whether each line is one name, such as "Team A" or "Player 2", that one of its words would tell. */
export function areNames(lines: Lines): boolean {
  const names = distinct(lines.map(String));
  const tells = (values: string[]): boolean =>
    distinct(values) === names && !gameOf(values) && !values.some((value) => Number(value) > 3);
  return 2 * names <= lines.length && columnsOf(lines).some(tells) && !lines.flat().every(isNumber);
}

/** Lines such as "2024-05-01 rock", "Mary Jane rolled 15" or "18 + 4", cut into columns. */
export function atSpaces(rows: readonly Row[], asked: Asked): Row[] | undefined {
  const lineOf = ({ cells }: Row): string => cells.join(' ').slice(0, MAX_LINE);
  const sample = middleOf(rows).map(lineOf);
  const tries = splittersFor(asked).map((split) => {
    const byWidth = groupsOf(sample.map(split), ({ length }) => length);
    const even = maxBy([...byWidth.values()], ({ length }) => length);
    const usual = at(even, even.length >> 1);
    return { split, usual, even, fit: usual.length > 1 ? even.length / sample.length : 0 };
  });
  const { split, usual, even, fit } = maxBy(tries, (each) => each.fit);
  // Only some of the rolls may have a modifier.
  const isTable = hasSums(sample.join('\n')) || (fit >= MOSTLY && !areNames(even));
  if (!isTable || sample.length < 2 || usual.length > MAX_WIDTH) return undefined;
  // Headings of several words would stand over the wrong columns, so they stay whole, as a title.
  const isTitle = (cells: string[]): boolean =>
    cells.length !== usual.length &&
    (/^\d/.test(usual.join())
      ? !/^\d/.test(cells.join())
      : !cells.some((cell) => isNumber(cell) || gameOf([normalise(cell)])));
  return rows.map((row) => {
    const cells = split(lineOf(row));
    return { ...row, cells: isTitle(cells) ? [lineOf(row)] : cells };
  });
}
