// Known records, written down in the many ways that people write them.
import { range } from '../../src/odds/math/lists.ts';
import type { Random } from '../../src/odds/math/random.ts';
import type { RecordRequest } from '../../src/rigged/options.ts';
import { sheetData, workbook } from '../support/workbooks.ts';

type Rows = string[][];

const numbers = (from: number, to: number) => [range(from, to).map(String)];
const words = (...spellings: string[]) => spellings.map((each) => each.split(','));

/** Each die's spellings, and whether it needs `sides`. */
const DICE = [
  { spellings: numbers(1, 6), isNumbers: true },
  { spellings: numbers(1, 20), isNumbers: true },
  { spellings: numbers(0, 36), isNumbers: true },
  { spellings: numbers(0, 1), isNumbers: true },
  { spellings: numbers(1, 100), isNumbers: true },
  { spellings: words('H,T', 'heads,tails', 'Heads,TAILS', '表,裏') },
  {
    spellings: words(
      'R,P,S',
      'Rock,Paper,Scissors',
      'グー,パー,チョキ',
      '✊,✋,✌️',
      '石头,布,剪刀',
    ),
  },
  { spellings: words('Win,Loss', 'W,L', 'red,black', '大,小', 'yes,no', '🔴,🔵') },
  { spellings: words('Ann,Bo,Max,Di', 'north,east,south,west', 'A,B,C,D') },
  {
    spellings: words(
      'Red Sox,Yankees',
      'Player 1,Player 2',
      'Team A,Team B',
      'light blue,dark red',
    ),
  },
];

const HEADINGS = [
  'Result',
  'outcome',
  'Roll',
  'Rolled',
  'Winning Number',
  'Landed on',
  'What came up',
  '結果',
  'Wert',
];
const TITLES = ['Friday night', 'Our log, week 3', 'Exported 2024-05-01', 'My rolls'];
const day = (row: number) => new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10);

const countOf = (face: string, throws: string[]) => throws.filter((each) => each === face).length;

const KEYS: [headings: string[], cell: (row: number) => string][] = [
  [['#', 'Roll', 'Game', 'Trial', 'Toss', 'Roll number'], (row) => String(row + 1)],
  [['', 'index'], String],
  [['Flip', 'n'], (row) => (row === 0 ? '#REF!' : String(row + 1))],
  [['Roll', 'No'], (row) => String((row % 10) + 1)],
  [['Date', 'When'], day],
  [
    ['Date'],
    (row) =>
      day(row >> 2)
        .split('-')
        .toReversed()
        .join('/'),
  ],
  [['Time'], (row) => `${10 + Math.floor(row / 60)}:${String(row % 60).padStart(2, '0')}`],
];

const EXTRAS: [
  headings: string[],
  cell: (row: number, random: Random, throws: string[]) => string,
][] = [
  [['Die', 'Coin', 'Dice'], () => 'lucky'],
  [['Dealer', 'Session'], (row) => ['Kim', 'Lou', 'Pat'][Math.floor(row / 50)]!],
  [['Player', 'Who'], (_, random) => random.pick(['Eve', 'Flo', 'Gus'])],
  [['Notes'], (row) => (row % 17 === 5 ? 'fell off the table' : '')],
  [['Stake'], () => '5'],
  [['Damage roll', 'Bonus', 'Result'], (_, random) => String(random.between(1, 4))],
  [['Call', 'Guess'], (_, random, throws) => random.pick(throws)],
];

function table(throws: string[], random: Random, isSparse: boolean): Rows {
  const maybe = (odds = 2) => random.below(odds) === 0;
  const [keyHeadings, key] = random.pick(KEYS);
  const extras = random
    .shuffle(EXTRAS)
    .slice(0, random.below(3))
    .filter(([[name]]) => isSparse || name !== 'Notes');
  const outcomes = [HEADINGS, (row: number) => throws[row]!] as const;
  // With neither a key nor a delimiter, nothing would show where a flattened row ends.
  const hasKey = !maybe(4) || !isSparse;
  const columns = [
    ...(hasKey ? [[keyHeadings, key] as const] : []),
    ...random.shuffle([outcomes, ...extras]),
  ];
  const header = columns.map(([headings]) => random.pick(headings));
  const rows = throws.map((_, row) => columns.map(([, cell]) => cell(row, random, throws)));
  const hasHeader = !maybe(4) && new Set(header).size === header.length;
  if (hasHeader && maybe(6)) rows.splice(20, 0, header);
  if (hasHeader) rows.unshift(header);
  const place = columns.indexOf(outcomes);
  if (isSparse && maybe(4)) {
    const side = [
      ['Outcome', 'Count'],
      ...[...new Set(throws)].slice(0, 6).map((face) => [face, String(countOf(face, throws))]),
    ];
    side.forEach((cells, row) => (rows[row] = [...rows[row]!, '', ...cells]));
  }
  if (place > 0 && maybe(3)) {
    const foot = (label: string, figure: number) =>
      columns.map((_, column) => (column === 0 ? label : column === place ? String(figure) : ''));
    rows.push(
      ...(maybe() ? [foot('Total', throws.length)] : [foot('Average', 3.5), foot('Median', 1)]),
    );
  }
  return hasHeader && maybe(4) ? [[random.pick(TITLES).replace(',', '')], ...rows] : rows;
}

