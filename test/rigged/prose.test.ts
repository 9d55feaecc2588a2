// Throws among other words and numbers, where no layout tells them apart.
import { expect, it } from 'vitest';
import { range } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import { judgeRecord } from '../../src/rigged/verdict/judge.ts';
import { read, readOrAsk } from './read.ts';

const random = new Random(1, 'prose');
const many = <T>(count: number, make: (row: number) => T) => range(1, count).map(make);
const rolls = many(30, () => random.between(1, 20));
const told = (gap: string, ...ways: ((face: number) => string)[]) =>
  rolls.map((face) => random.pick(ways)(face)).join(gap);

const story = told(
  ' ',
  (face) => `Then I rolled ${face} against AC 15.`,
  (face) => `Jo rolled ${face}.`,
  (face) => `With 3 hp left, I rolled ${face} on a DC 12 save.`,
);

it.for([
  ['a story', `Level 5 rogue here. ${story}`],
  [
    'a story in Japanese',
    `第3話。${told(
      '',
      (face) => `佐藤は${face}を出した。`,
      (face) => `2階で田中が${face}を出した。`,
    )}`,
  ],
  ['remarks with numbers', told('\n', String, String, String, (face) => `${face} // round 3`)],
  [
    'a chat with other talk',
    told(
      '\n',
      ...many(5, () => (face: number) => `Tom: ${face}`),
      (face) => `Ana: brb 5 mins\nTom: ${face}`,
    ),
  ],
] as const)('offers the throws of %s', ([, content]) =>
  expect(readOrAsk(content, { sides: 20 }).offered.map(({ text }) => text)).toContain(
    rolls.join(' '),
  ),
);

it('offers a text as it stands only after the values in it', () =>
  expect(
    readOrAsk(
      'Jo rolled 4. Then I rolled 16 against AC 15. Al rolled 3 on a DC 12 save. Bo rolled 9. I rolled 11 with 3 hp left. Jo rolled 20.',
      { sides: 20 },
    ).offered.map(({ outcomes }) => outcomes.length),
  ).toEqual([9, 6, 21]));

it('takes a place for `column`, and says which it read', () => {
  const record = read(story, { sides: 20, column: 'After rolled' });
  expect(record.text).toBe(rolls.join(' '));
  expect(judgeRecord(record, 'en').notes).toEqual(['Read only the values after `rolled`.']);
  expect(
    read(
      told(' ', (face) => `Jo swung and rolled a ${face}.`),
      { sides: 20, column: 'after a' },
    ).text,
  ).toBe(rolls.join(' '));
  expect(() => read(story, { sides: 20, column: 'after threw' })).toThrow(
    'no `column` `after threw`',
  );
});

it.for([
  ['a Japanese sentence', `30回振ったら、${rolls.join('、')}でした。偏ってますか？`],
  ['a Chinese sentence', `我的d20点数是${rolls.join('，')}，这骰子有问题吗？`],
  ['a letter', `Hi, here are my rolls\n\n${rolls.join(' ')}\n\nThanks,\nDana`],
  [
    'a recap under a numbered title',
    `Recap, chapter 3: the heist\n${told(
      '\n',
      (face) => `Jo got a ${face} on Stealth`,
      (face) => `Bram got a ${face} on Arcana`,
    )}`,
  ],
  [
    'lines of a bot that repeats its modifiers',
    told('\n', (face) => `Rolling 1d20 + 2 + 3 = (${face})+2+3`),
  ],
] as const)('loses no throw of %s, and adds none', ([, content]) => {
  const { record, offered } = readOrAsk(content, { sides: 20 });
  expect((record ? [record] : offered).map(({ text }) => text)).toContain(rolls.join(' '));
});

it.for(['\n', ' '])('reads a table that runs across the page in blocks, parted by %j', (gap) => {
  const flips = many(30, () => random.pick(['heads', 'tails']));
  const block = (first: number) =>
    `Flip ${range(first + 1, first + 10).join(' ')}${gap}Side ${flips
      .slice(first, first + 10)
      .map((face) => face[0])
      .join(' ')}`;
  const { record, offered } = readOrAsk([0, 10, 20].map(block).join(gap));
  expect((gap === ' ' ? offered : [record]).map((each) => each?.text)).toContain(flips.join(' '));
});

