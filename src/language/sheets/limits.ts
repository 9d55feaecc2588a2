import { Refusal } from '../input/refusal.ts';
import { say } from './words.ts';

export const MAX_OUTCOMES = 100_000;
export const MEGABYTE = 1024 * 1024;
const MAX_MEGABYTES = 5;
/** Room for titles, repeated headings and totals around the longest record. */
const MAX_ROWS = 1.1 * MAX_OUTCOMES;
/** The empty ones to the left of a filled one count too. */
const MAX_CELLS = 1_200_000;
/** Excel's own limit. */
const MAX_CELL_LENGTH = 32_767;
/** A workbook can show one stored text in any number of cells. */
const MAX_CHARACTERS = 20_000_000;
/** Normalising takes quadratic time in a run of marks. Unicode's stream-safe format allows 30. */
const MAX_MARKS = 30;
const PILE_OF_MARKS = /[\p{M}\p{Grapheme_Extend}][\p{M}\p{Grapheme_Extend}\p{Cf}]{30}/u;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * MEGABYTE) throw new Refusal(say.fileTooLarge(MAX_MEGABYTES));
}

export const TOO_MANY = say.tooManyOutcomes(MAX_OUTCOMES);

export function refuseTooMany(): never {
  throw new Refusal(TOO_MANY);
}

/** What one file may hold, over all its sheets. Every row passes here before anything reads it. */
export class Allowance {
  #rows = 0;
  #cells = 0;
  #characters = 0;

  /** A cell that is alone in its row may be a whole record, so only the file's size bounds it. */
  spend(number: number, cells: readonly string[]): void {
    if (++this.#rows > MAX_ROWS) refuseTooMany();
    if ((this.#cells += cells.length) > MAX_CELLS)
      throw new Refusal(say.tooManyCells(MAX_CELLS, MAX_OUTCOMES));
    for (const cell of cells) {
      if (cell.length > MAX_CELL_LENGTH && cells.length > 1)
        throw new Refusal(say.cellTooLong(number, MAX_CELL_LENGTH));
      if ((this.#characters += cell.length) > MAX_CHARACTERS)
        throw new Refusal(say.tooManyCharacters(MAX_CHARACTERS));
      if (cell.length > MAX_MARKS && PILE_OF_MARKS.test(cell))
        throw new Refusal(say.tooManyAccents(number, MAX_MARKS));
    }
  }
}
