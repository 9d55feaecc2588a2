// Records as classes and players keep them: sorted, paired, tallied or in a chat.
import { expect, it } from 'vitest';
import { range, sum } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import type { ThrowRecord } from '../../src/rigged/readings.ts';
import { judgeRecord } from '../../src/rigged/verdict/judge.ts';
import { unlessRefused } from '../support/questions.ts';
import { read, readOrAsk } from './read.ts';

const random = new Random(1, 'everyday');
const d = (sides: number) => random.between(1, sides);
const many = <T>(count: number, make: (row: number) => T) => range(1, count).map(make);
const lines = (count: number, line: (row: number) => unknown) => many(count, line).join('\n');
const countsIn = (throws: readonly number[], sides = 6) =>
  many(sides, (face) => throws.filter((each) => each === face).length);
const countsRead = ({ outcomes, sides }: ThrowRecord) =>
  countsIn(
    outcomes.map((outcome) => outcome + 1),
    sides,
  );
const verdictOn = (record: ThrowRecord) => judgeRecord(record, 'en').verdict;
const handfuls = (count: number, size: number, next = () => d(6)) =>
  many(count, () => many(size, next).toSorted((a, b) => a - b));

it.for([
  ['with spaces', 5, '', (dice: number[]) => dice.join(' ')],
  ['run together', 5, '', (dice: number[]) => dice.join('')],
  [
    'highest first',
    2,
    '',
    (dice: number[], row: number) => `Turn ${row + 1}: ${dice.toReversed().join('-')}`,
  ],
  [
    'beside a total',
    4,
    'Turn,A,B,C,D,Total\n',
    (dice: number[], row: number) => [row + 1, ...dice, sum(dice)].join(),
  ],
  ['of a dozen dice', 12, '', (dice: number[]) => dice.join()],
] as const)('tests only the counts of sorted rows, %s', ([, size, top, line]) => {
  const rows = handfuls(40, size);
  // Two columns could be of two dice, and are asked about.
  const column = size === 2 ? 'all' : undefined;
  const record = read(top + rows.map(line).join('\n'), { sides: 6, column });
  expect(record.isTally).toBe(true);
  expect(countsRead(record)).toEqual(countsIn(rows.flat()));
});

it('offers the counts of sorted handfuls that have lost their rows', () => {
  const { offered } = readOrAsk(handfuls(40, 5).flat().join('\n'), { sides: 6 });
  expect(offered[0]).toMatchObject({ isTally: true, outcomes: { length: 200 } });
});

it('still catches a loaded die in sorted rows, and a pattern in rows that are all alike', () => {
  const loaded = handfuls(40, 5, () => (d(3) === 1 ? 6 : d(6))).join('\n');
  expect(verdictOn(read(loaded, { sides: 6, column: 'all' }))).toBe('not-random');
  expect(verdictOn(read(lines(30, () => 'RPS')))).toBe('not-random');
});

it('does not pool dice of different sizes whose rows happen to rise', () => {
  const content = lines(30, (row) => (row > 1 ? [d(4), 3 + d(17), 19 + d(81)] : [4, 4, 4]));
  expect(readOrAsk(content, { sides: 100 }).record).toBeUndefined();
});

it.for([
  [10, 10],
  [10, 11],
  [10, undefined],
  [6, 6],
  [20, 20],
  [7, 7],
] as const)('offers counts of heads in %s flips and sides', ([flips, sides]) => {
  const content = many(60, () => sum(many(flips, () => d(2) - 1))).join(' ');
  const { offered } = readOrAsk(content, { sides });
  expect(
    offered.map(({ odds, outcomes }) => [odds?.chances.length, odds?.values?.[0], outcomes.length]),
  ).toContainEqual([flips + 1, 0, 60]);
});

it.for([
  [2, '-'],
  [2, '/'],
  [3, '-'],
] as const)('offers each die of %s joined in a cell, and all of them', ([size, mark]) => {
  const rows = many(50, () => many(size, () => d(6)));
  const content = rows.map((dice, row) => `Turn ${row + 1}: ${dice.join(mark)}`).join('\n');
  for (const options of [{ sides: 6 }, {}])
    expect(readOrAsk(content, options).offered.map(({ text }) => text)).toEqual(
      expect.arrayContaining([rows.flat().join(' '), rows.map(([first]) => first).join(' ')]),
    );
});

