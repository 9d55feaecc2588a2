// Each cut of each sheet, with what it gives when held against the die.
import { isDeepStrictEqual } from 'node:util';
import type { Phrase } from '../language/language.ts';
import { MAX_READINGS } from '../language/input/doubt.ts';
import { Refusal } from '../language/input/refusal.ts';
import { at } from '../odds/math/lists.ts';
import type { Sheet } from '../language/sheets/rows.ts';
import { SAMPLE } from './clues.ts';
import { type Asked, type Cut, isChosen } from './cuts/cut.ts';
import { cutsOf } from './cuts/index.ts';
import { readOdds } from './odds.ts';
import { type Readings, readingsOf, type ThrowRecord } from './readings.ts';
import { distinct, normalise } from './vocabulary.ts';
import { say } from './words.ts';

export interface Candidate extends Readings {
  readonly cut: Cut;
  readonly sheet: Sheet;
  /** The same for another cut of that sheet. */
  readonly by: (cut: Cut) => Candidate;
}

export interface Candidates {
  readonly contenders: readonly Candidate[];
  /** These are dear, and only a question needs them. */
  readonly spares: readonly (() => Candidate)[];
}

/** A sheet with this many outcomes is a record, however long the one beside it. */
const NO_SCRAP = 20;

export function sheetNamed(sheets: readonly Sheet[], asked: string): Sheet {
  const sheet =
    sheets.find(({ name = '' }) => normalise(name) === normalise(asked)) ??
    sheets[Number(asked) - 1];
  if (sheet) return sheet;
  const names = sheets.flatMap(({ name }) => name ?? []);
  throw new Refusal(names.length > 0 ? say.noSuchSheet(asked, names) : say.noSheets(asked));
}

function candidateOf(cut: Cut, sheet: Sheet, asked: Asked): Candidate {
  const { odds, sides = asked.sides ?? cut.sides } = cut.choice;
  const die = {
    sides,
    odds: 'odds' in cut.choice ? (odds ? readOdds(odds) : undefined) : asked.odds,
  };
  const place = (row: number, index: number): Phrase =>
    cut.cells().every((cell) => cell.row === row)
      ? say.place('outcome', index + 1)
      : say.place(cut.unit ?? 'row', row);
  const { readings, problem } = readingsOf(cut, { ...asked, ...die }, place);
  const doubt = isChosen(asked) ? undefined : cut.doubt;
  return {
    cut,
    sheet,
    readings,
    problem:
      problem && doubt && doubt !== say.severalWays && problem !== say.noRecordInText
        ? say.both(problem, doubt)
        : (problem ?? doubt),
    by: (other) => candidateOf(other, sheet, asked),
  };
}

/** Equal for one record under other names, as "H" beside "heads". */
export function essenceOf({ outcomes, names, sides, values, odds, isTally }: ThrowRecord): string {
  const sample = isTally ? outcomes : outcomes.slice(0, SAMPLE);
  const firsts = [...new Set(sample)];
  const isNameless = !values && !odds && sample.length >= 10 + 2 * sides;
  return [
    outcomes.length,
    sides,
    odds?.name,
    isTally,
    ...sample.map((outcome) => (isNameless ? firsts.indexOf(outcome) : names[outcome])),
  ].join();
}

export function isSameAs(one: Candidate, other: Candidate): boolean {
  const [a, b] = [one, other].map(({ readings }) =>
    readings.map(({ record }) => essenceOf(record)).join(),
  );
  return a !== '' && a === b && isDeepStrictEqual(one.problem, other.problem);
}

/** How much of a record a cut is. Prose, whose words seldom recur, is none, and a tally next to none. */
function weightOf({ cells, isTally }: Cut): number {
  const all = cells();
  const sample = all.slice(0, SAMPLE).map(({ text }) => text);
  const words = sample.filter((text) => /\p{L}/u.test(text));
  if (2 * words.length > sample.length && 2 * distinct(words) > words.length) return 0;
  return isTally ? 1 : all.length;
}

/** Cover sheets, summaries and scraps give way to a sheet that holds a record. */
export function candidatesOf(all: readonly Sheet[], asked: Asked): Candidates {
  const sheets = (asked.sheet === undefined ? all : [sheetNamed(all, asked.sheet)]).filter(
    ({ rows }) => rows.length > 0,
  );
  // No more could be offered, and each is dear to read.
  const tried = sheets.toSorted((a, b) => b.rows.length - a.rows.length).slice(0, MAX_READINGS);
  const refusals: Refusal[] = [];
  const found = sheets
    .filter((sheet) => tried.includes(sheet))
    .flatMap((sheet) => {
      try {
        return { sheet, cuts: cutsOf(sheet, asked) };
      } catch (error) {
        // A sheet need not have the column that was named, but the main sheet's faults are the file's.
        if ((sheet === tried[0] && asked.column === undefined) || !(error instanceof Refusal))
          throw error;
        refusals.push(error);
        return [];
      }
    });
  if (found.length === 0 && refusals.length > 0) throw at(refusals, 0);
  const weights = found.map(({ cuts }) =>
    found.length > 1
      ? Math.max(
          0,
          ...cuts.slice(0, 3).map((cut) => (cut.fit === at(cuts, 0).fit ? weightOf(cut) : 0)),
        )
      : 0,
  );
  const enough = Math.min(Math.max(...weights) / 4, NO_SCRAP);
  const waiting = (areSpare: boolean): (() => Candidate)[] =>
    found
      .flatMap(({ sheet, cuts }, place) =>
        cuts
          .filter(
            ({ fit }) => (fit !== at(cuts, 0).fit || at(weights, place) < enough) === areSpare,
          )
          .map((cut) => () => candidateOf(cut, sheet, asked)),
      )
      .slice(0, MAX_READINGS);
  const contenders = waiting(false).map((read) => read());
  return {
    contenders: contenders.filter(
      ({ readings, problem }) => readings.length > 0 || problem !== undefined,
    ),
    spares: waiting(true),
  };
}
