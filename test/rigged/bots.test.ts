// Dice bots' lines among advantage, quotations and talk.
import { expect, it } from 'vitest';
import { range } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import { read, readOrAsk } from './read.ts';

const random = new Random(1, 'bots');
const faces = range(1, 40).map(() => random.between(1, 20));
const plain = (face: number) => `1d20 + 5 = ${face} + 5 = ${face + 5}`;
/** Every fourth roll has another line after it. */
const among = (other: (face: number) => string) =>
  faces.map((face, row) => plain(face) + (row % 4 ? '' : `\n${other(face)}`)).join('\n');

it.for([
  ['a kept die with its modifier', (face: number) => `2d20kh + 5 = ${face} + 5 = ${face + 5}`],
  ['a kept die and its total', (face: number) => `2d20kh = ${face} = ${face}`],
  ['a title that says advantage', (face: number) => `Stealth (Advantage)\n2d20kh + 3\n${face + 3}`],
  ['advantage in Chinese', (face: number) => `小明 优势 D20=${face}`],
  ['disadvantage in Japanese', (face: number) => `不利 1d20 → ${face}`],
  ['a quotation', (face: number) => `> ${plain(face)}`],
  ['a reply', (face: number) => `@Bot ${plain(face)}`],
] as const)('takes no plain roll from %s', ([, other]) =>
  expect(read(among(other), { sides: 20 }).text).toBe(faces.join(' ')),
);

it.for([
  ['a throw that names no die', () => 'Ann rolled a natural 20!'],
  ['a critical with no face', () => 'Ann d20+5: Critical hit!'],
  ['a modifier with no figure', (face: number) => `Ann 1d20+DEX: ${face}`],
  ['a total that no face would give', () => 'Ann d20+1 rolled 1'],
] as const)('says that it skipped %s, and asks', ([, other]) =>
  expect(readOrAsk(among(other), { sides: 20 }).query?.problem).toContain('Skipped 10 rolls'),
);

it('asks where advantage on a line of its own could be either roll’s', () =>
  expect(
    readOrAsk(
      among(() => 'Advantage'),
      { sides: 20 },
    ).record,
  ).toBeUndefined());

it('reads the dice of a roll that is multiplied', () =>
  expect(read('(3D6*5) ＞ 10[2,2,6]*5 ＞ 50\n(3D6*5) ＞ 8[5,2,1]*5 ＞ 40', { sides: 6 }).text).toBe(
    '2 2 6 5 2 1',
  ));

it('offers the rolls without, and then with, the numbers in people’s talk about the die', () => {
  const { offered } = readOrAsk(
    among((face) => `Ann: ugh, a ${face} on the d20`),
    { sides: 20 },
  );
  expect(offered[0]?.text).toBe(faces.join(' '));
  expect(offered[1]?.outcomes).toHaveLength(50);
});