it('takes no date for a pair of dice', () =>
  expect(
    read(
      lines(40, (row) => `${1 + (row >> 3)}/${1 + (row % 8)},${d(20)}`),
      { sides: 20 },
    ).outcomes,
  ).toHaveLength(40));

const NAMES = 'Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu'.split(' ');
const tallies = (pupils: number, size = () => 30, sides = 6) =>
  many(pupils, () =>
    countsIn(
      many(size(), () => d(sides)),
      sides,
    ),
  );
const totalOf = (all: number[][]) => all[0]!.map((_, face) => sum(all.map((each) => each[face]!)));
const tableOf = (top: string, all: number[][]) =>
  [top, ...all.map((counts, row) => [NAMES[row], ...counts].join())].join('\n');

it.for([
  ['Student,1s,2s,3s,4s,5s,6s', 6],
  ['Dice lab\nName,1,2,3,4,5,6', 6],
  ['Name,Ones,Twos,Threes,Fours', 4],
  ['Student,Heads,Tails', 2],
  ['Student,Number of heads,Number of tails', 2],
] as const)('adds up a class’s tallies under %j', ([top, sides]) => {
  const all = tallies(12, () => 30, sides);
  const content = tableOf(top, all);
  for (const each of [content, `${content}\nClass,${totalOf(all).join()}`])
    expect(countsRead(read(each))).toEqual(totalOf(all));
});

it('adds up a class’s tallies with spaces, or with a row for each face', () => {
  const all = tallies(12);
  const spaced = tableOf('Name,1s,2s,3s,4s,5s,6s', all).replaceAll(',', ' ');
  const turned = `Face,${NAMES.join()}\n${lines(6, (face) => [face, ...all.map((each) => each[face - 1])])}`;
  for (const content of [spaced, turned])
    expect(countsRead(read(content, { sides: 6 }))).toEqual(totalOf(all));
});

it('offers the total first for tallies that are few or unequal, and each of a few', () => {
  const offered = (all: number[][]) =>
    readOrAsk(tableOf('Name,1s,2s,3s,4s,5s,6s', all), { sides: 6 }).offered.map(countsRead);
  const [few, unequal] = [tallies(3), tallies(12, () => 20 + d(20))];
  expect(offered(few)).toEqual([totalOf(few), ...few]);
  expect(offered(unequal)[0]).toEqual(totalOf(unequal));
});

it.for([
  (minute: string) => `[12/03/2026, 19:${minute}:11]`,
  (minute: string) => `12/03/2026, 19:${minute} -`,
  (minute: string) => `[3/12/26, 7:${minute}:11 PM]`,
])('reads a chat’s export, %$', (stamp) => {
  const throws = many(50, () => d(6));
  const content = throws.map(
    (face, row) =>
      `${stamp(String(10 + row))} ${random.pick(['big_al', 'Mary Jane', 'Mei'])}: ${face}`,
  );
  expect(read(content.join('\n'), { sides: 6 }).text).toBe(throws.join(' '));
});

it('reads "nat20" as 20, and offers to read any other face with a mark on it', () => {
  const throws = [20, ...many(60, () => d(20)), 1, 20, 5, 6, 7];
  const written = (mark: (face: number) => string, all: number[]) =>
    all.map((face) => (face % 19 === 1 ? mark(face) : face)).join(' ');
  expect(
    read(
      written((face) => `nat${face}`, throws),
      { sides: 20 },
    ).text,
  ).toBe(throws.join(' '));
  const later = [2, 3, 4, ...throws];
  const { offered } = readOrAsk(
    written((face) => `${face}crit`, later),
    { sides: 20 },
  );
  expect(offered.map(({ text }) => text)).toContain(later.join(' '));
});

it.for([
  (face: number, count: number) => `${face} - ${'|'.repeat(count)}`,
  (face: number, count: number) => `${face},${'I'.repeat(count)}`,
  (face: number, count: number) => `${face}: ${'||||/ '.repeat(count / 5)}${'|'.repeat(count % 5)}`,
  (face: number, count: number) => `${face} ${'卌 '.repeat(count / 5)}${'|'.repeat(count % 5)}`,
])('counts tally marks, %$', (line) => {
  const counts = [12, 5, 0, 1, 19, 8];
  const content = lines(6, (face) => line(face, counts[face - 1]!));
  expect(countsRead(read(content, { sides: 6 }))).toEqual(counts);
});

