// Words that belong together, as "Red Sox" does, in a list that has lost its line breaks.
import { at, minBy } from '../../math/lists.ts';
import { isHeadingWord } from '../clues.ts';
import { countsOf, distinct, MAX_NAME, normalise } from '../vocabulary.ts';
import type { Cell } from './cut.ts';

/** The chance below which always being neighbours is not put down to luck. */
const LUCK = 0.002;
const MAX_PASSES = 4;

/** Joins a word that is always followed by the same one, or else always follows it. */
function joinOnce(cells: readonly Cell[], gap: string, isForward: boolean): Cell[] {
  const values = cells.map(({ text }) => normalise(text));
  const pairAt = (place: number): string => `${values[place - 1]}\n${values[place]}`;
  const counts = countsOf(values);
  const pairs = countsOf(values.map((_, place) => pairAt(place)));
  const joined: Cell[] = [];
  cells.forEach((cell, place) => {
    const together = pairs.get(pairAt(place)) ?? 0;
    const [before = 0, after = 0] = [place - 1, place].map((each) =>
      counts.get(values[each] ?? ''),
    );
    const isBound =
      together > 2 &&
      together === (isForward ? before : after) &&
      (Math.max(before, after) / values.length) ** together < LUCK;
    if (!isBound) joined.push(cell);
    else joined[joined.length - 1] = { ...cell, text: at(joined, -1).text + gap + cell.text };
  });
  return joined;
}

/** The cells with such neighbours joined, if there are any and several outcomes are left. */
export function joinPhrases(cells: readonly Cell[], gap: string): readonly Cell[] | undefined {
  const kindsIn = (some: readonly Cell[]): number =>
    distinct(some.map(({ text }) => normalise(text)));
  const tries = [true, false]
    .map((isForward) => {
      let joined = cells;
      for (let pass = 0, before = Infinity; pass < MAX_PASSES && joined.length < before; pass++) {
        before = joined.length;
        joined = joinOnce(joined, gap, isForward);
      }
      return joined;
    })
    .filter(
      (joined) =>
        joined.length < cells.length && kindsIn(joined) > 1 && 2 * kindsIn(joined) <= joined.length,
    );
  return tries.length > 0 ? minBy(tries, kindsIn) : undefined;
}

/** Parts two phrases, or a heading and a phrase, that met where a line break was lost. */
export function unwrapped(cells: readonly Cell[]): Cell[] {
  const counts = countsOf(cells.map(({ text }) => text));
  const countOf = (text: string): number => counts.get(text) ?? 0;
  return cells.flatMap((cell, place) => {
    const { text } = cell;
    const spaces = text.length > MAX_NAME ? [] : [...text.matchAll(/ /g)];
    const halves = spaces
      .map(({ index }) => [text.slice(0, index), text.slice(index + 1)] as const)
      .find(
        ([left, right]) =>
          [left, right].every((half) => countOf(half) > 2 * countOf(text)) ||
          (place === 0 &&
            cells[1]?.row === cell.row &&
            countOf(text) === 1 &&
            isHeadingWord(normalise(left)) &&
            (countOf(right) > 0 || /^\d+$/.test(right))),
      );
    return halves?.map((half) => ({ ...cell, text: half })) ?? cell;
  });
}
