import { expect, it } from 'vitest';
import { readAnswer } from '../src/polls/custom.ts';
import { readQuizFile, rowsOfQuiz } from '../src/quizzes/file.ts';
import { sheetsOfFile } from '../src/sheets/file.ts';
import { rowsOfText } from '../src/sheets/rows.ts';
import { sheetData, workbook } from './records/workbooks.ts';

function read(...lines: string[]) {
  const { rounds, problems } = readQuizFile(rowsOfText(lines.join('\n')).rows);
  const told = rounds.map(({ question: { puzzle, params } }) =>
    puzzle === 'custom'
      ? `${params.question} ${readAnswer(String(params.answer)).value} ${params.why ?? ''}`.trim()
      : puzzle,
  );
  return [...told, ...problems.map(({ row, cause }) => `${row}: ${cause}`)];
}

it.for([
  [['birthday people:30', 'Well?,9.17%,So.']],
  [['Question,Correct answer,Explanation', '/birthday people:30,,', 'Well?,9.17 %,So.']],
  [
    [
      'Week 3;;',
      '',
      'Question;Answer;Why',
      'puzzle name:birthday settings:people:30;;',
      'Well?;9,17%;So.',
      ';;',
    ],
  ],
  [['No.\tWhy\tAnswer\tQuestion', '1\t\t\tBirthday', '2\tSo.\t９．１７％\t Well? ']],
  [[',birthday', ',Well?,917 in 10000,So.']],
])('reads %j as a clean file', ([lines]) =>
  expect(read(...lines!)).toEqual(['birthday', 'Well? 0.0917 So.']),
);

it.for([
  [['Well?,9,17%'], /^1: .*a comma has split a cell/],
  [['One, two, or three?,2,So.'], /^1: It has more cells/],
  [['Well?,1/4'], /`1 in 4` for a chance/],
  [['Well?,12 km'], /Put any unit in the question/],
  [['A?;2,5', 'B?;8.849'], /^2: .*ambiguous/],
  [['birthday people:30,50%'], /brings its own answer/],
  [['knights knights:2'], /certain/],
  [['Question,Solution', 'Well?,5'], /has no column headed `answer`/],
  [['brithday people:30'], /is not a command/],
] as const)('names what is wrong with %j', ([lines, cause]) =>
  expect(read(...lines).at(-1)).toMatch(cause),
);

it('takes a question that only begins like a command', () => {
  expect(read('Cards in a deck?,52', 'Dice have how many faces?,6')).toEqual([
    'Cards in a deck? 52',
    'Dice have how many faces? 6',
  ]);
});

it('refuses more rows than a quiz has rounds', () => {
  expect(() => read(...Array.from({ length: 31 }, () => 'Well?,1'))).toThrow(/at most 30 rounds/);
});

it('takes a workbook’s cell that is formatted as a percentage for a chance', () => {
  const styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="10"/></cellXfs>';
  const row = (style: number) =>
    `<row><c t="str"><v>Well?</v></c><c s="${style}"><v>9.1700000000000004E-2</v></c></row>`;
  const rows = rowsOfQuiz(sheetsOfFile(workbook(row(1) + row(0), { styles })));
  expect(readQuizFile(rows).rounds.map(({ question }) => question.params.answer)).toEqual([
    '9.17%',
    '0.0917',
  ]);
});

it('passes over a workbook’s cover sheet', () => {
  const book = workbook({
    Cover: sheetData([['Week 3']]),
    Rounds: sheetData([['Question'], ['birthday people:30']]),
  });
  expect(readQuizFile(rowsOfQuiz(sheetsOfFile(book)))).toMatchObject({
    rounds: [{ question: { puzzle: 'birthday' } }],
    problems: [],
  });
});
