// Figures that were never thrown, beside those that were.
import { expect, it } from 'vitest';
import { range } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import { countsOf } from '../../src/rigged/vocabulary.ts';
import { read, readOrAsk } from './read.ts';

const random = new Random(1, 'worksheets');
const rolls = range(1, 60).map(() => random.between(1, 20));
const log = rolls.map((face, row) => `${['Ann', 'Bo', 'Cy'][row % 3]},${face}`).join('\n');
const RATES = { odds: 'SSR=3%, SR=18%, R=rest' };

function firstReading(content: string, options = {}) {
  const { record, offered } = readOrAsk(content, options);
  return (record ?? offered[0]!).text;
}
const countsIn = (text: string) => [...countsOf(text.split(' ')).values()];

it.for([
  ['marks', ['卌 ||||', '卌 卌 ||', '卌 卌', '卌 ||||']],
  ['crosses', [9, 12, 10, 9].map((count) => 'x'.repeat(count))],
  ['shares', ['9 (22.5%)', '12 (30%)', '10 (25%)', '9 (22.5%)']],
  ['totals', ['9 out of 40', '12 out of 40', '10 out of 40', '9 out of 40']],
  ['units', ['9个', '12个', '10个', '9个']],
] as const)('takes counts with %s before the plain figures that were foreseen', ([, counts]) => {
  const rows = counts.map((count, face) => `${face + 1},10,${count}`);
  const content = ['Face,Should be,Got', ...rows].join('\n');
  expect(countsIn(firstReading(content, { sides: 4 }))).toEqual([9, 12, 10, 9]);
});

it('takes no share for a count', () => {
  const shares = 'Face,%\n1,22\n2,30\n3,25\n4,23';
  expect(readOrAsk(shares, { sides: 4 }).query?.problem).toContain('may be percentages');
  expect(readOrAsk('Side,Share\nHeads,60%\nTails,40%').record).toBeUndefined();
  expect(read('Face,n,p\n1,30,0.300\n2,45,0.450\n3,25,0.250', { sides: 3 }).outcomes).toHaveLength(
    100,
  );
});

it.for(['Expected', 'Example', '理论值'])('adds no row of %j to a class’s tallies', (name) => {
  const rows = range(1, 10).map(
    (row) => `Pupil ${'ABCDEFGHIJ'[row - 1]},${8 + (row % 5)},${12 - (row % 5)}`,
  );
  expect(read(['Name,Heads,Tails', `${name},10,10`, ...rows].join('\n')).outcomes).toHaveLength(
    200,
  );
});

it.for([
  ['a setting above a list', `Period: 3\n${rolls.join(' ')}`],
  ['a setting above a column', `Level: 5\n${rolls.join('\n')}`],
  ['a figure below a list', `${rolls.join(' ')}\nCrits: 1`],
  ['rows that sum up', `Who,Roll\n${log}\nNat ones,2\nCrits,3`],
  ['an example', `Who,Roll\nExample,15\n${log}`],
  ['each player’s average', `Who,Roll\n${log}\nAverages\nAnn,12\nBo,10\nCy,9`],
  ['a new sentence', `${rolls.join(', ')}. 20 never shows up`],
  ['a remark in Japanese', `${rolls.join('、')}、1が多すぎる`],
  [
    'words after the list',
    `over 4 games we got ${rolls.join(' ')} and 3 of us think it is weighted`,
  ],
  ['a count of naturals', `Who,Roll\n${log}\nAverage,10.2\nMax,20\nNat 20s,4`],
  [
    'a few rows of a smaller die',
    `Sides,Roll\n8,7\n8,3\n4,1\n4,2\n4,4\n4,1\n${rolls.map((face) => `20,${face}`).join('\n')}`,
  ],
  ['the commonest', `Who,Roll\n${log}\nMost common,6`],
  [
    'headings that count up',
    [range(1, 10), ...range(0, 5).map((row) => rolls.slice(10 * row, 10 * row + 10))].join('\n'),
  ],
] as const)('counts no throw in %s', ([, content]) =>
  expect(firstReading(content, { sides: 20 })).toBe(rolls.join(' ')),
);

it.for(['twice', 'adv', 'rerolled to 6'])('asks about a throw that is marked (%s)', (remark) => {
  const content = rolls.map((face, row) => (row === 9 ? `${face} (${remark})` : face)).join(', ');
  expect(readOrAsk(content, { sides: 20 }).query?.problem).toContain(remark);
});

it('takes no column of damage for the rolls because the attacks pass 20', () => {
  const rows = rolls.map((face) => `${face + 6},${face > 8 ? random.between(1, 20) : ''}`);
  expect(readOrAsk(['To hit,Damage', ...rows].join('\n'), { sides: 20 }).record).toBeUndefined();
});

