import { readSlashOptions } from '../../src/language/input/slash.ts';
import { sheetsOfRecord } from '../../src/rigged/file.ts';
import { recordOptions, type RecordRequest } from '../../src/rigged/options.ts';
import { recordIn } from '../../src/rigged/record.ts';
import { Doubt, spellOptions, type Typed } from '../../src/language/input/doubt.ts';
import { asWritten } from '../../src/language/language.ts';

const meaningIn = (content: string | Uint8Array, options: RecordRequest) =>
  recordIn(sheetsOfRecord(Buffer.from(content), options.encoding), options, 'en');

/** A choice must also work in a terminal, where another option may follow. */
const asTyped = ({ history, file = 'record', ...options }: Typed): RecordRequest => ({
  ...readSlashOptions(recordOptions, spellOptions({ ...options, file })),
  history,
});

export function read(content: string | Uint8Array, options: RecordRequest = {}) {
  const meaning = meaningIn(content, options);
  if ('query' in meaning)
    throw new Doubt(
      asWritten(meaning.query.problem),
      meaning.query.readings.map(({ reads, options: each }) => ({
        reads: asWritten(reads),
        options: each,
      })),
    );
  const record = meaning.meant;
  return { ...record, text: record.outcomes.map((outcome) => record.names[outcome]).join(' ') };
}

/** The reading, or else what each choice that is offered leads to. A plain refusal is thrown. */
export function readOrAsk(content: string | Uint8Array, options: RecordRequest = {}) {
  const meaning = meaningIn(content, options);
  if (!('query' in meaning)) return { record: read(content, options), offered: [] };
  const { query } = meaning;
  const offered = query.readings.map((each) => read(content, asTyped(each.options)));
  return { query, offered };
}
