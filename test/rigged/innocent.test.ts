// Fair dice that look loaded are asked about, and loaded ones are not.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { range } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import type { RecordRequest } from '../../src/rigged/options.ts';
import { judgeRecord } from '../../src/rigged/verdict/judge.ts';
import { read, readOrAsk } from './read.ts';
import { sheetData, workbook } from '../support/workbooks.ts';

const random = new Random(1, 'innocent');
const d = (sides: number) => random.between(1, sides);
const lines = (count: number, line: (row: number) => unknown) =>
  range(1, count).map(line).join('\n');
const fixture = (name: string) => readFileSync(`test/fixtures/records/${name}`);

function firstOffer(content: string | Buffer, options: RecordRequest) {
  const { outcomes, odds, sides, isTally } = readOrAsk(content, options).offered[0]!;
  return `${isTally ? 'a tally of ' : ''}${outcomes.length} of ${odds?.name ?? sides}`;
}

it.for([
  ['a smaller die', lines(80, () => d(12)), 20, '80 of 12'],
  ['advantage', lines(80, () => Math.max(d(20), d(20))), 20, '80 of 2d20kh1'],
  ['disadvantage', lines(80, () => Math.min(d(20), d(20))), 20, '80 of 2d20kl1'],
  ['a sum', lines(200, () => d(6) + d(6)), 12, '200 of 2d6'],
  ['a modifier', lines(80, () => d(20) + 5), 20, '80 of d20 + 5'],
  ['digits', fixture('d66-sides.txt'), 66, '180 of D66'],
  ['sorted throws', lines(60, (row) => Math.ceil(row ** 1.2 / 23)), 6, 'a tally of 60 of 6'],
  [
    'a column of kinds',
    lines(90, (row) => (row % 3 ? `attack,${d(20)}` : `damage,${d(8)}`)),
    20,
    '60 of 20',
  ],
  [
    'a list for each die',
    `Attacks: ${lines(50, () => d(20))}\nDamage: ${lines(40, () => d(6))}`,
    20,
    '50 of 20',
  ],
  ['a die written as a number', fixture('die-as-number.csv'), 20, '100 of 20'],
  ['a smaller die under a likelier heading', fixture('smaller-die.csv'), 20, '100 of 20'],
  ['no row of that die', fixture('mixed-no-d100.csv'), 100, '60 of 8'],
  ['a bot’s advantage', fixture('advantage.txt'), 20, '80 of 2d20kh1'],
  ['a bot’s kept die', fixture('keep-highest.txt'), 20, '80 of 2d20kh1'],
] as const)('offers the fair reading of %s first', ([, content, sides, reading]) =>
  expect(firstOffer(content, { sides })).toBe(reading),
);

it.for([
  ['mixed-percentile.csv', { sides: 100 }, 220],
  ['d66.txt', { odds: 'd66' }, 150],
  ['counter-error.csv', {}, 40],
  ['counter-word.csv', {}, 36],
] as const)('reads %s at once', ([name, options, count]) =>
  expect(judgeRecord(read(fixture(name), options), 'en')).toMatchObject({
    count,
    verdict: 'consistent',
  }),
);

it('offers both of two tallies, of which one is loaded', () => {
  const { offered } = readOrAsk(fixture('two-tallies.csv'), { sides: 6 });
  expect(offered.slice(0, 2).map((each) => judgeRecord(each, 'en').verdict)).toEqual([
    'consistent',
    'not-random',
  ]);
});

it('still asks which of two tallies is meant under `reading:tally`', () =>
  expect(
    readOrAsk('Face,Red,Blue\n1,9,2\n2,11,3\n3,10,25', { sides: 3, reading: 'tally' }).offered
      .length,
  ).toBeGreaterThan(1));

it('asks before it judges one outcome that fills the record, and shows the first rows', () => {
  const content = `Stake\n${lines(30, () => 5)}`;
  expect(readOrAsk(content, { sides: 6 }).query?.problem).toMatch(
    /One outcome fills[^]*`Stake`\n> `5`/,
  );
  expect(judgeRecord(read(content, { sides: 6, judge: 'as-read' }), 'en').verdict).toBe(
    'not-random',
  );
});

it.for([
  ['one face', 6, () => (d(3) === 1 ? 6 : d(6))],
  ['no ones', 6, () => 1 + d(5)],
  ['many twenties', 20, () => (d(4) === 1 ? 20 : d(20))],
] as const)('gives a die with %s its verdict at once', ([, sides, next]) =>
  expect(
    judgeRecord(
      read(`Player,Roll\n${lines(120, () => `${'AB'[d(2) - 1]}nn,${next()}`)}`, { sides }),
      'en',
    ).verdict,
  ).toBe('not-random'),
);

