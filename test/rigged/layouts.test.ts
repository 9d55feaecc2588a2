import { describe, expect, it } from 'vitest';
import { range } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import type { ThrowRecord } from '../../src/rigged/readings.ts';
import { judgeRecord, LEVEL } from '../../src/rigged/verdict/judge.ts';
import { countsOf } from '../../src/rigged/vocabulary.ts';
import { counted } from '../../src/language/text/en.ts';
import { quote } from '../../src/language/text/quoting.ts';
import { unlessRefused } from '../support/questions.ts';
import { patternOf, written } from './layouts.ts';
import { read, readOrAsk } from './read.ts';
import { sheetData, workbook } from '../support/workbooks.ts';

const RECORDS = Number(process.env.RECORDS ?? 450);
const timeout = 300 * RECORDS;
/** A longer run meets a few flattened records whose rows cannot be told apart. The usual one meets none. */
const FAULT = process.env.RECORDS ? /miscounted|not offered/ : /miscounted|not offered|lost/;

/** What becomes of each generated record, and the verdict on its right reading. */
function readAll(records: number, isLoaded: boolean) {
  return range(1, records).map((seed) => {
    const { throws, content, options, isTally, isTwofold } = written(
      new Random(seed, 'layout'),
      isLoaded,
    );
    // Older clients turn line breaks into spaces, which can leave no way to tell the rows apart.
    const isFlat = typeof content === 'string' && !content.includes('\n');
    const { record, query, offered = [] } = unlessRefused(() => readOrAsk(content, options)) ?? {};
    const isRight = ({ outcomes, isTally: isReadAsTally }: ThrowRecord) =>
      isTally
        ? isReadAsTally && outcomes.length === throws.length
        : patternOf(outcomes) === patternOf(throws);
    for (const [place, { reads }] of (query?.readings ?? []).entries()) {
      const { outcomes, names } = offered[place]!;
      expect(reads).toContain(
        `: ${counted(outcomes.length, 'outcome')}, ${quote(names[outcomes[0]!]!, 12)}`,
      );
    }
    const right = (record ? [record] : offered).filter(isRight);
    const [ifRight, ifWrong] = record
      ? ['at once', 'miscounted']
      : ['asked', isFlat ? 'lost' : 'not offered'];
    const fate = right.length > 0 ? ifRight : ifWrong;
    return { seed, fate, right, isFlat, isTwofold };
  });
}

const shareOf = <T>(all: T[], isCounted: (each: T) => boolean) =>
  all.filter(isCounted).length / all.length;
const isAccused = (record: ThrowRecord) => judgeRecord(record, 'en').verdict === 'not-random';

it(
  'counts a fair record rightly or offers to, however it is laid out, headed and spelled',
  { timeout },
  () => {
    const all = readAll(RECORDS, false);
    const whole = all.filter(({ isFlat, isTwofold }) => !isFlat && !isTwofold);
    const atOnce = all.filter(({ fate }) => fate === 'at once');
    const rates = {
      asked: shareOf(whole, ({ fate }) => fate === 'asked'),
      lost: shareOf(
        all.filter(({ isFlat }) => isFlat),
        ({ fate }) => fate === 'lost',
      ),
      accused: shareOf(atOnce, ({ right }) => right.some(isAccused)),
    };
    if (process.env.RECORDS)
      console.log(rates, countsOf(all.map(({ fate, isFlat }) => `${fate} ${isFlat}`)));
    expect(all.filter(({ fate }) => FAULT.test(fate))).toEqual([]);
    expect(rates.asked).toBeLessThan(0.25);
    expect(rates.lost).toBeLessThan(0.015);
    expect(rates.accused).toBeLessThan(LEVEL);
  },
);

it('catches loaded records in the same layouts', { timeout }, () => {
  const all = readAll(RECORDS / 3, true);
  const caught = shareOf(all, ({ right }) => right.some(isAccused));
  const atOnce = shareOf(
    all.filter(({ isFlat, isTwofold }) => !isFlat && !isTwofold),
    ({ fate }) => fate === 'at once',
  );
  if (process.env.RECORDS) console.log({ caught, atOnce });
  expect(all.filter(({ fate }) => FAULT.test(fate))).toEqual([]);
  expect(caught).toBeGreaterThan(0.85);
  expect(atOnce).toBeGreaterThan(0.7);
});

