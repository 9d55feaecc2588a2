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
  readonly heading?: string;
}

/**
 * How well the data bear a cut out, from the best. The sums or marks of a `sure` one account for
 * every number there. `names` are words that fit the die, but are not known as outcomes. A `misfit`
 * does not fit it. A `spare` is explained in another way, and a `key`, such as a counter, is not even offered.
 */
const FITS = ['sure', 'likely', 'names', 'misfit', 'spare', 'key'] as const;
export type Fit = (typeof FITS)[number];

/** One way to take a record from a sheet, before its values are held against the die. */
export interface Cut {
  /** Most cuts are never needed, and a long one is dear. */
  readonly cells: () => readonly Cell[];
  readonly fit: Fit;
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
  readonly unit?: 'roll';
  /** A tally's cells are in no real order. */
  readonly isTally?: boolean;
  /** Why it may not be used unless it was chosen, even with no rival. */
  readonly doubt?: Phrase | undefined;
  /** Why it cannot be used at all. */
  readonly fault?: Phrase | undefined;
}

/** The request, with its odds worked out. */
export type Asked = Omit<RecordRequest, 'odds'> & { readonly odds?: Odds | undefined };

/** The outcomes that `odds` gives rates for. A roll has none. */
export const ratedIn = ({ odds }: Asked): readonly string[] =>
  odds && !odds.values ? odds.names : [];

/** A question's choice always sets one of these. */
export const isChosen = ({ column, reading, judge }: Asked): boolean =>
  (column ?? reading ?? judge) !== undefined;

export const rankOf = ({ fit }: Cut): number => FITS.indexOf(fit);
export const spare = (cut: Cut): Cut => ({ ...cut, fit: 'spare' });
export const choosing = (cut: Cut, more: RecordRequest): Cut => ({
  ...cut,
  choice: { ...cut.choice, ...more },
});
export const isSettled = ({ fit, doubt }: Cut): boolean => fit === 'sure' && !doubt;

/** Only someone who pasted a record is told to send a file. */
export const orAsFile = (problem: Phrase, { history }: Asked): Phrase =>
  history === undefined ? problem : say.both(problem, say.saferAsFile);

/** Keeps those that pass each clue in turn, and ignores a clue that none passes. */
export function narrowed<T>(all: readonly T[], ...clues: ((each: T) => boolean)[]): readonly T[] {
  return clues.reduce((left, clue) => (left.some(clue) ? left.filter(clue) : left), all);
}
