// The question about a record: its first rows, and every reading that could be the one meant.
import type { Language, Phrase } from '../language/language.ts';
import { MAX_READINGS, type Query, type Typed } from '../language/input/doubt.ts';
import { Refusal } from '../language/input/refusal.ts';
import { at } from '../odds/math/lists.ts';
import type { Sheet } from '../language/sheets/rows.ts';
import { quote } from '../language/text/quoting.ts';
import type { Candidate, Candidates } from './candidates.ts';
import { HEADINGS } from './clues.ts';
import { type Split, splitsOf } from './cuts/groups.ts';
import { explanationOf } from './innocent.ts';
import { MIN_LIKELY, type Offer, offersOf } from './offers.ts';
import type { RecordRequest } from './options.ts';
import { normalise } from './vocabulary.ts';
import { say, words } from './words.ts';

const ROWS_SHOWN = 3;
const MIN_SPARE = 5;

export interface Unsettled extends Candidates {
  readonly problem: Phrase;
}

/** A few cells would only lengthen the question. */
const isScrap = ({ readings }: Candidate): boolean =>
  readings.every(
    ({ record: { outcomes, sides } }) => outcomes.length < Math.max(MIN_SPARE, sides / 5),
  );

const needsExplaining = ({ readings: [first] }: Candidate): boolean =>
  !first || explanationOf(first.record) !== undefined;

function isOdd(candidate: Candidate): boolean {
  const {
    cut,
    readings: [first],
    problem,
  } = candidate;
  const isMended = first?.choice?.strays === 'keep' && first.label !== say.asItStands;
  const isHeadedCount = cut.isTally && HEADINGS.count.test(normalise(cut.choice.column ?? ''));
  return (problem !== undefined && !isMended && !isHeadedCount) || needsExplaining(candidate);
}

/** Nothing is wrong with its values, whatever the doubt about its layout. */
const fitsDie = ({ cut, readings, problem }: Candidate): boolean =>
  readings.length > 0 && (problem === undefined || problem === cut.doubt);

const isBrief = ({ readings }: Candidate): boolean =>
  readings.every(({ record }) => record.outcomes.length < MIN_LIKELY);

const oddnessOf = (each: Candidate): number =>
  4 * Number(isBrief(each)) + 2 * Number(isOdd(each)) + Number(needsExplaining(each));
const plainFirst = (some: readonly Candidate[]): Candidate[] =>
  some.toSorted((a, b) => oddnessOf(a) - oddnessOf(b));

/** As "guess, toss, guess, toss" does, which says what each row is. */
const takesTurns = ({ readings: [first] }: Candidate): boolean =>
  first?.record.outcomes.every(
    (each, place, all) => each === all[place % Math.min(first.record.sides, all.length >> 2)],
  ) ?? false;

const isOtherDie = ({ readings: [first] }: Candidate): boolean =>
  first !== undefined && explanationOf(first.record)?.isCompelling === true;

/** Throws `problem` as a refusal where there is nothing to offer. */
export function queryAbout(
  { problem, contenders, spares }: Unsettled,
  request: RecordRequest,
  sheets: readonly Sheet[],
  keepsPromise: (options: Typed, count: number) => boolean,
  language: Language,
): Query {
  const partsBy = (
    isWanted: (split: Split) => boolean,
    some: readonly Candidate[],
  ): (() => Candidate)[] =>
    some.flatMap(({ cut, by }) =>
      splitsOf(cut)
        .filter(isWanted)
        .flatMap(({ parts }) => parts.map((part) => () => by(part))),
    );
  const isRival = ({ tag }: Split): boolean =>
    contenders.some((each) => each.cut.choice.column === tag.name && !takesTurns(each));
  const likely = partsBy(({ sign }) => sign === 'strong', contenders.slice(0, 3)).map((read) =>
    read(),
  );
  const others = partsBy(
    (split) => split.sign === 'weak' || (!split.sign && !isRival(split)),
    contenders.filter((each) => !takesTurns(each)).slice(0, 1),
  );
  // With nothing that fits, the cause is more use than a choice of what was never meant.
  const isStuck =
    (request.sides ?? request.odds) !== undefined &&
    contenders.every(({ readings }) => readings.length === 0);

  const offers = new Map<string, Offer>();
  const add = (candidate: Candidate, isSpare: boolean): void => {
    for (const offer of offersOf(candidate, request, sheets, isSpare, language))
      if (!offers.has(offer.essence) && keepsPromise(offer.options, offer.count))
        offers.set(offer.essence, offer);
  };
  const ofOneDie = contenders.filter(({ cut }) => cut.doubt === say.severalDice);
  const [plainParts, oddParts] = [likely.filter((each) => !isOdd(each)), likely.filter(isOdd)];
  for (const candidate of [...plainFirst(ofOneDie), ...plainFirst(plainParts)])
    add(candidate, true);
  // Beside a column that fits a d20, one that never passes 12 is a d12 and nothing else.
  const hasPlain = !contenders.every(isOdd);
  for (const candidate of plainFirst([...oddParts, ...contenders]))
    add(candidate, oddParts.includes(candidate) || (hasPlain && isOtherDie(candidate)));
  const isOutranked = ({ cut }: Candidate): boolean =>
    cut.fit === 'likely' && at(contenders, 0).cut.fit === 'sure';
  for (const waiting of [spares, others]) {
    const some = waiting.slice(0, offers.size < MAX_READINGS ? MAX_READINGS : 0);
    for (const candidate of plainFirst(some.map((read) => read())))
      if (offers.size < MAX_READINGS && !isScrap(candidate) && (!isStuck || fitsDie(candidate)))
        add(candidate, !isOutranked(candidate) || isOtherDie(candidate));
  }
  if (offers.size === 0) throw new Refusal(problem);
  const cause =
    [...offers.values()][0]?.cause ?? (problem === say.noRecordInText ? say.likeText : problem);
  const { rows } = at(contenders, 0).sheet;
  const shown = rows
    .slice(0, ROWS_SHOWN)
    .map(({ cells }) => `> ${quote(cells.slice(0, 20).join(' | '), 70)}`);
  return {
    problem: [words[language].beforeFirstRows(cause.in(language)), ...shown].join('\n'),
    readings: [...offers.values()]
      .toSorted((a, b) => Number(a.isLastResort) - Number(b.isLastResort))
      .slice(0, MAX_READINGS)
      .map(({ reads, options }) => ({ reads, options })),
  };
}