it.for([
  ['1の目：15\n2の目：11\n3の目：22\n4の目：17', [15, 11, 22, 17]],
  ["1's - 61\n2's - 30\n3's - 22\n4's - 25", [61, 30, 22, 25]],
  ['Score,Marks,Total\n1,||||||,6\n2,|||||,5\n3,||||||,6\n4,|||||||,7', [6, 5, 6, 7]],
] as const)('offers the tally %j before its counts as throws', ([content, counts]) =>
  expect(countsRead(readOrAsk(content).offered[0]!)).toEqual(counts),
);

it('takes no column of tally marks for throws', () =>
  expect(
    countsRead(read('Face,Marks,Count\n1,|||||,5\n2,||||||,6\n3,|||||,5', { sides: 3 })),
  ).toEqual([5, 6, 5]));

it.for(['第#次：', '#回目 ', '#次 '])('takes no counter such as %j for counts', (counter) => {
  const content = [3, 1, 2, 4].map((face, row) => counter.replace('#', String(row + 1)) + face);
  const { record, offered } = readOrAsk(content.join('\n'), { sides: 4 });
  expect((record ? [record] : offered).map(({ text }) => text)).toContain('3 1 2 4');
});

it('offers sets of flips first, under no word of their title, and never one repeated word', () => {
  const sets = many(10, () => many(10, () => 'HT'[d(2) - 1]).join(''));
  const rows = sets.map((set, row) => `Go ${row + 1}: ${set} (${set.split('H').length - 1} heads)`);
  const { offered } = readOrAsk(['Tosses that we made with a 2p piece', ...rows].join('\n'));
  expect(offered[0]).toMatchObject({ column: '3', outcomes: { length: 100 } });
  expect(offered.filter(({ outcomes }) => new Set(outcomes).size === 1)).toEqual([]);
});

it('says that a column keeps to a few faces, and asks before it is accused', () => {
  const rows = many(60, () => [random.pick([8, 13, 16]), d(20)]);
  const { query } = readOrAsk(`Target,Natural\n${rows.join('\n')}`, { sides: 20 });
  expect(query?.readings[0]?.reads).toContain('`Natural`: 60');
  expect(query?.readings[1]?.reads).toContain('`Target`, though only 3 different values appear');
  const alone = readOrAsk(rows.map(([target]) => target).join(' '), { sides: 20 });
  expect(alone.offered.map(verdictOn)).toEqual(['not-random']);
});

it('advises a file only for a paste', () => {
  const history = many(40, () => `${d(20)} ${random.pick(['red', 'black'])}`).join(', ');
  const problemOf = (source: object) => readOrAsk(history, { sides: 20, ...source }).query?.problem;
  expect(problemOf({ history })).toContain('lost its line breaks. A table is safer as a `file`.');
  expect(problemOf({ file: 'spins.txt' })).toContain('lost its line breaks. It begins');
});

const throwsOf = (count: number, gap: string) => many(count, () => d(6)).join(gap);
const TEAMS = ['north', 'east', 'south', 'west'];
const teams = (count: number) => many(count, () => random.pick(TEAMS)).join(' ');

it.for([
  ['long rows under names', `Ann,${throwsOf(30, ',')}\nBo,${throwsOf(30, ',')}`, 6, 60],
  ['uneven lists under names', `Ann ${throwsOf(9, ' ')}\nBo ${throwsOf(12, ' ')}`, 6, 21],
  ['two sessions of words', `Session 1: ${teams(20)}\nSession 2: ${teams(40)}`, 4, 60],
  [
    'sorted handfuls whose ends never vary',
    [many(30, (die) => `Die ${die}`), ...handfuls(20, 30)].join('\n'),
    6,
    600,
  ],
  ['a coin’s tally across the page', 'Heads,Tails\n45,55', 2, 100],
  ['a tally above a total with a slip', 'Face,Count\n1,9\n2,9\n3,14\n4,10\n,43', 4, 42],
  ['faces that come before their roll', lines(30, () => `[${d(6)}] 1d6+5`), 6, 30],
] as const)('counts %s', ([, content, sides, count]) =>
  expect(read(content, { sides }).outcomes).toHaveLength(count),
);

