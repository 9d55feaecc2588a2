import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { read } from './read.ts';
import { workbook } from '../support/workbooks.ts';
import { judgeRecord } from '../../src/rigged/verdict/judge.ts';

const HANDS = ['rock', 'paper', 'scissors', 'scissors', 'paper'];
const table = (row: (hand: string, index: number) => string, ...above: string[]) =>
  [...above, ...HANDS.map(row)].join('\n');

describe('one record, however it is written', () => {
  it.for(
    [
      'RPSSP',
      'R P S S P',
      'r,p,s,s,p,',
      'R-P-S-S-P',
      'RPS\nSP',
      'RP S SP',
      'R P S\nS P',
      'R,P,S\nS,P',
      'rock, Paper, SCISSORS, scissors, paper.',
      'RockPaperScissorsScissorsPaper',
      '["rock", "paper", "scissors", "scissors", "paper"]',
      'グー パー チョキ チョキ パー',
      'ｸﾞｰ、パー、チョキ、ちょき、パー',
      'グーパーチョキチョキパー',
      '✊✋✌️✌🏽✋',
      'ＲＰＳＳＰ',
      table((hand) => hand),
      table((hand) => hand, 'hand'),
      table((hand) => `${hand},`, 'My record,', ',', 'Hand,'),
      table((hand, index) => `${index + 1}. ${hand}`),
      table((hand, index) => `2024-05-0${index + 1} ${hand}`),
      table((hand, index) => `${index + 1},${hand}`),
      table((hand, index) => `1996,1,${7 * index + 1},${hand}`),
      table((hand, index) => `0${index + 1}/02/2024\t ${hand.toUpperCase()} `, 'date\tmove'),
      table(
        (hand, index) => `"${index}";"${hand}";"fine, thanks"\r\n;;\r`,
        '\uFEFFsep=;',
        'Sazae, 1996',
        'n;what;note',
      ),
      Buffer.from(`\uFEFF${table((hand, index) => `${index}\t${hand}`, 'n\thand')}`, 'utf16le'),
      workbook(
        ['hand', ...HANDS]
          .map(
            (hand, index) =>
              `<row r="${index + 2}"><c r="A${index + 2}"><v>${index}</v></c><c r="B${index + 2}" t="inlineStr"><is><t>${hand}</t></is></c></row>`,
          )
          .join(''),
      ),
    ].map((content) => [content]),
  )('reads form %$', ([content]) => {
    expect(read(content!)).toMatchObject({ text: HANDS.join(' '), sides: 3 });
  });

  it.for([
    ['17 3 20 11', 20, '17 3 20 11'],
    ['roll\n17\n03\n20.0\n１１', 20, '17 3 20 11'],
    ['Game night\nplayer,roll\nA,17\nB,3\nA,20\nB,11', 20, '17 3 20 11'],
    ['1,17\n2,3\n3,20\n4,11', 20, '17 3 20 11'],
    ['My rolls\n3, 4, 5', 6, '3 4 5'],
    ['1, 2,\n4, 5,\n2, 2', 6, '1 2 4 5 2 2'],
    ['1-2-3-4', 6, '1 2 3 4'],
    ['1/2/3/4', 6, '1 2 3 4'],
    ['"a" "b" "a"', undefined, 'a b a'],
    ['🇯🇵🇫🇷🇯🇵', undefined, '🇯🇵 🇫🇷 🇯🇵'],
    ['35126', 6, '3 5 1 2 6'],
    ['3512 6611', 6, '3 5 1 2 6 6 1 1'],
    ['0110', 2, '0 1 1 0'],
    ['HHHH', undefined, 'heads heads heads heads'],
    ['WLLW', undefined, 'w l l w'],
    ['red black red green', undefined, 'red black red green'],
    ['heart\nspade\nheart\nstar', undefined, 'heart spade heart star'],
    [
      'sky blue\nred\nsky blue\nred\nred\nsky blue',
      undefined,
      'sky blue red sky blue red red sky blue',
    ],
  ] as const)('reads %j', ([content, sides, text]) =>
    expect(read(content, { sides }).text).toBe(text),
  );
});

it('says what it assumed and what it skipped', () => {
  expect(judgeRecord(read('Our games\nday,coin\n1,H\n2,\n3,T\n4,T'), 'en')).toMatchObject({
    column: 'coin',
    notes: [
      'Assumed 2 sides: heads, tails.',
      'Set aside `Our games`, as no part of the record.',
      'Skipped 1 row with no outcome: 4.',
    ],
  });
});

it('takes a column by name, number or letter, or all of them', () => {
  const content = 'mine,theirs\nR,P\nS,S\nR,P';
  expect(() => read(content)).toThrow(/column:mine[^]*column:theirs/);
  for (const column of ['Theirs', '2', 'B'])
    expect(read(content, { column }).text).toBe('paper scissors paper');
  expect(read(content, { column: 'all' }).outcomes).toHaveLength(6);
  expect(() => read(content, { column: 'ours' })).toThrow('no `column` `ours`');
});

it.for([
  ['', {}, /no outcomes/],
  ['date,player,roll', {}, /a header, but no outcomes/],
  ['17 3 20 11', {}, /Add `sides`/],
  ['roll\n1\n2\n\n7\n3', { sides: 6 }, /^Row 5: `7` is not from 1 to 6/],
  ['1 2 x 3 4', { sides: 6 }, /^Outcome 3: `x` is not a whole number/],
  ['rock\npaper\nrok\npaper\nrock', {}, /^Row 3: `rok` is not one of rock, paper, scissors/],
  ['RPSXSP', {}, /^Outcome 4: `x`/],
  ['a b a b c', { sides: 2 }, /^Outcome 5: `c` is the rarest of 3/],
  ['0 12 00', { sides: 37 }, /^Outcome 3: `00` would be read as 0/],
  ['17320', { sides: 20 }, /several ways/],
  ['a,"b\nc', {}, /never closed/],
  [Buffer.from('caf\u00E9 the', 'latin1'), {}, /Save the file as UTF-8/],
  [Buffer.from([137, 80, 78, 71, 0, 0]), {}, /not text, CSV, TSV or xlsx/],
  [zipSync({ 'notes.txt': strToU8('hello') }), {}, /does not open as an xlsx/],
] as const)('refuses bad record %$, naming the cause', ([content, options, cause]) => {
  expect(() => read(content, options)).toThrow(cause);
});

describe('limits', () => {
  it('reads 100,000 outcomes, and no more', () => {
    expect(read(`coin\n${'H\nT\n'.repeat(50_000)}`).outcomes).toHaveLength(100_000);
    for (const content of ['H'.repeat(100_001), 'H\n'.repeat(2_000_000), 'H,'.repeat(2_000_000)]) {
      expect(() => read(content)).toThrow('limit is 100,000 outcomes');
    }
    expect(() => read('H'.repeat(5 * 2 ** 20 + 1))).toThrow('limit is 5 MB');
  });

  it('refuses a small workbook that unpacks to something huge', () => {
    expect(() => read(workbook(' '.repeat(60 * 2 ** 20)))).toThrow('unpacks to over 50 MB');
  });
});

it.for([
  ['10 20 30 45 50 60 70 80 90 00', 10, /`45` is not among the tens from 0 to 90/],
  ['Throw,1,2,3,4,5,6\nFace,3,1,9,2,6,2', 6, /Outcome 3\b.*`9`/],
] as const)('names the bad value in %j, and its place', ([text, sides, cause]) =>
  expect(() => read(text, { sides })).toThrow(cause),
);