function list(throws: string[], random: Random): string {
  const isPhrases = throws.some((each) => each.includes(' '));
  const isShort = throws.every((each) => each.length === 1) || /^[グパチ石布剪]/.test(throws[0]!);
  const gap = random.pick([
    ', ',
    ',',
    ...(isPhrases ? [] : [' ', ' ']),
    ...(isShort ? ['', ''] : []),
  ]);
  const width = random.pick([1, 10, 13, 1000]);
  const lines = range(0, Math.ceil(throws.length / width) - 1).map((line) =>
    throws.slice(line * width, (line + 1) * width).join(gap),
  );
  return [
    ...(random.below(3) === 0 ? [random.pick(['Results', 'My rolls:', 'Outcome'])] : []),
    ...lines,
  ].join('\n');
}

const SENTENCES: ((list: string, half: string, rest: string) => string)[] = [
  (all) => `I got ${all} is this rigged?`,
  (all) => `Here are my results from last night: ${all}. What do you think?`,
  (all) => `so we played again\n${all}\nthat can't be fair`,
  (_, half, rest) => `Session 1: ${half}\nSession 2: ${rest}`,
  (_, half, rest) => `Monday: ${half}\nTuesday: ${rest}`,
  (_, half, rest) => `Week 1\n${half}\n\nWeek 2\n${rest}`,
];

function tally(throws: string[], faces: string[], random: Random): string {
  const blank = random.below(4) === 0 ? random.pick(faces) : undefined;
  const counts = faces.map((face) => [face === blank ? '' : face, countOf(face, throws)]);
  const header = [
    random.pick(['Face', 'Outcome', 'Side']),
    random.pick(['Count', 'Rolls', 'n', 'Result']),
  ];
  const foot =
    random.below(3) === 0 ? [[blank ? 'Total' : random.pick(['Total', '']), throws.length]] : [];
  const gap = random.pick([',', ';', '\t']);
  return [...(random.below(4) ? [header] : []), ...counts, ...foot]
    .map((row) => row.join(gap))
    .join('\n');
}

/** Among the throws of another die, which a column tells apart. */
function mixed(throws: string[], sides: number, random: Random): string {
  const other = sides === 6 ? 20 : 6;
  const name = random.pick([
    (size: number) => `d${size}`,
    (size: number) => (size === 100 ? 'd%' : `1D${size}`),
    String,
    (size: number) => (size === sides ? 'attack' : 'damage'),
  ]);
  const rows = throws.flatMap((face) => [
    `${random.pick(['Eve', 'Flo'])},${name(sides)},${face}`,
    ...(random.below(2)
      ? [`${random.pick(['Eve', 'Flo'])},${name(other)},${random.between(1, other)}`]
      : []),
  ]);
  return ['Player,Die,Roll', ...rows].join('\n');
}

/** Two throws to a row, beside the one that was kept or their sum. */
function pairs(throws: string[], random: Random): string {
  const rule = random.pick([Math.max, Math.min, (a: number, b: number) => a + b]);
  const rows = range(0, throws.length / 2 - 1).map((row) => {
    const [a, b] = [Number(throws[2 * row]), Number(throws[2 * row + 1])];
    return [a, b, rule(a, b)];
  });
  return [...(random.below(3) ? ['First,Second,Kept'] : []), ...rows].join('\n');
}

/** A face and its modifier, with no die named. */
const SUMS: ((face: number, bonus: number) => string)[] = [
  (face) => `${face} + 4`,
  (face, bonus) => `${face}+${bonus}`,
  (face, bonus) => `${face} + ${bonus} = ${face + bonus}`,
  (face, bonus) => `${face + bonus} (${face}+${bonus})`,
  (face, bonus) => (bonus > 5 ? String(face) : `${face} + ${bonus}`),
];

const LINES: ((face: string, row: number) => string)[] = [
  (face, row) => `${row + 1}. ${face}`,
  (face, row) => `${row + 1}) ${face}`,
  (face, row) => `${row + 1} ${face}`,
  (face, row) => `Game ${row + 1}: ${face}`,
  (face, row) => `${day(row)} ${face}`,
  (face, row) => `${row + 1}回目：${face}`,
  (face, row) => `eve42 — ${day(row)}\n${face}`,
];

