// A reading as a choice in a question: its words, and the options that give it.
import type { Language, Phrase } from '../language/language.ts';
import { type Reading, typedOf } from '../language/input/doubt.ts';
import { at } from '../odds/math/lists.ts';
import type { Sheet } from '../language/sheets/rows.ts';
import { type Candidate, essenceOf, sheetNamed } from './candidates.ts';
import { splitsOf } from './cuts/groups.ts';
import { explanationOf } from './innocent.ts';
import type { RecordRequest } from './options.ts';
import type { ThrowRecord } from './readings.ts';
import { areUsualNames, countsOf } from './vocabulary.ts';
import { say } from './words.ts';

const OUTCOMES_SHOWN = 6;
/** Few people ask about fewer throws, so any longer reading comes first. */
export const MIN_LIKELY = 10;

/** Its name if that is one word, or else its number if that names no other sheet. */
function optionFor(sheet: Sheet, sheets: readonly Sheet[]): string {
  const [name, number] = [sheet.name ?? '', String(sheets.indexOf(sheet) + 1)];
  return /^[\p{L}\d_]+$/u.test(name) || sheetNamed(sheets, number) !== sheet ? name : number;
}

function glimpseOf({ outcomes, names }: ThrowRecord, isTally: boolean): Phrase {
  const counts = isTally ? countsOf(outcomes) : undefined;
  const shown = counts ? [...counts.keys()] : outcomes;
  const first = shown.slice(0, OUTCOMES_SHOWN).map((outcome) => at(names, outcome));
  const worded = areUsualNames(names) ? first.map((name) => say.usualName(name)) : first;
  const each = worded.map((name, place) => say.glimpsed(name, counts?.get(at(shown, place))));
  return say.glimpse(outcomes.length, each, shown.length > OUTCOMES_SHOWN);
}

export interface Offer extends Reading {
  readonly count: number;
  readonly essence: string;
  /** It takes for a record what looks like none. */
  readonly isLastResort: boolean;
  /** Where it comes first, this says more than the faults of the readings that gave nothing. */
  readonly cause: Phrase | undefined;
}

/**
 * Each reading, after the innocent explanation of it if one fits. A spare one that needs explaining
 * is offered only as explained.
 */
export function offersOf(
  { cut, sheet, readings }: Candidate,
  request: RecordRequest,
  sheets: readonly Sheet[],
  isSpare: boolean,
  language: Language,
): Offer[] {
  const isNamed = sheets.length > 1;
  const mayBeParted = splitsOf(cut).some(({ sign }) => sign);
  return readings.slice(0, isSpare ? 1 : undefined).flatMap(({ record, label, choice }) => {
    const explanation = request.judge ? undefined : explanationOf(record);
    const labels = [isNamed ? say.sheet(sheet.name ?? '') : undefined, cut.label, label];
    const readsAs = (how: Phrase | undefined, last: RecordRequest): Phrase =>
      say.offer(
        [...labels, how].filter((each) => each !== undefined),
        glimpseOf(record, record.isTally ?? last.judge === 'counts'),
      );
    const offer = (how: Phrase | undefined, last: RecordRequest): Offer => ({
      reads: readsAs(how, last).in(language),
      options: typedOf({
        ...request,
        ...(isNamed && { sheet: optionFor(sheet, sheets) }),
        ...cut.choice,
        ...choice,
        ...last,
      }),
      count: record.outcomes.length,
      isLastResort: label === say.asItStands,
      cause: [say.tallyAndMore, say.mayBeStreak].find((doubt) => doubt === cut.doubt),
      essence: `${essenceOf(record)} ${explanation?.instead?.some((each) => each.label === how) ? how?.in(language) : ''}`,
    });
    const isExplained =
      (explanation?.instead ?? cut.choice.column === 'all') && record.outcomes.length >= MIN_LIKELY;
    if (isSpare && (choice?.strays || (explanation && !isExplained))) return [];
    // A die that is only a guess needs no second one, and is no guess where a smaller one is plain.
    if (choice?.sides && explanation?.isCompelling && record !== readings[0]?.record) return [];
    const instead = choice?.sides ? undefined : explanation?.instead;
    const asItStands = offer(
      instead ? (explanation?.asItStands ?? say.asEqual(record.sides)) : explanation?.caveat,
      explanation || mayBeParted || sheet.unsaved ? { judge: request.judge ?? 'as-read' } : {},
    );
    if (!instead) return asItStands;
    return [
      ...instead.map((each) => offer(each.label, { judge: 'as-read', ...each.choice })),
      ...(isSpare ? [] : [asItStands]),
    ];
  });
}