const random = new Random(1, 'kinds');
const d = (sides: number) => random.between(1, sides);
const either = (words: string) => random.pick(words.split('|'));
const lines = (count: number, line: (row: number) => unknown, gap = '\n') =>
  range(1, count).map(line).join(gap);
const draw = () =>
  random
    .shuffle(range(1, 49))
    .slice(0, 6)
    .toSorted((a, b) => a - b);
const rolls = (count: number) => sheetData(range(1, count).map(() => [d(6)]));

describe.for([
  ['in a file', (text: string) => text],
  ['pasted', (text: string) => text.replaceAll('\n', ' ')],
] as const)('%s', ([, sent]) => {
  it.for([
    ['Heads,45\nTails,55', {}, 100, 2],
    ['Heads: 45\nTails: 55', {}, 100, 2],
    ['45 heads\n55 tails', {}, 100, 2],
    ['1 x10\n2 x12\n3 x9\n4 x8', {}, 39, 4],
    ['Outcome,Count,Share\nRock,30,30%\nPaper,40,40%\nScissors,30,30%\nTotal,100,100%', {}, 100, 3],
    ['1: 10\n2: 12\n3: 9\n4: 8\n5: 11\n6: 10', { sides: 6 }, 60, 6],
    ['face,count\n1,10\n2,12\n3,9\n4,8', { sides: 4 }, 39, 4],
    ['10x1, 14x2, 6x3, 11x4', {}, 41, 4],
    ['Out of 100 throws I got 20 ones, 30 twos, 25 threes, 25 fours', {}, 100, 4],
    ['1 | ████ 22\n2 | ██ 13\n3 | ███ 16', { sides: 3 }, 51, 3],
    ['70 heads and 30 tails', {}, 100, 2],
    ['1の目：4回\n2の目：3回\n3の目：2回\n4の目：4回', {}, 13, 4],
    ['掷了40次\n1点：15次\n2点：11次\n3点：14次', {}, 40, 3],
    ['表が45回、裏が55回でした', {}, 100, 2],
    ['正面45次反面55次', {}, 100, 2],
    ['正面出了62次，反面出了38次', {}, 100, 2],
    ['100回投げて表62回', {}, 100, 2],
    ['SSR,3\nR,97', { odds: 'SSR=3%、R=残り' }, 100, 2],
    ['Heads 1,200\nTails 800', {}, 2000, 2],
    ['I flipped it 100 times and got 62 heads', {}, 100, 2],
    ['SSR,3\nSR,20\nR,177', { odds: 'SSR=1.6%, SR=13%, R=rest' }, 200, 3],
  ] as const)('reads the tally %j', ([text, options, count, sides]) =>
    expect(read(sent(text), options)).toMatchObject({
      isTally: true,
      outcomes: { length: count },
      sides,
    }),
  );

  it.for([
    [
      'a bot that rolls twice',
      lines(30, (row) => `2d20kh1 (~~${d(10)}~~, ${11 + (row % 10)}) + 3 = ${14 + (row % 10)}`),
      {},
      60,
      20,
    ],
    ['a bot’s totals', lines(30, () => `2d6 (${d(6)}, ${d(6)}) + 3`), { odds: '2d6' }, 30, 11],
    ['sentences', lines(30, () => `You rolled a ${d(6)}.`), { sides: 6 }, 30, 6],
    [
      'one die of two',
      `Die,Result\n${lines(60, (row) => (row % 3 ? `d20,${d(20)}` : `d6,${d(6)}`))}`,
      { sides: 20 },
      40,
      20,
    ],
    [
      'a record above its tally',
      `n,flip\n${lines(30, (row) => `${row},${either('H|T')}`)}\nHeads,14\nTails,16`,
      {},
      30,
      2,
    ],
    [
      'a Markdown table',
      `| # | Roll |\n|---|---|\n${lines(30, (row) => `| ${row} | ${d(20)} |`)}`,
      { sides: 20 },
      30,
      20,
    ],
    [
      'remarks',
      lines(60, (row) => (row % 4 ? d(20) : either('20 crit!|1 (nat 1 lol)'))),
      { sides: 20 },
      60,
      20,
    ],
    [
      'a bot’s pools',
      lines(10, () => `Request: [3d10 t7] Roll: [${d(10)}, ${d(10)}, ${d(10)}] Result: 1`),
      {},
      30,
      10,
    ],
    [
      'a bot’s ruled entries',
      lines(10, () => [d(20)].map((face) => `1d20 + 3 = ${face} + 3 = ${face + 3}\n-----`)),
      {},
      10,
      20,
    ],
    [
      'dated lists',
      lines(5, (day) => `2024-01-0${day}: ${lines(8, () => d(6), ', ')}`),
      { sides: 6 },
      40,
      6,
    ],
    ['last night’s list', `Last night: ${lines(30, () => d(6), ' ')}`, { sides: 6 }, 30, 6],
    ['bullets', lines(30, () => `• ${d(6)}`), { sides: 6 }, 30, 6],
    ['an array', `array([${lines(30, () => d(6), ', ')}])`, { sides: 6 }, 30, 6],
    [
      'rolls beside their totals',
      `Total,Natural\n${lines(60, () => [d(20)].map((face) => `${face + d(5)},${face}`))}`,
      { sides: 20 },
      60,
      20,
    ],
    ['teams', lines(30, () => either('Team A|Team B')), {}, 30, 2],
    ['cards', lines(60, () => either('A|K|Q|J|10|9|8|7|6|5|4|3|2')), { sides: 13 }, 60, 13],
    [
      'pulls',
      lines(60, () => either('Ultra Rare|Common')),
      { odds: 'Ultra Rare: 1,5%; Common: rest' },
      60,
      2,
    ],
  ] as const)('reads %s, or offers to if its lines are lost', ([, text, options, count, sides]) => {
    const { record, offered } = readOrAsk(sent(text), options);
    const allowed = sent(text) === text ? [record] : [record, ...offered];
    expect(allowed.map((each) => [each?.outcomes.length, each?.sides])).toContainEqual([
      count,
      sides,
    ]);
  });

  it.for([
    ['two players', `Ann,Bo\n${lines(30, () => `${d(20)},${d(20)}`)}`, { sides: 20 }, [30, 30, 60]],
    ['a slip', lines(60, (row) => (row === 30 ? 'Wim' : either('Win|Loss'))), {}, [59, 60]],
    [
      'a first word that may be an outcome',
      `Draw\n${lines(60, () => either('Win|Loss'))}`,
      {},
      [60, 61],
    ],
    ['a tally, or eight rolls', '1,3\n2,5\n3,4\n4,6\n5,2\n6,4\n7,3\n8,5', { sides: 8 }, [32, 8, 8]],
    ['row numbers alone', lines(20, String), { sides: 20 }, [20, 20]],
  ] as const)('asks about %s', ([, text, options, counts]) =>
    expect(readOrAsk(sent(text), options).offered.map(({ outcomes }) => outcomes.length)).toEqual(
      counts,
    ),
  );

  it.for([
    lines(30, () => draw().join(' ')),
    `date,numbers\n${lines(18, (row) => `2024-01-${10 + row},${draw().join('-')}`)}`,
    `Concurso;Bola1;Bola2;Bola3;Bola4;Bola5;Bola6\n${lines(30, (row) => [row, ...draw()].join(';'))}`,
  ])('says that sorted draws are not independent throws, %$', (text) =>
    expect(() => read(sent(text), { sides: 49 })).toThrow('not independent throws'),
  );
});