const BOTS: ((face: number, sides: number, bonus: number) => string)[] = [
  (face, sides, bonus) =>
    `**Result**: 1d${sides} (${face === 1 ? '**1**' : face}) + ${bonus}\n**Total**: ${face + bonus}`,
  (face, sides, bonus) =>
    `Eve Request: \`[1d${sides}+${bonus}]\` Roll: \`[${face}]\` Result: \`${face + bonus}\``,
  (face, sides, bonus) => `\` ${face + bonus} \` ⟵ [${face}] 1d${sides} + ${bonus}`,
  (face, sides, bonus) => `Eve rolled d${sides}+${bonus} = ${face + bonus}`,
  (face, sides, bonus) => `1d${sides}+${bonus} = ${face + bonus} (${face}+${bonus})`,
  (face, sides, bonus) => `1d${sides}+${bonus}: ${face} + ${bonus} = ${face + bonus}`,
  (face, sides, bonus) => `1d${sides} + (${bonus}) = ${face + bonus}`,
  (face, sides, bonus) => `rolling 1d${sides}+${bonus}\n(\n${face}\n)+${bonus}\n=${face + bonus}`,
  (face, sides, bonus) =>
    `Eve: 1d${sides} (${face}) + 1d4 (2) + ${bonus} = ${face + bonus + 2} vs AC 15`,
  (face, sides, bonus) => `Eve rolled ${face + bonus} (1d${sides}+${bonus})`,
  (face, sides, bonus) => `1d${sides}-${bonus} = ${face - bonus}`,
  (face, sides) => `!roll d${sides}\nDice Bot Today at 10:15\nEve rolls 1d${sides} (${face})`,
];

/** With `isLoaded`, a third of the throws are made to show the first face. */
export function written(
  random: Random,
  isLoaded = false,
): {
  throws: string[];
  isTally?: boolean;
  /** Its layout can always be read in another way. */
  isTwofold?: boolean;
  content: string | Buffer;
  options: RecordRequest;
} {
  const { spellings, isNumbers } = random.pick(DICE);
  const faces = random.pick(spellings);
  const throws = range(1, random.between(isLoaded ? 100 : 40, 120)).map(() =>
    isLoaded && random.below(3) === 0 ? faces[0]! : random.pick(faces),
  );
  const options = isNumbers || random.below(4) === 0 ? { sides: faces.length } : {};
  const isPasted = random.below(4) === 0;
  const text = (content: string) => ({
    throws,
    options,
    content: isPasted ? content.replaceAll('\n', ' ') : content,
  });
  const layout = random.below(17);
  const isDie = faces[0] === '1';
  if (layout === 10) {
    const gap = faces[0]!.includes(' ') ? ', ' : random.pick([' ', ', ']);
    const [all, half, rest] = [throws, throws.slice(0, 20), throws.slice(20)].map((some) =>
      some.join(gap),
    );
    return text(random.pick(SENTENCES)(all!, half!, rest!));
  }
  if (layout === 11) return { ...text(tally(throws, faces, random)), isTally: true };
  if (layout === 12 && isDie) return text(mixed(throws, faces.length, random));
  if (layout === 14 && isDie) {
    const bare = faces
      .map((face) => countOf(face, throws))
      .join(random.pick([' ', ', ', '\t', '\n']));
    return { ...text(bare), isTally: true, isTwofold: true };
  }
  if (layout === 15 && isDie) {
    const line = random.pick(SUMS);
    const sums = throws.map((face) => line(Number(face), random.between(1, 7)));
    return { ...text(sums.join('\n')), isTwofold: true };
  }
  if (layout === 16 && isDie) {
    throws.length -= throws.length % 2;
    return { ...text(pairs(throws, random)), isTwofold: true };
  }
  if (layout < 2) return text(list(throws, random));
  if (layout === 2) return text(throws.map(random.pick(LINES)).join('\n'));
  if ((layout === 3 || layout === 13) && isDie) {
    const line = random.pick(BOTS);
    return text(
      throws.map((face) => line(Number(face), faces.length, random.between(1, 7))).join('\n'),
    );
  }
  if (layout === 4 && !isNumbers) {
    const [tick, blank] = random.pick([
      ['1', '0'],
      ['x', ''],
      ['TRUE', 'FALSE'],
    ] as const);
    const rows = throws.map((face, row) => [
      row + 1,
      ...faces.map((each) => (each === face ? tick : blank)),
    ]);
    return text([['day', ...faces], ...rows].join('\n'));
  }
  if (layout === 5) {
    const cover = sheetData([['A log of our games'], ['Kept by Eve since March']]);
    const rows = table(throws, random, true).map((row) =>
      row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)),
    );
    const sheets = {
      Lists: sheetData(faces.map((face) => [face])),
      About: cover,
      Log: sheetData(rows),
    };
    return { throws, options, content: workbook(sheets, { hidden: ['Lists'] }) };
  }
  // With spaces alone between the cells, nothing shows where a phrase ends.
  const delimiter = random.pick([',', ';', '\t', ...(faces[0]!.includes(' ') ? [] : [' '])]);
  return text(
    table(throws, random, delimiter !== ' ')
      .map((row) => row.join(delimiter))
      .join('\n'),
  );
}

/** Which throws are alike, whatever they are called. */
export const patternOf = <T>(throws: readonly T[]) =>
  throws.map((each) => throws.indexOf(each)).join();