it('takes no modifier for a throw where sums have lost their lines', () => {
  const faces = many(48, () => d(6));
  const content = faces.map((face) => (d(4) > 1 ? `${face} + ${d(5)}` : face)).join(' ');
  expect(readOrAsk(content, { sides: 6 }).offered.map(({ text }) => text)).toContain(
    faces.join(' '),
  );
});

it.for([
  [
    'a chat whose entries take two lines',
    (face: number, row: number) => `goblin42 — Today at 7:${10 + row} PM\n${face}`,
  ],
  [
    'a bot’s sentence under its name',
    (face: number, row: number) =>
      `DiceBot APP — Today at 19:${10 + row}\n🎲 kael92 rolled a ${face}`,
  ],
  ['Japanese counters', (face: number, row: number) => `${row + 1}回目：${face}`],
  ['Chinese counters and units', (face: number, row: number) => `第${row + 1}次：${face}点`],
  ['a target after a slash', (face: number) => `侦查检定：D6=${face}/4 成功`],
  [
    'Roll20’s named modifiers',
    (face: number) => `Rolling 1d6cs>6 + 2[DEX] + 2[PROF] = (${face})+2+2`,
  ],
  [
    'numbered lines among page numbers',
    (face: number, row: number) => `${row + 1}  ${face}${row % 15 === 14 ? '\nPage 1 of 3' : ''}`,
  ],
] as const)('reads or offers %s, and miscounts it on no client', ([, entry]) => {
  const throws = many(45, () => d(6));
  const content = throws.map(entry).join('\n');
  const { record, offered } = readOrAsk(content, { sides: 6 });
  expect((record ?? offered[0])?.text).toBe(throws.join(' '));
  const flattened = unlessRefused(() => readOrAsk(content.replaceAll('\n', ' '), { sides: 6 }));
  expect([undefined, throws.join(' ')]).toContain(flattened?.record?.text);
});

it('takes no title with a comma for the headings of a list', () => {
  const rows = many(3, () => throwsOf(20, ','));
  expect(read(['Chessex d6, 60 rolls', ...rows].join('\n'), { sides: 6 }).text).toBe(
    rows.join().replaceAll(',', ' '),
  );
});

it.for([' / ', ' -> ', ' → '])('reads a list parted by %j', (gap) =>
  expect(read(throwsOf(30, gap), { sides: 6 }).outcomes).toHaveLength(30),
);

it('takes no minus of a Fate die for a bullet', () =>
  expect(read('+ 0 - 0\n- - + 0\n0 + + -\n- 0 0 +', { sides: 3 }).outcomes).toHaveLength(16));

it('reads a rarity in brackets before each item', () => {
  const pulls = many(40, () => random.pick(['[R] Iron Sword', '[R] Slime', '[SR] Knight']));
  const content = pulls.map((pull, row) => `${row + 1}. ${pull}`).join('\n');
  const { record, offered } = readOrAsk(content, { odds: 'SR=30%, R=rest' });
  expect((record ?? offered[0])?.text).toBe(
    pulls.map((pull) => (pull.startsWith('[R') ? 'r' : 'sr')).join(' '),
  );
});

it.for([
  ['| Face | 1 | 2 | 3 |\n|---|---|---|---|\n| Times | 15 | 16 | 11 |', { sides: 3 }, [15, 16, 11]],
  ['Face,Count,Share\n1,18,30.0%\n2,27,45.0%\n3,15,25.0%', { sides: 3 }, [18, 27, 15]],
  ['Table 1: 9 heads, 11 tails\nTable 2: 8 heads, 12 tails', {}, [17, 23]],
  ['Face,Count,,Face,Count\n1,3,,4,5\n2,6,,5,2\n3,4,,6,4', { sides: 6 }, [3, 6, 4, 5, 2, 4]],
] as const)('reads or offers the tally %j', ([content, options, counts]) => {
  const { record, offered } = readOrAsk(content, options);
  const all = (record ? [record] : offered).map((each) => countsRead(each).slice(0, counts.length));
  expect(all).toContainEqual(counts);
});