it.for([
  ['a bare row of counts', '10 12 9 8 11 10', { sides: 6 }, [60, 6]],
  ['counts with no die named', '10, 12, 9, 8, 11, 10', {}, [60, 6]],
  ['a tally with a blank face', 'Face,Count\n1,9\n2,9\n,14\n4,10\n5,7\n6,8', { sides: 6 }, [57, 6]],
  [
    'a tally with an error for a face',
    'Face,Count\n#N/A,9\n2,9\n3,14\n4,10',
    { sides: 4 },
    [42, 4],
  ],
  ['a tally with a blank name', 'Colour,Count\nred,40\n,50\nblue,45', {}, [135, 3]],
  ['a coin’s tally with a blank name', 'Heads,50\n,50', {}, [100, 2]],
  ['a count that is nearly a total', ',55\nPaper,27\nScissors,27', {}, [109, 3]],
  ['sums with no die named', lines(60, () => `${d(6)} + ${d(6)}`), { odds: '2d6' }, [60, 11]],
  [
    'names that share words',
    lines(40, () => either('light blue|dark blue|light red')),
    {},
    [40, 3],
  ],
] as const)('offers the right reading of %s', ([, text, options, reading]) =>
  expect(
    readOrAsk(text, options).offered.map(({ outcomes, sides }) => [outcomes.length, sides]),
  ).toContainEqual(reading),
);