it('offers the copies of each item in an inventory first', () => {
  const rows = ['Whip,R,40', 'Club,R,38', 'Eli,SR,11', 'Kim,SR,8', 'Dante,SSR,3'];
  const content = ['Name,Rarity,Copies', ...rows].join('\n');
  expect(countsIn(firstReading(content, RATES))).toEqual([78, 19, 3]);
});

it('asks before it accuses a log of only the notable pulls', () => {
  const content = range(1, 40).map((row) => (row % 7 ? 'SR' : 'SSR'));
  expect(readOrAsk(content.join('\n'), RATES).query?.problem).toContain('far too seldom');
});

it('takes a player called Max for no maximum', () => {
  const rows = rolls.map((face, row) => `${['Ann', 'Bo', 'Max'][Math.floor(row / 20)]},${face}`);
  expect(read(['Player,Roll', ...rows].join('\n'), { sides: 20 }).text).toBe(rolls.join(' '));
});

it.for([
  ['a list', rolls.join(', ')],
  ['bare values', rolls.slice(0, 20).join('\n')],
  ['another separator', log.replaceAll(',', '\t').slice(0, 100)],
  ['another column', log.replaceAll(',', ',Attack,').split('\n', 8).join('\n')],
] as const)('asks about a table that goes on with %s', ([, more]) =>
  expect(readOrAsk(`Who,Roll\n${log}\n${more}`, { sides: 20 }).query?.problem).toContain(
    'may hold more throws',
  ),
);

it('offers a class’s tallies with their second tries', () =>
  expect(
    countsIn(
      firstReading('Name,Heads,Tails,Heads 2,Tails 2\nAnn,10,10,14,6\nBo,13,7,11,9\nCy,12,8,5,15'),
    ),
  ).toEqual([65, 55]));

it('reads circled figures in a column', () =>
  expect(read('回,出目\n1,③\n2,⑥\n3,①\n4,③', { sides: 6 }).text).toBe('3 6 1 3'));

it('keeps the throw of a guest who rolled once', () =>
  expect(read(`Who,Roll\nZed,7\n${log}`, { sides: 20 }).outcomes).toHaveLength(61));

it.for([' (hit)', ' hit', '+5'])(
  'asks about a second column whose faces have %j after them',
  (tail) => {
    const rows = rolls.map((face) => `${face},${random.between(1, 20)}${tail}`);
    const { offered } = readOrAsk(['Ann,Bo', ...rows].join('\n'), { sides: 20 });
    expect(offered.map(({ text }) => text)).toContain(rolls.join(' '));
  },
);

it('asks about a second column whose faces have a word before them', () => {
  const rows = rolls.map((face) => `${face},rolled ${random.between(1, 20)}`);
  expect(readOrAsk(['Ann,Bo', ...rows].join('\n'), { sides: 20 }).offered).toHaveLength(2);
});

it('offers the copies in an inventory that marks only those of which there are several', () => {
  const rows = ['R Whip x40', 'SR Eli', 'R Club x38', 'SR Kim x18', 'SSR Dante', 'SSR Nox x2'];
  expect(countsIn(firstReading(rows.join('\n'), RATES))).toEqual([78, 19, 3]);
});

it('offers to count a throw again where its row says "twice"', () => {
  const rows = rolls.map(
    (face, row) => `Ann flipped ${face % 2 ? 'heads' : 'tails'}${row % 10 === 5 ? ' twice' : ''}`,
  );
  const { offered } = readOrAsk(rows.join('\n'));
  expect(offered.slice(0, 2).map(({ outcomes }) => outcomes.length)).toEqual([66, 60]);
});

it('asks about a collection, which has each item once', () => {
  const kinds = 'R SR R SSR SR R SR SSR R SR R SR SSR R SR SR R SSR SR R'.split(' ');
  const rows = kinds.map((kind, row) => `Relic ${String.fromCodePoint(65 + row)},${kind}`);
  const { query, offered } = readOrAsk(['Item,Rarity', ...rows].join('\n'), RATES);
  expect(query?.problem).toContain('No item comes twice');
  expect(offered[0]!.outcomes).toHaveLength(20);
});

it.for([
  ['rates above', 'SSR,3%\nSR,18%\nR,79%\n', ''],
  ['counts below', '', '\nSSR,1\nSR,11\nR,48'],
] as const)('counts no pull in the %s a log', ([, above, below]) => {
  const pulls = rolls.map((face) => (face > 16 ? 'SR,Eli' : face % 2 ? 'R,Whip' : 'R,Club'));
  const record = read(`Rarity,Item\n${above}${pulls.join('\n')}${below}`, RATES);
  expect([record.column, record.outcomes.length]).toEqual(['Rarity', 60]);
});

it.for(['1-5: 14\n6-10: 16\n11-15: 13\n16-20: 17', 'Nat 20s: 11\nNat 1s: 9\nTotal rolls: 200'])(
  'takes no counts for throws in %j',
  (content) => expect(readOrAsk(content, { sides: 20 }).query?.problem).toContain('may be a tally'),
);