it.for([
  [
    'circled counters',
    rolls
      .slice(0, 15)
      .map((face, row) => String.fromCodePoint(0x2460 + row) + face)
      .join(' '),
    rolls.slice(0, 15),
  ],
  ['"then"', `first I got ${rolls.join(' then ')} lol`, rolls],
  [
    'named lists, of which one is empty',
    `Theo: ${rolls.slice(0, 10).join(', ')}\nJo: ${rolls.slice(10, 20).join(', ')}\nWill: absent\nKemi: ${rolls.slice(20).join(', ')}`,
    rolls,
  ],
  [
    'headings that count up',
    `Name,1,2,3,4,5\n${many(6, (row) => ['ABCDEF'[row - 1] + 'x', ...rolls.slice(5 * row - 5, 5 * row)]).join('\n')}`,
    rolls,
  ],
] as const)('reads the throws among %s, or offers them first', ([, content, throws]) => {
  const { record, offered } = readOrAsk(content, { sides: 20 });
  expect((record ?? offered[0])?.text).toBe(throws.join(' '));
});

it.for([
  ['1 正正一\n2 正\n3 正止\n4 正丅', { sides: 4 }, [11, 5, 9, 7]],
  ['SR x2, R x8\nR x10\nSSR x1, SR x2, R x7', { odds: 'SSR=3%, SR=18%, R=rest' }, [1, 4, 25]],
  ['40回振った結果\n1の目：16回\n2の目：10回\n3の目：14回\n合計：40回', { sides: 3 }, [16, 10, 14]],
  ['Table 1: 9 heads, 11 tails Table 2: 8 heads, 12 tails', {}, [17, 23]],
] as const)('counts %j, or offers to first', ([content, options, counts]) => {
  const { record, offered } = readOrAsk(content, options);
  const { outcomes, names } = record ?? offered[0]!;
  expect(names.map((_, face) => outcomes.filter((each) => each === face).length)).toEqual(counts);
});

it('takes no stake, call or label for part of a flattened record', () => {
  const names = () => many(40, () => random.pick(['Ann', 'Bo', 'Di', 'Max']));
  const [winners, calls] = [names(), names()];
  const dated = winners.map((name, row) => `2024-01-${10 + (row >> 2)} ${name} ${calls[row]}`);
  expect(readOrAsk(dated.join(' ')).offered[0]?.text).toBe(winners.join(' ').toLowerCase());
  const staked = [5, ...rolls].map((face) => `${face} 5`).join(' ');
  expect(readOrAsk(staked, { sides: 20 }).offered[0]?.outcomes).toHaveLength(31);
  const teams = () => many(20, () => random.pick(['Red Sox', 'Yankees'])).join(', ');
  expect(read(`Session 1: ${teams()} Session 2: ${teams()}`).outcomes).toHaveLength(40);
});

it('takes the headings of a log for no outcomes, and lets no tallies crowd out a column', () => {
  const rows = rolls.map((face, row) => [row + 1, random.pick(['R', 'P', 'S']), face, 5]);
  const log = readOrAsk(['Trial,Hand,Score,Stake', ...rows].join('\n'), { sides: 3 });
  expect([log.record, ...log.offered].map((each) => each?.column)).toContain('Hand');
  const dice = ['Red,Black', ...rolls.map((face, row) => [face, rolls.at(-row)])].join('\n');
  expect(readOrAsk(dice).offered.map(({ column }) => column)).toContain('Black');
});

it('takes no log for a tally because it is loaded and has a row for each face', () => {
  const faces = many(100, (row) => (row % 2 ? 1 : random.between(1, 100)));
  const log = faces.map((face, row) => `${row + 1} ${face}`).join('\n');
  const { record, offered } = readOrAsk(log, { sides: 100 });
  expect((record ? [record] : offered).map(({ text }) => text)).toContain(faces.join(' '));
});

it('takes no total for a face because the roll before it had the same modifier', () =>
  expect(read(told(' ', (face) => `Eve rolled ${face + 4} (1d20+4)`)).text).toBe(rolls.join(' ')));

it('takes no last rows for a footer because their name is new', () => {
  const lines = rolls.map((face, row) => `${row + 1} ${row < 28 ? 'Kim' : 'Lou'} lucky ${face}`);
  expect(read(lines.join('\n'), { sides: 20 }).text).toBe(rolls.join(' '));
});

