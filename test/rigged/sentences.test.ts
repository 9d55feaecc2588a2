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
])('reads %j', (text) => expect(countsIn(read(text))).toEqual({ heads: 50, tails: 30 }));

it('takes no odds of 70:30 for a time of day', () =>
  expect(countsIn(read('heads:tails 70:30'))).toEqual({ heads: 70, tails: 30 }));

it('gives each outcome the count on its own side of the commas', () =>
  expect(readOrAsk('70 heads, 30 tails, 1 on its edge').offered.map(countsIn)).toEqual([
    { heads: 70, tails: 30 },
  ]));

it.for([
  ['we won 30 out of 50 coin tosses', {}],
  ['seventy heads and thirty tails', {}],
  ['62% heads in 100 flips', {}],
  ['勝ったのが62回、負けたのが38回', {}],
  ['12 nat 20s in 100 rolls', { sides: 20 }],
  ['I rolled 20 sixes out of 60', { sides: 6 }],
] as const)('says how to write %j, and offers no verdict on its words', ([text, options]) =>
  expect(() => readOrAsk(text, options)).toThrow('give each outcome’s count'),
);

it('asks before it judges a few outcomes beside one that it set aside', () =>
  expect(readOrAsk('heads:tails 20:30').record).toBeUndefined());
