// Pasted or saved text, cut into rows of cells.
import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../input/refusal.ts';
import { minBy } from '../math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from './limits.ts';

export interface Row {
  /** As an editor or a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly rows: readonly Row[];
  /** What the reader should be told about how it was read. */
  readonly notes: readonly string[];
}

/** Room for a title and a header above the longest record. */
const MAX_ROWS = MAX_OUTCOMES + 20;

/** The one found on the most lines. On a tie the earlier wins, as a comma may be a decimal mark. */
function delimiterOf(text: string): string {
  const lines = text.split(/[\r\n]+/, 200).map((line) => line.replaceAll(/"[^"]*"/g, ''));
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const best = minBy(['\t', ';', ',', '|'], (mark) => -linesWith(mark));
  return linesWith(best) > 0 ? best : ',';
}

export function rowsOfText(text: string): Sheet {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter: delimiterOf(text),
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record(record: string[], { lines }) {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) rows.push({ number: lines, cells });
        return rows.length > MAX_ROWS ? refuseTooMany() : null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(`A quotation mark after row ${rows.at(-1)?.number ?? 0} is never closed.`);
  }
  return { rows, notes: [] };
}