it.for([
  ['a 1 14 times, a 2 15 times, a 3 10 times and a 4 13 times. It cost $12.', { sides: 4 }, 52],
  [
    '九年级2班（共76次）\n点数 1 2 3 4\n频数 19 14 23 20\n频率 0.25 0.18 0.30 0.26',
    { sides: 4 },
    76,
  ],
  ['My 2 kids flipped a 50p 100 times and got 43 heads and 57 tails', {}, 100],
  ['Season 9\nPlayed: 87\nWins: 48\nLosses: 39\nWin rate: 55%', {}, 87],
  ['family game night 33623426 34614531 33655214', { sides: 6 }, 24],
  ['用10元硬幣丟了100次：正面朝上 53 次；反面朝上 47 次。', {}, 100],
  ['120連\n★5…5体\n★4…19体\n★3…96体', { odds: '★5=3%, ★4=17%, ★3=rest' }, 120],
  ['弟が出したのはパー、チョキ、グー、グー、パー、グー、チョキです。', {}, 7],
  [
    told(
      '\n',
      (face) =>
        `You bet 1,000. It landed on ${face > 10 ? 'heads' : 'tails'}! Balance: ${face + 20},000`,
    ),
    {},
    30,
  ],
  [told('\n', (face) => `Dex save: ${face + 5} (nat ${face}, +5)`), { sides: 20 }, 30],
] as const)('counts %j among other numbers, or offers to', ([content, options, count]) => {
  const { record, offered } = readOrAsk(content, options);
  const fitting = (record ? [record] : offered).filter(({ sides }) => sides <= 20 && sides > 1);
  expect(fitting.map(({ outcomes }) => outcomes.length)).toContain(count);
});

it('reads a roll whose number comes first among others', () => {
  const content = told(
    '\n',
    (face) => `1d20 = ${face}`,
    (face) => `d20: ${face}`,
    (face) => `D20 -> ${face}`,
    (face) => `${face} on the d20`,
  );
  expect(read(content, { sides: 20 }).text).toBe(rolls.join(' '));
});

it('refuses a tally that is too large, and nothing else for holding large numbers', () => {
  expect(() => read('Heads 600,000, Tails 400,000')).toThrow('limit is 100,000 outcomes');
  const rows = rolls.map((face, row) => [row + 1, face, 90_000 + 7 * face * face]);
  expect(readOrAsk(rows.join('\n')).offered.map(({ text }) => text)).toContain(rolls.join(' '));
});

it.for([
  ['H T ', {}],
  ['R P S ', {}],
  ['win loss ', {}],
  ['2 5 ', { sides: 6, judge: 'as-read' }],
] as const)('takes %j over and over for a pattern, and no table', ([turn, options]) =>
  expect(read(turn.repeat(15), options).outcomes).toHaveLength(15 * turn.trim().split(' ').length),
);

it('joins no two words that only happen to be neighbours', () => {
  const names = 'ox tiger rabbit dragon snake horse goat monkey'.split(' ');
  for (const _ of range(1, 40)) {
    const wins = many(24, () => random.pick(['win', 'loss']));
    const lines = wins.map((win, row) => `${row + 1} ${random.pick(names)} ${win}`);
    expect(read(lines.join('\n')).text).toBe(wins.join(' '));
  }
});

it('takes no first name of a family for a title', () => {
  const teams = ['Team E', ...many(40, () => random.pick(['Team A', 'Team B']))];
  expect(readOrAsk(teams.join('\n')).offered.map(({ outcomes }) => outcomes.length)).toContain(41);
});

it('offers each of many columns, and no die that is plainly too large', () => {
  const rows = many(60, () => many(14, () => random.between(1, 20)).join());
  const { offered } = readOrAsk([many(14, (place) => `p${place}`).join(), ...rows].join('\n'));
  expect(offered.map(({ column }) => column)).toContain('p14');
  expect(offered.filter(({ sides }) => sides === 100)).toEqual([]);
});

it.for([
  [
    'a request above each reply',
    (face: number) => `kesh\nd20+2\nbot\n\` ${face + 2} \` ⟵ [${face}] 1d20 + 2`,
  ],
  ['named modifiers', (face: number) => `Save: 1d20 + 2 (Proficiency) + 1 (Wisdom) = ${face + 3}`],
  ['bare names for modifiers', (face: number) => `1d20 + 3 STR + 2 prof = ${face + 5}`],
] as const)('reads a bot’s lines with %s', ([, entry]) =>
  expect(read(told('\n', entry), { sides: 20 }).text).toBe(rolls.join(' ')),
);

it('gives each number of "18 on the d20" to the die after it', () => {
  const content = rolls.map((face, row) => `${face} on the d20 ${1 + (row % 6)} on the d6`);
  expect(read(content.join(' '), { sides: 20 }).text).toBe(rolls.join(' '));
});

it.for([
  ['out of 121 tosses 62 were heads, the rest tails', {}, [62, 59]],
  ['Rank,Face,Times\n1,3,16\n2,1,12\n3,4,11\n4,2,9', { sides: 4 }, [12, 9, 16, 11]],
  ['How many,11,13,6,9\nOf face,1,2,3,4', { sides: 4 }, [11, 13, 6, 9]],
] as const)('gives each face its own count in %j', ([content, options, counts]) => {
  const { record, offered } = readOrAsk(content, options);
  const { outcomes, names } = record ?? offered[0]!;
  expect(names.map((_, face) => outcomes.filter((each) => each === face).length)).toEqual(counts);
});

