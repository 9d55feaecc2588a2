import type { Odds } from '../odds.ts';
import type { RecordRequest } from '../options.ts';

export interface Cell {
  readonly row: number;
  readonly text: string;
}

/** One way to take a record from a sheet, before its values are held against the die. */
export interface Cut {
  readonly cells: readonly Cell[];
  /** How a question names it, and the options that choose it. */
  readonly label: string;
  readonly choice: RecordRequest;
  /** Its heading or number, if it is a column of a table. */
  readonly column?: string | undefined;
  /** What was set aside. */
  readonly notes: readonly string[];
  /** The number of sides, where the record itself states it. */
  readonly sides?: number | undefined;
  /** Its table runs across the page, so that a cell's `row` is really its column. */
  readonly isAcross?: boolean;
  /** A tally's cells are in no real order. */
  readonly isTally?: boolean;
  /** Why it may not be used unasked, even with no rival. */
  readonly doubt?: string | undefined;
}

/** The request, with its odds worked out. */
export type Asked = Omit<RecordRequest, 'odds'> & { readonly odds?: Odds | undefined };

/** Keeps those that pass each clue in turn, and ignores a clue that none passes. */
export function narrowed<T>(all: readonly T[], ...clues: ((each: T) => boolean)[]): readonly T[] {
  return clues.reduce((left, clue) => (left.some(clue) ? left.filter(clue) : left), all);
}
