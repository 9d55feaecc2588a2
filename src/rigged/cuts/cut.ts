import type { Phrase } from '../../language/language.ts';
import type { Odds } from '../odds.ts';
import type { RecordRequest } from '../options.ts';
import { say } from '../words.ts';

export interface Cell {
  readonly row: number;
  readonly text: string;
  /** What stands beside it: the cells of its row, or the label of its list. */
  readonly tags?: readonly string[] | undefined;
}

/** A place in every cell's `tags`, with the name that `rows` knows it by. */
export interface Tag {
  readonly index: number;
  readonly name: string;
}

/** One way to take a record from a sheet, before its values are held against the die. */
export interface Cut {
  /** Most cuts are never needed, and a long one is dear. */
  readonly cells: () => readonly Cell[];
  /** How a question names it, and the options that choose it. */
  readonly label: Phrase;
  readonly choice: RecordRequest;
  /** Its heading or number, if it is a column of a table. */
  readonly column?: string | undefined;
  /** Those that may part its rows into dice. */
  readonly tags?: readonly Tag[];
  /** What was set aside. */
  readonly notes: readonly Phrase[];
  /** The number of sides, where the record itself states it. */
  readonly sides?: number | undefined;
  /** What a cell's `row` counts, if not rows. */
  readonly unit?: 'column' | 'roll';
  /** A tally's cells are in no real order. */
  readonly isTally?: boolean;
  /** Its sums account for every number there, though it may still be in doubt. */
  readonly addsUp?: boolean;
  /** The data account for it in another way. It is offered in a question, and raises none. */
  readonly isSpare?: boolean | undefined;
  /** Why it may not be used unless it was chosen, even with no rival. */
  readonly doubt?: Phrase | undefined;
  /** Why it cannot be used at all. */
  readonly fault?: Phrase | undefined;
}

/** The request, with its odds worked out. */
export type Asked = Omit<RecordRequest, 'odds'> & { readonly odds?: Odds | undefined };

/** Only someone who pasted a record is told to send a file. */
export const orAsFile = (problem: Phrase, { history }: Asked): Phrase =>
  history === undefined ? problem : say.both(problem, say.saferAsFile);

export const spare = (cut: Cut): Cut => ({ ...cut, isSpare: true });

export const choosing = (cut: Cut, more: RecordRequest): Cut => ({
  ...cut,
  choice: { ...cut.choice, ...more },
});

/** Keeps those that pass each clue in turn, and ignores a clue that none passes. */
export function narrowed<T>(all: readonly T[], ...clues: ((each: T) => boolean)[]): readonly T[] {
  return clues.reduce((left, clue) => (left.some(clue) ? left.filter(clue) : left), all);
}
