// Every cut is tried. A verdict comes at once only if one fits and no doubt is left. Otherwise we ask.
import { type Language, type Phrase, DEFAULT_LANGUAGE } from '../language/language.ts';
import { type Meaning, meaningOf, type Typed, typedOf } from '../language/input/doubt.ts';
import { readOptions } from '../language/input/options.ts';
import { Refusal } from '../language/input/refusal.ts';
import { at } from '../odds/math/lists.ts';
import { rowsOfText, type Sheet } from '../language/sheets/rows.ts';
import { type Candidate, candidatesOf, isSameAs } from './candidates.ts';
import { isHeadingWord, SAMPLE } from './clues.ts';
import { type Asked, narrowed } from './cuts/cut.ts';
import { type Split, splitsOf } from './cuts/groups.ts';
import { explanationOf } from './innocent.ts';
import { type Odds, readOdds } from './odds.ts';
import { recordOptions, type RecordRequest } from './options.ts';
import { queryAbout, type Unsettled } from './question.ts';
import type { ThrowRecord } from './readings.ts';
import { judgeRecord } from './verdict/judge.ts';
import { distinct, normalise } from './vocabulary.ts';
import { say, words } from './words.ts';

const MAX_TOTALS = 5;

const oddsIn = ({ odds }: Typed): Odds | undefined => (odds ? readOdds(odds) : undefined);

function isHeaderAlone([{ rows } = { rows: [] }, ...others]: readonly Sheet[]): boolean {
  const names = others.length === 0 && rows.length === 1 ? at(rows, 0).cells.map(normalise) : [];
  const areWords =
    distinct(names) === names.length && names.every((name) => /^[^\d :]{1,30}$/.test(name));
  return areWords && names.some(isHeadingWord);
}

/** A few such cells are taken for totals, unless there is nothing else to read. */
function unsavedIn({ unsaved = [] }: Sheet, isEmpty: boolean): Phrase | undefined {
  return unsaved.length > (isEmpty ? 0 : MAX_TOTALS)
    ? say.unsavedFormula(at(unsaved, 0))
    : undefined;
}

/** Why the one reading that fits is still not safe to judge. */
function doubtAbout({ cut, sheet, readings }: Candidate): Phrase | undefined {
  const { record } = at(readings, 0);
  const splits = splitsOf(cut);
  const partedBy = (strength: Split['sign']): Phrase | undefined =>
    splits.find(({ sign }) => sign === strength)?.problem;
  const innocent = partedBy('weak') ?? explanationOf(record)?.problem;
  const isAccused =
    innocent !== undefined && judgeRecord(record, DEFAULT_LANGUAGE).verdict === 'not-random';
  return unsavedIn(sheet, false) ?? partedBy('strong') ?? (isAccused ? innocent : undefined);
}

/** The record, if nothing stands in its way. */
function assess(sheets: readonly Sheet[], asked: Asked): ThrowRecord | Unsettled {
  if (isHeaderAlone(sheets)) throw new Refusal(say.headerAlone);
  const candidates = candidatesOf(sheets, asked);
  const { contenders } = candidates;
  const fitting = contenders.filter(({ readings }) => readings.length > 0);
  const unsaved = sheets.map((sheet) => unsavedIn(sheet, true)).find(Boolean);
  if (unsaved && fitting.length === 0) throw new Refusal(unsaved);
  const only = fitting[0] ?? contenders[0];
  if (!only) throw new Refusal(say.noOutcomes);

  // A rival that nearly fits may be the record, with a fault that needs a word.
  const flawed = contenders.filter(({ problem }) => problem);
  const flaw = narrowed(
    flawed,
    ({ problem }) => problem !== say.noRecordInText,
    ({ cut, problem }) => problem !== cut.doubt,
  )[0]?.problem;
  if (fitting.some((each) => !isSameAs(each, only)))
    return {
      ...candidates,
      problem:
        asked.sides && flaw && flaw !== say.severalWays && flaw !== say.noRecordInText
          ? say.both(say.severalWays, flaw)
          : say.severalWays,
    };
  const problem = flaw ?? (asked.judge ? undefined : doubtAbout(only));
  if (problem) return { ...candidates, problem };

  const { sheet, readings } = only;
  const { record } = at(readings, 0);
  const notes = [
    ...record.notes,
    ...(sheet.hidden ? [say.readHidden(sheet.hidden)] : []),
    ...(sheets.length > 1 ? [say.readOneSheet(sheet.name ?? '', sheets.length)] : []),
  ];
  return { ...record, notes };
}

function decide(
  sheets: readonly Sheet[],
  request: RecordRequest,
  odds: Odds | undefined,
  language: Language,
): Meaning<ThrowRecord> {
  const found = assess(sheets, { ...request, odds });
  if (!('problem' in found)) return { meant: found };
  // A choice can change what a short record seems to hold, so each is tried. In a long sheet
  // that is dear, and only a few outcomes under another die are.
  const isLong = sheets.some(
    ({ rows, source = '' }) => rows.length > SAMPLE || source.length > 10 * SAMPLE,
  );
  const keepsPromise = (options: Typed, count: number): boolean => {
    try {
      const chosen = readOptions(recordOptions, options);
      const isSameDie = chosen.sides === request.sides && chosen.odds === request.odds;
      if (isLong && (isSameDie || count > SAMPLE)) return true;
      const again = assess(sheets, { ...chosen, odds: oddsIn(options) });
      return 'outcomes' in again && again.outcomes.length === count;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  return { query: queryAbout(found, request, sheets, keepsPromise, language) };
}

export function sheetsOfPaste({ history = '' }: RecordRequest): Sheet[] {
  return [rowsOfText(history)];
}

/** The record that a request means, or the question to ask about it. Throws where nothing fits. */
export function recordIn(
  sheets: readonly Sheet[],
  request: RecordRequest,
  language: Language,
): Meaning<ThrowRecord> {
  const odds = meaningOf(oddsIn, typedOf(request), language);
  if ('meant' in odds) return decide(sheets, request, odds.meant, language);
  const readings = odds.query.readings.flatMap((outer) => {
    const inner = meaningOf(
      (typed) => recordIn(sheets, readOptions(recordOptions, typed), language),
      outer.options,
      language,
    );
    return 'meant' in inner && 'query' in inner.meant
      ? inner.meant.query.readings.map(({ reads, options }) => ({
          reads: words[language].afterOdds(outer.reads, reads),
          options,
        }))
      : outer;
  });
  return { query: { ...odds.query, readings } };
}
