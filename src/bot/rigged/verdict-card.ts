import { type Language } from '../../language/language.ts';
import { type Query, typedOf } from '../../language/input/doubt.ts';
import { at } from '../../odds/math/lists.ts';
import { logOddsFromLog10Chance } from '../../odds/math/odds.ts';
import type { RecordRequest } from '../../rigged/options.ts';
import { type Judgement, LEVEL, type Test, type TestName } from '../../rigged/verdict/judge.ts';
import { type Card, COLOURS, lines } from '../../discord/card.ts';
import { queryCard } from '../../discord/query-card.ts';
import { type Average, type Rarity } from './en.ts';
import { words } from './words.ts';

type Words = (typeof words)[Language];

const VERDICT_COLOURS = {
  'not-random': COLOURS.alarm,
  consistent: COLOURS.answer,
  'too-short': COLOURS.quiet,
};

const testsIn = ({ tests }: Judgement): [TestName, Test][] =>
  Object.entries(tests) as [TestName, Test][];

function averageOf({ seen, expected }: Test): Average {
  // A long record can be flagged for less than a tenth.
  return { seen, expected, decimals: Math.abs(seen - expected) < 0.2 ? 2 : 1 };
}

function rarityOf({ log10Chance, method, isBound }: Test): Rarity {
  const isNearlySure = log10Chance > -1e-9;
  const isOverOnePercent = log10Chance > -2;
  return {
    size: isNearlySure ? 'nearly-always' : isOverOnePercent ? 'common' : 'rare',
    odds: logOddsFromLog10Chance(log10Chance),
    precision: method === 'exact' ? 'exact' : isBound ? 'bound' : 'estimate',
  };
}

function verdictLine(judgement: Judgement, said: Words): string {
  const { verdict, strongest, tests, count, enough } = judgement;
  const { length } = testsIn(judgement);
  if (verdict === 'too-short') return said.tooShort(count, enough);
  if (verdict === 'consistent') return said.consistent(length);
  const mean = strongest === 'mean' && tests.mean ? averageOf(tests.mean) : undefined;
  return said.notRandom(strongest, tests[strongest]?.tail ?? 'high', length, mean);
}

function seenLine(name: TestName, test: Test, judgement: Judgement, said: Words): string {
  const { counts, count, sides, odds, furthest } = judgement;
  if (name === 'mean') return said.average(averageOf(test));
  if (name === 'streak') return said.streak(test);
  if (name === 'repeats') return said.repeats(test, count - 1);
  if (odds !== null) return said.furthest(furthest);
  const hasUnseenSide = counts.length < sides;
  const [most, fewest] = [at(counts, 0), hasUnseenSide ? 0 : at(counts, -1).count];
  return fewest === most.count
    ? said.allEqual(fewest, count / sides)
    : said.spread(
        fewest,
        most.count,
        counts[1]?.count === most.count ? null : most.outcome,
        count / sides,
      );
}

export function recordCard(judgement: Judgement, language: Language): Card {
  const { notes, verdict, hint, repeats } = judgement;
  const said = words[language];
  const tests = testsIn(judgement);
  const isTally = repeats === null;
  const read = isTally ? said.readTally(judgement) : said.readInOrder(judgement);
  return {
    embed: {
      color: VERDICT_COLOURS[verdict],
      title: `🎲 ${said.title}`,
      description: lines(
        `## ${said.verdicts[verdict]}`,
        verdictLine(judgement, said),
        hint !== null && `💡 ${hint}`,
        ...[read, ...notes].map((note) => `-# ${note}`),
      ),
      fields: tests.map(([name, test]) => ({
        name: `${test.flagged ? '🚩 ' : ''}${said.tests[name]}`,
        value: said.besideFair(
          seenLine(name, test, judgement, said),
          name,
          test.tail,
          rarityOf(test),
        ),
      })),
      footer: { text: said.footer(Math.round((2 * tests.length) / LEVEL), LEVEL) },
    },
  };
}

/** A tap runs `/rigged` again, as privately as before. */
export function recordQueryCard(
  query: Query,
  request: RecordRequest,
  isPrivate: boolean,
  language: Language,
): Card {
  const audience = { private: String(isPrivate) };
  const readings = query.readings.map(({ reads, options }) => ({
    reads,
    options: { ...options, ...audience },
  }));
  return queryCard(
    { ...query, readings },
    'rigged',
    { ...typedOf(request), ...audience },
    language,
  );
}