it('asks about nearly every record of 60 rolls with disadvantage', () => {
  const accused = range(1, 300).filter(() => {
    const { record } = readOrAsk(
      lines(60, () => Math.min(d(20), d(20))),
      { sides: 20 },
    );
    return record && judgeRecord(record, 'en').verdict === 'not-random';
  });
  expect(accused.length).toBeLessThan(0.05 * 300);
});

it('offers a column that never passes 12 as a d20 only where nothing else could be one', () => {
  const labels = (content: string | Buffer) =>
    readOrAsk(content, { sides: 20 }).query?.readings.map(({ reads }) => reads.split(':')[0]);
  expect(labels(fixture('smaller-die.csv'))).toEqual([
    'Column `Attack`',
    'Column `Damage roll`, as a d12',
  ]);
  expect(labels(lines(80, () => d(12)))).toEqual([
    'The list, as a d12',
    'The list, as a d20 that never rolled above 12',
  ]);
});

it('offers no total or larger die with its high numbers left out', () =>
  expect(
    readOrAsk(
      lines(60, () => d(20) + 3),
      { sides: 20 },
    ).offered.map(({ outcomes }) => outcomes.length),
  ).toEqual([60]));

it('takes `rows` as a column and a value, or a value alone', () => {
  const content = 'Who,Roll\nAnn,3\nBo,5\nAnn,4\nBo,1';
  for (const rows of ['Who=ann', '1 = Ann', 'Ann'])
    expect(read(content, { sides: 6, rows }).text).toBe('3 4');
  expect(() => read(content, { sides: 6, rows: 'Cy' })).toThrow('`Cy` picks out none');
});

it('asks about a bot’s line that does not add up', () => {
  const content = lines(10, (row) => `1d20 (${row + 3}) + 5 = ${row === 4 ? 2 : row + 8}`);
  expect(readOrAsk(content).query?.problem).toContain('Skipped 1 roll');
});

it('names a blank count, and a formula with no saved value', () => {
  expect(() => read('Face,Count\n1,10\n2,\n3,12\n4,9', { sides: 4 })).toThrow(
    'Row 3: the count is blank',
  );
  const rows = range(1, 30).map(
    (row) => `<row><c><v>${row}</v></c><c><f>RANDBETWEEN(1,6)</f><v/></c></row>`,
  );
  expect(() => read(workbook(rows.join('')), { sides: 6 })).toThrow(
    'Row 1 has a formula with no saved value',
  );
});

it('says when a filter hides rows', () => {
  const rolls = () => sheetData(range(1, 20).map(() => [d(6)]));
  const book = workbook(rolls() + rolls().replaceAll('<row>', '<row hidden="1">'));
  expect(judgeRecord(read(book, { sides: 6 }), 'en').notes).toContain(
    'A filter hides 20 rows, which I read too.',
  );
});

it('offers a column of nothing but heads, and does not judge the calls beside it', () => {
  const rows = Array.from(
    { length: 40 },
    (_, row) => `${row + 1},${(row * row) % 7 < 2 ? 'Heads' : 'Tails'},Heads`,
  );
  const { record, offered } = readOrAsk(['Flip,Call,Actual', ...rows].join('\n'), {});
  expect(record).toBeUndefined();
  expect(offered.map(({ column }) => column)).toContain('Actual');
});

it('asks where each throw has two rows, and offers one of each', () => {
  const faces = range(1, 40).map(() => d(20));
  const content = faces.map((face, row) => `${row},rolled,${face}\n${row},applied,${face}`);
  const { query, offered } = readOrAsk(content.join('\n'), { sides: 20 });
  expect(query?.problem).toContain('written down 2 times');
  expect(offered.map(({ text }) => text)).toContain(faces.join(' '));
});

it.for([
  ['Face,Total\n1,19\n2,44\n3,55\n4,79\n5,99\n6,120', { sides: 6 }],
  ['Face,At least\n1,80\n2,62\n3,41\n4,18', { sides: 4 }],
  [
    lines(11, (row) => `${row + 1},${[6, 17, 32, 54, 84, 113, 137, 151, 161, 168, 180][row - 1]}`),
    { odds: '2d6' },
  ],
] as const)('asks about the running totals %j', ([content, options]) =>
  expect(readOrAsk(content, options).query?.problem).toContain('as running totals do'),
);

it.for([
  ['2d20kh1', 20],
  ['2d6', 6],
] as const)('offers the dice of %s, where they were written down for its totals', ([odds, sides]) =>
  expect(
    firstOffer(
      lines(120, () => d(sides)),
      { odds },
    ),
  ).toBe(`120 of ${sides}`),
);

it('gives loaded dice their verdict at once under `odds`', () => {
  const content = lines(120, () => (d(3) === 1 ? 2 : d(6) + d(6)));
  expect(judgeRecord(read(content, { odds: '2d6' }), 'en').verdict).toBe('not-random');
});