it('lets no heading pick one of two columns of names', () => {
  const content = `Player,Result\n${lines(40, () => `${either('Eve|Flo|Gus')},${either('north|south')}`)}`;
  expect(
    readOrAsk(content)
      .offered.slice(0, 2)
      .map(({ column }) => column),
  ).toEqual(['Result', 'Player']);
});

it('reads numbered names under a title with a number', () =>
  expect(
    read(`Our log week 3\n${lines(40, () => either('Player 1|Player 2'))}`).outcomes,
  ).toHaveLength(40));

it('keeps a first row that only looks like the headings of pandas', () =>
  expect(read(`,0\n${lines(30, () => `,${d(2) - 1}`)}`, { sides: 2 }).outcomes).toHaveLength(31));

it('reads a tally that runs across the page', () =>
  expect(read('Face,1,2,3,4,5,6\nCount,10,12,9,8,11,10', { sides: 6 })).toMatchObject({
    isTally: true,
    outcomes: { length: 60 },
  }));

it('tests only the counts of faces that a bot has sorted', () =>
  expect(
    read(
      lines(
        20,
        () =>
          `4d6 [${range(1, 4)
            .map(() => d(6))
            .toSorted((a, b) => b - a)
            .join(', ')}]`,
      ),
    ).isTally,
  ).toBe(true));

it('knows 00 on a wheel, on a d100 and on a die of tens', () => {
  expect(read('00 0 36', { sides: 38 }).text).toBe('00 0 36');
  expect(read('00 07 99', { sides: 100 }).text).toBe('100 7 99');
  expect(read('00 70 10', { sides: 10 }).text).toBe('0 70 10');
});

it('reads numbers that a spreadsheet wrote with exponents', () =>
  expect(read('3E+00\n1.2E+01\n2.0E+01', { sides: 20 }).text).toBe('3 12 20'));

it('offers the likely dice for numbers that come with no sides', () => {
  const offered = (text: string) =>
    readOrAsk(text).query?.readings.map(({ options }) => options.odds ?? Number(options.sides));
  expect(offered('17 3 20 11')).toEqual([20, 100]);
  expect(offered(lines(200, () => d(6) + d(6)))).toEqual(['2d6', 12, 20]);
});

it('passes over a summary sheet, asks between two logs, and takes `sheet`', () => {
  const Summary = sheetData([['Face', 'Count'], ...range(1, 6).map((face) => [face, 9])]);
  expect(
    judgeRecord(read(workbook({ Summary, Log: rolls(40) }), { sides: 6 }), 'en').notes,
  ).toEqual(['Read only `Log`, of 2 sheets.']);
  const book = workbook({ May: rolls(40), 'June, July': rolls(50) });
  expect(readOrAsk(book, { sides: 6 }).offered.map(({ outcomes }) => outcomes.length)).toEqual([
    40, 50,
  ]);
  expect(read(book, { sides: 6, sheet: 'may' }).outcomes).toHaveLength(40);
  expect(() => read(book, { sheet: 'April' })).toThrow('The sheets are `May` and');
});

it('names `encoding` when even a heading does not decode', () => {
  const bytes = Buffer.from('R\u00E9sultat\nH\nT', 'latin1');
  expect(() => read(bytes)).toThrow('`encoding`');
  expect(read(bytes, { encoding: 'windows-1252' })).toMatchObject({
    column: 'Résultat',
    text: 'heads tails',
  });
});
