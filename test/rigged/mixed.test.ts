// Records that hold the throws of several dice, or values that are no throws.
import { expect, it } from 'vitest';
import { range } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import { read, readOrAsk } from './read.ts';

const random = new Random(1, 'mixed');
const d = (sides: number) => random.between(1, sides);
const many = <T>(count: number, make: (row: number) => T) => range(1, count).map(make);

/** Runs of a d20, a d6 and a d8 by turns. */
const throws = [20, 6, 20, 8, 20].flatMap((sides) =>
  many(15, (row) => ({ sides, face: d(sides), isFirst: row === 1 })),
);
type Throw = (typeof throws)[number];
const twenties = throws.flatMap(({ sides, face }) => (sides === 20 ? face : [])).join(' ');
const written = (line: (each: Throw) => string, top = 'Kind,Roll\n') =>
  top + throws.map(line).join('\n');

it('reads the rolls of one die, however its name is spelled', () => {
  const spellings = ['d#', 'D#', '1d#', 'd #', 'd-#', '#-sided', 'W#', '#面ダイス', 'old ｄ#'];
  const content = written(
    ({ sides, face }) => `${random.pick(spellings).replace('#', `${sides}`)},${face}`,
  );
  expect(read(content, { sides: 20 }).text).toBe(twenties);
  expect(read(content, { sides: 6 }).outcomes).toHaveLength(15);
});

it.for(['\n', ' '])('reads the list under each die’s name, parted by %j', (gap) => {
  const content = throws.map(({ sides, face, isFirst }) =>
    isFirst ? `D${sides}s${gap}${face}` : face,
  );
  expect(read(content.join(gap), { sides: 20 }).text).toBe(twenties);
});

it.for([
  ['merged cells', ({ sides, face, isFirst }: Throw) => `${isFirst ? `d${sides}` : ''},${face}`],
  ['ditto marks', ({ sides, face, isFirst }: Throw) => `${isFirst ? `d${sides}` : '〃'},${face}`],
  [
    'a row for each die',
    ({ sides, face, isFirst }: Throw) => `${isFirst ? `-- d${sides} --,\n` : ''}Jo,${face}`,
  ],
  [
    'nothing but what each roll was for',
    ({ sides, face }: Throw) =>
      `${sides === 20 ? random.pick('Arcana Stealth Attack Save Insight History Nature'.split(' ')) : `Weapon ${sides}`},${face}`,
  ],
] as const)('offers the rolls of one die first, among %s', ([, line]) =>
  expect(readOrAsk(written(line), { sides: 20 }).offered[0]?.text).toBe(twenties),
);

it('offers all the rows too, where a die is named on only some', () => {
  const content = written(({ sides, face, isFirst }) => `${isFirst ? `d${sides}` : ''},${face}`);
  const { offered } = readOrAsk(content, { sides: 20 });
  expect(offered.map(({ outcomes }) => outcomes.length)).toContain(75);
});

it('offers the throws without the rows that sum them up', () => {
  const sets = many(20, () => many(3, () => d(20)));
  const rows = sets.flatMap((set) => [
    ...set.map((face) => `Jo,${face}`),
    `Best,${Math.max(...set)}`,
  ]);
  expect(readOrAsk(rows.join('\n'), { sides: 20 }).offered[0]?.text).toBe(sets.flat().join(' '));
});

it('offers a list without its sorted copy', () => {
  const faces = many(60, () => d(20));
  const content = `As rolled: ${faces.join(' ')}\nIn order: ${faces.toSorted((a, b) => a - b).join(' ')}`;
  expect(readOrAsk(content, { sides: 20 }).offered[0]?.text).toBe(faces.join(' '));
});

it('takes several values for `rows`, or all but some', () => {
  const content = 'Who,Roll\nAnn,3\nBo,5\nCy,2\nAnn,4\nBo,1';
  for (const rows of ['Who=Ann|Cy', 'Who!=Bo'])
    expect(read(content, { sides: 6, rows }).text).toBe('3 2 4');
});

it.for([
  ['over its die', (face: number) => `${face}/20`],
  ['beside its damage', (face: number) => `${face}/${d(8)}`],
  ['raised to ten', (face: number) => (face < 10 ? `${face}->10` : `${face}`)],
  ['before its total', (face: number) => `${face} (${Math.min(20, face + 2)})`],
] as const)('offers a face that is written %s, and takes nothing else for one', ([, entry]) => {
  const faces = many(50, () => d(20));
  const entries = faces.map(entry);
  const table = `Foe,Roll\n${entries.map((each) => `wolf,${each}`).join('\n')}`;
  for (const content of [entries.join(' '), entries.join('\n'), table]) {
    const { record, offered } = readOrAsk(content, { sides: 20 });
    expect((record ? [record] : offered).map(({ text }) => text)).toContain(faces.join(' '));
  }
});

it('offers the faces of one die, where each is written over its own', () =>
  expect(
    readOrAsk(
      written(({ sides, face }) => `${face}/${sides}`, ''),
      { sides: 20 },
    ).offered[0]?.text,
  ).toBe(twenties));

it.for([
  [
    'a remark on some',
    many(60, (row) => `${random.pick(['red', 'blue'])}${row % 3 ? '' : ' (she wanted red)'}`).join(
      '\n',
    ),
    {},
  ],
  ['ditto marks', many(60, (row) => (row % 6 ? d(4) : '"')).join(' '), { sides: 4 }],
  ['padded columns', `guess  actual ${many(60, () => `     ${d(9)}`).join('')}`, { sides: 9 }],
  [
    'pieces of sentences',
    many(60, () => `we rolled again, took the ${d(12)}`).join('\n'),
    { sides: 12 },
  ],
] as const)('asks about a list with %s', ([, content, options]) =>
  expect(readOrAsk(content, options).record).toBeUndefined(),
);

it('takes a value with a bar in it for `rows`', () =>
  expect(read('Who,Roll\nA|B,3\nCy,5\nA|B,4\nCy,1', { sides: 6, rows: 'Who=A|B' }).text).toBe(
    '3 4',
  ));

it('still asks where the rows to leave out are too many to name', () => {
  const rows = many(400, (row) =>
    row % 2
      ? `attack,${d(20)}`
      : `the damage of the weapon numbered ${'abcdefghijklmnopqrst'[row % 20]},${d(4)}`,
  );
  expect(readOrAsk(rows.join('\n'), { sides: 20 }).offered[0]?.outcomes).toHaveLength(200);
});

it('parts the dice where a spreadsheet wrote the faces with exponents', () =>
  expect(
    read(
      written(({ sides, face }) => `d${sides},${face.toExponential(1).toUpperCase()}`),
      { sides: 20 },
    ).text,
  ).toBe(twenties));
