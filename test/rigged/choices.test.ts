// How a question words its choices, and which comes first.
import { expect, it } from 'vitest';
import { range } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import type { RecordRequest } from '../../src/rigged/options.ts';
import { readOrAsk } from './read.ts';

const random = new Random(1, 'choices');
const d = (sides: number) => random.between(1, sides);
const lines = (count: number, line: (row: number) => unknown) =>
  range(1, count).map(line).join('\n');
const choicesFor = (content: string, options: RecordRequest = {}) =>
  readOrAsk(content, options).query?.readings.map(({ reads }) => reads) ?? [];

it('shows each count of a tally', () =>
  expect(choicesFor('12 9 8 11', { sides: 4 })).toEqual([
    'A tally: 40 outcomes, `1`×12 `2`×9 `3`×8 `4`×11',
  ]));

it.for([
  ['to hit', 'is `to hit`'],
  ['', 'is empty'],
])('names the rows of one die by their heading and their own value, %j', ([kind, words]) => {
  const rows = lines(90, (row) =>
    row % 3 ? `${kind},${d(20)}` : `${random.pick(['axe', 'bow', 'club'])},${d(6)}`,
  );
  expect(choicesFor(`Used for,Roll\n${rows}`, { sides: 20 })[0]).toContain(
    `Column \`Roll\`, where column \`Used for\` ${words}: 60 outcomes`,
  );
});

it('puts a plain column before the parts that its own results cut it into', () => {
  const rows = lines(100, () => [d(100)].map((face) => `${face},${face > 50 ? 'bad' : 'good'}`));
  expect(choicesFor(`Roll,Went\n${rows}`, { sides: 100 })[0]).toMatch(/^Column `Roll`: 100/);
});

it('puts the column that fits the die first, among those of other dice', () =>
  expect(
    choicesFor(`d4,d8,d10,d12\n${lines(60, () => [4, 8, 10, 12].map(d))}`, { sides: 12 })[0],
  ).toMatch(/^Column `d12`: 60/));

it('puts the face first, where it stands in brackets with its modifiers', () => {
  const line = (face: number, bonus: number) =>
    `Tess got ${face + bonus + 2} (rolled ${face}, +${bonus} DEX, +2 prof)`;
  const faces = range(1, 50).map(() => d(20));
  const { offered } = readOrAsk(faces.map((face) => line(face, d(6))).join('\n'), { sides: 20 });
  expect(offered[0]?.text).toBe(faces.join(' '));
});

it('offers no list with its words counted as throws', () => {
  const content = lines(45, (row) => `atk ${d(20)} ${row % 3 ? `dmg ${d(10)}` : 'miss'}`);
  const { offered } = readOrAsk(content, { sides: 20 });
  expect(offered.filter(({ names }) => names.includes('atk'))).toEqual([]);
  expect(offered.map(({ outcomes }) => outcomes.length)).toContain(45);
});

it('offers no list that only lacks the value after its last comma', () =>
  expect(
    choicesFor(`first 6, 1, 2, 5, 3, 3, 1, then after dinner 3, 1, 4, 2, 4, 3, 5`, { sides: 6 }),
  ).not.toContainEqual(expect.stringContaining('before `,`')));

it('offers both dice without the one that was kept, whether the better or the worse', () => {
  const pairs = range(1, 40).map(() => [d(20), d(20)] as const);
  const rows = pairs.map((pair) => [...pair, random.pick([Math.max, Math.min])(...pair)]);
  expect(
    readOrAsk(['A,B,Used', ...rows].join('\n'), { sides: 20 }).offered.map(({ text }) => text),
  ).toContain(pairs.flat().join(' '));
});

it('puts counts that are just as expected after those that were seen', () =>
  expect(
    choicesFor('Colour,Angle,Landed\nRed,90,18\nBlue,90,22\nGreen,90,29\nPink,90,15')[0],
  ).toContain('`Landed`: 84'));

it('adds up no class at once where one tally stands out, and offers that one', () => {
  const rows = 'ABCDEFGHIJ'
    .split('')
    .map(
      (name, row) =>
        `Die ${name},${row === 6 ? '8,2,7,7,8,28' : random.shuffle([7, 9, 9, 12, 13, 10]).join()}`,
    );
  expect(choicesFor(['Which,1,2,3,4,5,6', ...rows].join('\n'), { sides: 6 }).slice(0, 2)).toEqual([
    expect.stringContaining('added up: 600'),
    expect.stringContaining('`Die G`: 60'),
  ]);
});

it('names tallies that stand one under another by their titles', () => {
  const tally = (title: string) =>
    `${title}\nFace,Count\n${lines(6, (face) => `${face},${8 + d(9)}`)}`;
  expect(
    choicesFor(`${tally('Blue die')}\n\n${tally('Black die')}`, { sides: 6 }).slice(0, 2),
  ).toEqual([expect.stringContaining('`Blue die`'), expect.stringContaining('`Black die`')]);
});

it('names a place in a chat’s lines by the word before it', () =>
  expect(
    choicesFor(
      lines(30, () => `Jo rolled ${d(20)} and dealt ${d(20)}`),
      { sides: 20 },
    )[0],
  ).toContain('The values after `jo rolled`: 30'));

it.for([
  ['the best', (dice: number[]) => Math.max(...dice)],
  ['the one that was dropped', (dice: number[]) => Math.min(...dice)],
] as const)('offers four dice first, without %s', ([, pick]) => {
  const sets = range(1, 30).map(() => [6, 6, 6, 6].map(d));
  const content = ['a,b,c,d,e', ...sets.map((dice) => [...dice, pick(dice)])].join('\n');
  expect(readOrAsk(content, { sides: 6 }).offered[0]?.text).toBe(sets.flat().join(' '));
});

it('takes many names that seldom repeat for no smaller die', () => {
  const content = `Level,Chance\n${lines(120, () => `${d(9)},${d(100)}%`)}`;
  expect(choicesFor(content, { sides: 100 })).toContainEqual(
    expect.stringMatching(/^Column `Chance`: 120/),
  );
});