it('offers many columns of one die as one record first', () => {
  const rows = many(20, (row) => `${NAMES[row % 12]},${throwsOf(5, ',')}`);
  const { offered } = readOrAsk(['Student,A,B,C,D,E', ...rows].join('\n'), { sides: 6 });
  expect(offered[0]?.outcomes).toHaveLength(100);
});

it('asks before it judges a blend of numbers and words as so many outcomes', () => {
  const block = (first: number) =>
    `Flip ${range(first, first + 9).join(' ')} Side ${many(10, () => 'HT'[d(2) - 1]).join(' ')}`;
  expect(readOrAsk([1, 11, 21, 31].map(block).join(' ')).record).toBeUndefined();
});

it('counts every emoji of a tally, with or without its variation selector', () =>
  expect(countsRead(read('Side\tResult\n✊\t64\n✋\t30\n✌️\t26'))).toEqual([64, 30, 26]));

it.for(['Heads 45, Tials 55', 'Rock 20, Paper 30, Scisors 60', 'Heads 45 times\nTials 55 times'])(
  'takes no count of a misspelt outcome for the total in %j',
  (content) => {
    const total = sum(content.match(/\d+/g)!.map(Number));
    const { record } = unlessRefused(() => readOrAsk(content)) ?? {};
    expect([undefined, total]).toContain(record?.outcomes.length);
  },
);

it.for([
  ['a tally across the page', 'Face,1,2,3,4,5,6\nTimes,3,6,4,4,4,3', { sides: 6 }, 24],
  ['a tally after other numbers', '第32赛季打了86场，48胜38负', {}, 86],
  ['flips after a label', `抛硬币结果：${many(40, () => '正反'[d(2) - 1]).join('')}`, {}, 40],
  [
    'spins with their colours, under a title',
    `Table 4, $5 min\n${many(40, () => `${d(36)} ${random.pick(['red', 'black'])}`).join(', ')}`,
    { sides: 37 },
    40,
  ],
  [
    'a list with commas here and there',
    many(18, () => `${d(6)} ${d(6)}`).join(' ,'),
    { sides: 6 },
    36,
  ],
] as const)('counts or offers to count %s', ([, content, options, count]) => {
  const { record, offered } = readOrAsk(content, options);
  expect((record ? [record] : offered).map(({ outcomes }) => outcomes.length)).toContain(count);
});

it('offers the faces of sums whose modifiers may be negative', () => {
  const faces = many(30, () => d(20));
  const sums = faces.map((face, row) =>
    row % 3 ? `${face}+5=${face + 5}` : `${face}-1=${face - 1}`,
  );
  const { record, offered } = readOrAsk(sums.join('\n'), { sides: 20 });
  expect((record ? [record] : offered).map(({ text }) => text)).toContain(faces.join(' '));
});

it('offers the throws of a chat with only a few entries', () => {
  const entries = [5, 3, 6, 1, 1, 2, 4].map(
    (face, row) => `goblin — Today at 7:0${row} PM\n${face}`,
  );
  const { record, offered } = readOrAsk(entries.join('\n'), { sides: 6 });
  expect((record ?? offered[0])?.text).toBe('5 3 6 1 1 2 4');
});

it('offers no choice that would give another count, in a long text too', () => {
  const rolls = [...many(36, () => [8, d(8)]), ...[6, 1, 7, 1].map((face) => [12, face])];
  const content = rolls.map(([sides, face]) => `${face! + 2} ⟵ [${face}] 1d${sides} + 2`);
  const { query, offered } = readOrAsk(content.join('\n'.repeat(100)));
  expect(query!.readings.map(({ reads }) => Number(/: (\d+) outcome/.exec(reads)![1]))).toEqual(
    offered.map(({ outcomes }) => outcomes.length),
  );
});

it('offers the total of a class’s tallies that are small and unequal', () => {
  const all = tallies(12, () => 12 + d(10));
  const { offered } = readOrAsk(tableOf('Name,1s,2s,3s,4s,5s,6s', all), { sides: 6 });
  expect(offered.map(countsRead)).toContainEqual(totalOf(all));
});
