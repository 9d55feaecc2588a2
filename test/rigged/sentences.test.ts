// A tally told in a sentence is read as one, and no sentence is judged by its words.
import { expect, it } from 'vitest';
import { countsOf } from '../../src/rigged/vocabulary.ts';
import { read, readOrAsk } from './read.ts';

const countsIn = ({ text }: { text: string }) => Object.fromEntries(countsOf(text.split(' ')));

it.for([
  '50 out of 80 flips were heads',
  '50/80 heads',
  '30 of my 80 coin flips landed on tails, is that weird?',
  'heads in 80 flips: 50',
  'heads vs tails: 50 to 30',
  '80回中50回表でした',
  '80回中50回表が出た',
  'Out of 80 tosses, tails won 30',
])('reads %j', (text) => expect(countsIn(read(text))).toEqual({ heads: 50, tails: 30 }));

it('takes no odds of 70:30 for a time of day', () =>
  expect(countsIn(read('heads:tails 70:30'))).toEqual({ heads: 70, tails: 30 }));

it('gives each outcome the count on its own side of the commas', () =>
  expect(readOrAsk('70 heads, 30 tails, 1 on its edge').offered.map(countsIn)).toEqual([
    { heads: 70, tails: 30 },
  ]));

it.for([
  ['Red 60, Blue 40', {}, { red: 60, blue: 40 }],
  ['Al 1,200; Bo 1,150; Cy 990', {}, { al: 1200, bo: 1150, cy: 990 }],
  ['im 95W 115L in season 14, I swear', {}, { w: 95, l: 115 }],
  ['コイントス43勝57敗なんだけど', {}, { 勝: 43, 敗: 57 }],
  ['猜硬币赢了39把，输了37把', {}, { 赢: 39, 输: 37 }],
  ['2023年はグー19回 チョキ16回 パー15回だった', {}, { rock: 19, scissors: 16, paper: 15 }],
  ['46 rocks, 28 papers, 31 scissors', {}, { rock: 46, paper: 28, scissors: 31 }],
  ['only 9 SSRs out of 400 pulls', { odds: 'SSR=3%, R=rest' }, { ssr: 9, r: 391 }],
  ['3 SS and 97 S', { odds: 'SS=3%, S=rest' }, { ss: 3, s: 97 }],
  ['200連してSSR4枚、R196枚', { odds: 'SSR=3%, R=rest' }, { ssr: 4, r: 196 }],
  [
    '175 commons, 14 legendaries',
    { odds: 'legendary=5%, common=rest' },
    { common: 175, legendary: 14 },
  ],
] as const)('reads the tally %j, or offers it first', ([text, options, counts]) => {
  const { record, offered } = readOrAsk(text, options);
  expect(countsIn(record ?? offered[0]!)).toEqual(counts);
});

it('says that a number is left over, where that is why it asks', () =>
  expect(
    readOrAsk('rock 31 times, paper 24 times and scissors 35 times over 3 days').query?.problem,
  ).toContain('not all of its numbers are counts'));

it.for([
  ['we won 30 out of 50 coin tosses', {}],
  ['seventy heads and thirty tails', {}],
  ['62% heads in 100 flips', {}],
  ['200 flips, 53 percent heads', {}],
  ['Flipped 100 times and got 7 heads in a row', {}],
  ['100回投げて表が7回連続で出た', {}],
  ['勝ったのが62回、負けたのが38回', {}],
  ['12 nat 20s in 100 rolls', { sides: 20 }],
  ['I rolled 20 sixes out of 60', { sides: 6 }],
] as const)('says how to write %j, and offers no verdict on its words', ([text, options]) =>
  expect(() => readOrAsk(text, options)).toThrow('give each outcome’s count'),
);

it('asks before it judges a few outcomes beside one that it set aside', () =>
  expect(readOrAsk('heads:tails 20:30').record).toBeUndefined());

it.for(['After 200 flips heads is ahead by 12', 'Out of 60 tosses the last 5 were tails'])(
  'asks before it takes the rest of %j for the other side',
  (text) => expect(readOrAsk(text).query?.problem).toContain('a lead, a streak or the like'),
);
