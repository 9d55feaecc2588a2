// Records as they are copied out of a console, an email or a worksheet.
import { expect, it } from 'vitest';
import { range, sum } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import type { RecordRequest } from '../../src/rigged/options.ts';
import { read, readOrAsk } from './read.ts';

const random = new Random(1, 'copied');
const many = <T>(count: number, make: (row: number) => T) => range(1, count).map(make);
const rolls = many(60, () => random.between(1, 6));
const flips = many(60, () => random.pick(['heads', 'tails']));
const byLines = <T>(all: T[], width: number, line: (some: T[], first: number) => string) =>
  many(all.length / width, (row) =>
    line(all.slice(width * (row - 1), width * row), width * (row - 1) + 1),
  ).join('\n');

/** What it is read as at once, or else what is on offer. */
function readings(content: string, options: RecordRequest = { sides: 6 }) {
  const { record, offered } = readOrAsk(content, options);
  return record ? [record] : offered;
}
const textsOf = (content: string, options?: RecordRequest) =>
  readings(content, options).map(({ text }) => text);

it.for([
  ['R’s places', byLines(rolls, 20, (some, first) => `[${first}] ${some.join(' ')}`)],
  ['a notebook’s prompt', `Out[7]:\n${rolls.map((face, row) => `${row}    ${face}`).join('\n')}`],
  ['a padded total', `${rolls.join(' ')}\nTotal    ${sum(rolls)}`],
  [
    'numbered games',
    byLines(rolls, 20, (some, first) => `Game ${1 + (first - 1) / 20} — ${some.join(' ')}`),
  ],
  [
    'dated sessions',
    byLines(rolls, 20, (some, first) => `Feb ${first % 17} (the crypt)\n${some.join(' ')}`),
  ],
  [
    'a letter’s words',
    `Hi all, my Grade 5 class rolled a die.\n${byLines(rolls, 12, (some) => some.join(' '))}\nThe kids think 6 is unlucky.\nMrs Okafor`,
  ],
  [
    'a spreadsheet’s errors',
    ['Roll', ...rolls.map(String).toSpliced(7, 0, '#DIV/0!', '#N/A', '#REF!')].join('\n'),
  ],
  [
    'the highest and lowest',
    `Who,Roll\n${byLines(rolls, 1, ([face]) => `Jo,${face}`)}\nHighest,6\nLowest,1`,
  ],
  [
    'many sessions’ headings',
    byLines(
      rolls,
      6,
      (some, first) => `Night ${first},\nName,Roll\n${some.map((face) => `Jo,${face}`).join('\n')}`,
    ),
  ],
  [
    'a target in brackets',
    rolls.map((face, row) => (row === 9 ? `${face} (vs AC 4)` : face)).join(', '),
  ],
  [
    'the talk between a bot’s lines',
    byLines(
      rolls,
      1,
      ([face = 0], row) =>
        `Jo rolled 1d6+2 and got ${face + 2}${row % 7 ? '' : '\nAl: I have 5 hp left'}`,
    ),
  ],
  [
    'a card’s age',
    byLines(rolls, 1, ([face = 0], row) => `Jo\n${row}m ago\nDamage\n1d6 + 2\n${face + 2}`),
  ],
] as const)('takes none of %s for a throw', ([, content]) =>
  expect(read(content, { sides: 6 }).text).toBe(rolls.join(' ')),
);

it.for([
  ['a word that may be numbered', `die ${rolls.join('-')}`],
  ['a skill', `My skill is 5 and I rolled ${rolls.join(', ')}`],
  [
    'commas that cut a sentence',
    byLines(rolls, 3, (some) => `Jo Roll: [${some.join(', ')}] Result: ${sum(some)}`),
  ],
  [
    'comments on the other dice',
    `Roll,Comment\n${byLines(rolls, 1, ([face]) => `${face},\n${random.between(1, 4)},d4 dmg\n${random.between(1, 3)},d3 dmg`)}`,
  ],
  [
    'each night’s best',
    `Who,Roll\n${byLines(rolls, 10, (some) => `${some.map((face) => `Jo,${face}`).join('\n')}\nBest of night,${Math.max(...some)}`)}\nJo,`,
  ],
] as const)('asks about the throws beside %s, and offers them', ([, content]) =>
  expect(readOrAsk(content, { sides: 6 }).offered.map(({ text }) => text)).toContain(
    rolls.join(' '),
  ),
);