it('offers the sum of a die of tens and one of units for a d100', () => {
  const faces = many(40, () => random.between(1, 99));
  const content = faces.map((face) => `${Math.floor(face / 10)}0,${face % 10}`).join('\n');
  expect(readOrAsk(content, { sides: 100 }).offered.map(({ text }) => text)).toContain(
    faces.join(' '),
  );
});

it('pools no calls with the flips of a table that runs across the page', () => {
  const [calls, flips] = many(2, () => many(40, () => random.pick(['heads', 'tails'])));
  const content = [
    ['Round', ...range(1, 40)],
    ['Called', ...calls!],
    ['Landed', ...flips!],
  ].join('\n');
  expect(readOrAsk(content).offered.map(({ text }) => text)).toContain(flips!.join(' '));
});

it.for([
  [
    'figures whose names stand to their right',
    `d20,\n${rolls.join(',\n')},\n,\n11,mean\n20,max`,
    20,
    30,
  ],
  ['a title that names its die before a number', `My d20 12 days on: ${rolls.join(' ')}`, 20, 30],
  ['keycaps run together', '2️⃣🔟4️⃣3️⃣1️⃣🔟7️⃣', 10, 7],
  ['wide tally marks', '１の目　正正｜｜｜\n２の目　正正正\n３の目　正正正正｜｜', 3, 50],
  [
    'a tally beside its differences',
    'Face,Expected,Seen,Off\n1,15,17,2\n2,15,18,3\n3,15,14,-1\n4,15,11,-4',
    4,
    60,
  ],
] as const)('counts the throws among %s', ([, content, sides, count]) => {
  const { record, offered } = readOrAsk(content, { sides });
  expect((record ?? offered[0])?.outcomes).toHaveLength(count);
});

it.for([' x', 'x'])('offers to take %j and a number for repeats', (times) => {
  const content = rolls
    .map((face, row) => ([3, 7, 18, 22].includes(row) ? `${face}${times}3` : face))
    .join(', ');
  expect(readOrAsk(content, { sides: 20 }).offered[0]?.text).toBe(
    rolls
      .flatMap((face, row) => ([3, 7, 18, 22].includes(row) ? [face, face, face] : face))
      .join(' '),
  );
});

it('drops no correction in silence because it is in brackets', () => {
  const content = `${rolls.join(', ')} (oops no, 0), ${rolls.join(', ')}`;
  expect(readOrAsk(content, { sides: 20 }).record).toBeUndefined();
});

it.for([
  ['dates', many(5, (row) => `3/${3 * row} ${rolls.slice(6 * row - 6, 6 * row).join(' ')}`)],
  [
    'numbered headings with an empty corner',
    [
      `,${range(1, 5).join()}`,
      ...many(6, (row) => [`${'ABCDEF'[row - 1]}x`, ...rolls.slice(5 * row - 5, 5 * row)].join()),
    ],
  ],
] as const)('counts no %s as throws', ([, lines]) => {
  const { record, offered } = readOrAsk(lines.join('\n'), { sides: 20 });
  expect((record ? [record] : offered).map(({ text }) => text)).toContain(rolls.join(' '));
});

it('names a tally’s faces by their numbers, and not by their marks', () =>
  expect(
    read('Face | Marks | Total\n1 | /////// | 7\n2 | ///////// | 9\n3 | //// | 4', { sides: 3 })
      .names,
  ).toEqual(['1', '2', '3']));

it.for([
  ['how often each came up, from 1 to 6:\n9, 12, 8, 10, 7, 11', [9, 12, 8, 10, 7, 11]],
  [
    'Most rolled\n1. 3 (11 times)\n2. 1 (9 times)\n3. 6 (7 times)\n4. 2 (6 times)\n5. 5 (6 times)\n6. 4 (3 times)',
    [9, 6, 11, 3, 6, 7],
  ],
  ['Roll\tTimes\t\tRoll\tTimes\n1\t9\t\t4\t11\n2\t5\t\t5\t8\n3\t7\t\t6\t6', [9, 5, 7, 11, 8, 6]],
] as const)('reads or offers the tally of a d6 in %j', ([content, counts]) => {
  const { record, offered } = readOrAsk(content, { sides: 6 });
  expect(
    (record ? [record] : offered).map(({ outcomes }) =>
      range(0, 5).map((face) => outcomes.filter((each) => each === face).length),
    ),
  ).toContainEqual(counts);
});
