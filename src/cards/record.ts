import { at } from '../math/lists.ts';
import { logOddsFromLog10Chance } from '../math/odds.ts';
import { enoughThrows, type Judgement, LEVEL, type Test, type TestName } from '../records/judge.ts';
import { formatChance, formatNumber, formatOdds, formatOneIn } from '../text/numbers.ts';
import { counted, quote } from '../text/phrases.ts';
import { type Card, COLOURS, lines } from './card.ts';

const TESTS: Record<
  TestName,
  { title: string; words: Record<Test['tail'], [gap: string, finding: string]> }
> = {
  streak: {
    title: 'Longest streak',
    words: {
      low: ['one so short', 'its streaks are too short'],
      high: ['one so long', 'its longest streak is too long'],
    },
  },
  repeats: {
    title: 'Repeats of the last outcome',
    words: {
      low: ['so few', 'it repeats itself too seldom'],
      high: ['so many', 'it repeats itself too often'],
    },
  },
  evenness: {
    title: 'Evenness',
    words: {
      low: ['so even a split', 'its outcomes are shared out too neatly'],
      high: ['so uneven a split', 'some outcomes come up too often'],
    },
  },
};

function verdictLines({ verdict, strongest, tests, count, sides }: Judgement): string {
  if (verdict === 'too-short') {
    return `## Too short to tell\n${counted(count, 'outcome')} can hide even a badly loaded die. Bring at least ${enoughThrows(sides)}, and more if you can.`;
  }
  if (verdict === 'consistent') {
    return '## Consistent with chance\nNone of the three tests finds more than luck would give. That does not prove it fair: a small bias needs a longer record.';
  }
  const [, finding] = TESTS[strongest].words[tests[strongest].tail];
  return `## Not random\nThis does not look like fair, independent throws: ${finding}, even allowing for three tests and both directions.`;
}

function rarity({ log10Chance, method }: Test): string {
  if (log10Chance > -1e-9) return 'nearly every time';
  const odds = logOddsFromLog10Chance(log10Chance);
  const amount =
    log10Chance > -2
      ? `${formatOdds(odds, 2)} of the time`
      : formatOneIn(odds).replace('1 in', 'once in');
  if (method === 'exact') return log10Chance > -2 ? amount : `only ${amount}`;
  // The other methods bottom out at the finest chance that they can resolve.
  const isFloor = log10Chance <= (method === 'simulated' ? -4 : -9);
  return `${isFloor ? 'at most' : 'about'} ${amount}`;
}

function seenLine(name: TestName, { tests, counts, count, sides }: Judgement): string {
  const { seen, expected } = tests[name];
  if (name === 'streak')
    return `**${formatNumber(seen)}**, where chance most often gives ${expected}.`;
  if (name === 'repeats')
    return `**${formatNumber(seen)}** in ${formatNumber(count - 1)}, where chance expects ${formatNumber(expected, 1)}.`;
  const [most, fewest] = [at(counts, 0), counts.length < sides ? 0 : at(counts, -1).count];
  return `From **${formatNumber(fewest)}** to **${formatNumber(most.count)}** each (${quote(most.outcome, 16)} most), where chance expects ${formatNumber(count / sides, 1)}.`;
}

export function recordCard(judgement: Judgement): Card {
  const { count, sides, column, first, notes, tests, verdict } = judgement;
  const source = column === null ? '' : ` from column ${quote(column)}`;
  const opening =
    first.map((outcome) => quote(outcome, 16)).join(' ') + (count > first.length ? ' …' : '');
  return {
    embed: {
      color: {
        'not-random': COLOURS.alarm,
        consistent: COLOURS.answer,
        'too-short': COLOURS.quiet,
      }[verdict],
      title: '🎲 Is it rigged?',
      description: lines(
        verdictLines(judgement),
        `-# Read ${counted(count, 'outcome')}${source}, with ${sides} sides: ${opening}`,
        ...notes.map((note) => `-# ${note}`),
      ),
      fields: (['streak', 'repeats', 'evenness'] as const).map((name) => ({
        name: `${tests[name].flagged ? '🚩 ' : ''}${TESTS[name].title}`,
        value: `${seenLine(name, judgement)} Fair throws give ${TESTS[name].words[tests[name].tail][0]} ${rarity(tests[name])}.`,
      })),
      footer: {
        text: `Each figure is one-sided, so a flag needs 1 in 120. At most ${formatChance(LEVEL)} of fair records get one.`,
      },
    },
  };
}