it('reads a run of flips out of a Japanese sentence', () =>
  expect(read('コイン投げたら表表裏表裏裏裏表表裏表裏ってなった').outcomes).toHaveLength(12));

it('puts blocks end to end where their counters go on from each other', () => {
  const rows = many(20, (row) => [0, 20, 40].flatMap((by) => [row + by, rolls[row + by - 1]]));
  expect(read(['No,Roll,No,Roll,No,Roll', ...rows].join('\n'), { sides: 6 }).text).toBe(
    rolls.join(' '),
  );
});

it.for([
  [
    'a reply quotes some again',
    `My rolls: ${rolls.join(' ')}\nYou wrote: ${rolls.slice(0, 20).join(' ')}`,
    rolls,
    { sides: 6 },
  ],
  ['R names its levels', `Flips: ${flips.join(' ')}\nLevels: heads tails`, flips, {}],
] as const)('asks where %s, and offers the throws alone first', ([, content, throws, options]) => {
  const { query, offered } = readOrAsk(content, options);
  expect(query?.problem).toContain('may only quote another');
  expect(offered[0]?.text).toBe(throws.join(' '));
});

it('offers the throws of a table that has lost its line breaks, but not its remarks', () => {
  const rows = rolls.map((face, row) => `${face},${row % 9 === 4 ? 'fell off' : ''}`);
  expect(readings(['Roll,Note', ...rows].join(' '))[0]).toMatchObject({
    column: 'Roll',
    text: rolls.join(' '),
  });
});

it('offers the tosses, where each has a row for its guess too', () => {
  const rows = flips.map(
    (side, row) => `${row},guess,${random.pick(['heads', 'tails'])}\n${row},toss,${side}`,
  );
  expect(textsOf(rows.join('\n'), { sides: 2 })).toContain(flips.join(' '));
});

it('offers each line of a table that runs across the page', () => {
  const others = many(60, () => random.between(1, 6));
  const top = many(60, (place) => `R${place}`);
  const content = [
    ['Name', ...top],
    ['Ann', ...rolls],
    ['Bo', ...others],
  ].join('\n');
  expect(textsOf(content)).toEqual(expect.arrayContaining([rolls.join(' '), others.join(' ')]));
});

it('drops no throw in silence because it looks like a request with a modifier', () => {
  const content = rolls.map((face, row) => (row % 4 ? `d6: ${face}` : `d6 - ${face}`));
  expect(textsOf(content.join('\n'))).toContain(rolls.join(' '));
});

it('offers each of several tallies that stand one under another, and their total', () => {
  const nights = { Mon: [9, 12, 8, 10, 7, 11], Tue: [7, 8, 9, 7, 8, 21] };
  const rows = Object.entries(nights).flatMap(([night, counts]) =>
    counts.map((count, face) => [night, face + 1, count]),
  );
  expect(
    readings(['Night,Face,Count', ...rows].join('\n'))
      .slice(0, 3)
      .map(({ outcomes }) => outcomes.length),
  ).toEqual([57, 60, 117]);
});

it.for([
  ['After 160 chests I have 40 swords, 40 bows, 45 shields and 35 potions', {}, 160],
  ['I lost again: 62 heads and 38 tails', {}, 100],
  ['I threw it 57 times and the counts from 1 to 6 were 9, 12, 8, 10, 7, 11', { sides: 6 }, 57],
] as const)('reads or offers the tally in %j', ([content, options, count]) =>
  expect(readings(content, options)[0]).toMatchObject({
    isTally: true,
    outcomes: { length: count },
  }),
);

it('asks before it accuses calls and flips that have lost their line breaks', () => {
  const rows = flips.map((side, row) => `${row % 20 ? 'heads' : 'tails'} ${side}`);
  expect(textsOf(`Call Actual ${rows.join(' ')}`, {})).toContain(flips.join(' '));
  expect(read(`Lucky penny ${flips.join(' ')}`).text).toBe(flips.join(' '));
});

it('takes a remark in Chinese for no side of the coin', () =>
  expect(read('抛硬币结果 反反正正反反正正反正反反正反正正反反 帮我看看').outcomes).toHaveLength(
    18,
  ));

it('reads a tally beside what was predicted, and the differences', () =>
  expect(
    read('Face,Predicted,Actual,Off\n1,15,19,4\n2,15,15,0\n3,15,17,2\n4,15,9,-6', { sides: 4 })
      .text,
  ).toMatch(/^(1 ){19}(2 ){15}3/));
