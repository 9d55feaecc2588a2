import { formatNumber, listSome, quote } from '../../language/text/en.ts';

export const descriptions = {
  historyOption: 'The outcomes, such as R P S S P, HTTH, 17 3 20 11 or a dice bot’s lines',
  fileOption: 'A text, CSV, TSV or xlsx file of outcomes, or a tally of them',
  columnOption: 'The column that holds them, by name or number, or all',
  sidesOption: 'How many equally likely outcomes there are',
  oddsOption: 'Unequal chances: a roll such as 2d6, or SSR=1.6%, SR=13%, R=rest',
  sheetOption: 'The workbook’s sheet, by name or number',
  encodingOption: 'For a file that is not UTF-8, such as windows-1252 or shift_jis',
  readingOption: 'What one outcome is, where that is in doubt',
  straysOption: 'What to do with rare or ill-fitting values',
  rowsOption: 'Only the rows of one die or player, such as Die=d20',
  judgeOption: 'Judge it as read with no more questions, or by its counts alone',
};

export const refusals = {
  oneSource: 'Give the outcomes as either `history` or `file`, such as `history:R P S S P`.',
  undecodable: (cause: string): string =>
    `${cause} Or give its \`encoding\`, such as \`encoding:windows-1252\`, \`shift_jis\`, \`gbk\` or \`utf-16le\`.`,
  unfitOdds: (cause: string): string =>
    `\`odds\` takes a roll such as \`2d6\`, or rates such as \`SSR=1.6%, SR=13%, R=rest\`. ${cause}`,
  rollHasTest: 'Give the roll alone, with no test of its total.',
  totalsOutOfRange: (most: number): string =>
    `The roll must have from 2 to ${formatNumber(most)} totals.`,
  namelessRate: (part: string): string =>
    `${quote(part)} needs a name and a rate, as in \`SR=13%\`.`,
  bareRate: 'A bare rate could be a percentage or a share.',
  namedTwice: 'An outcome is named twice.',
  tooFewRates: 'Name at least two outcomes, of which one may be `rest`.',
  nothingForRest: 'The rates leave nothing for `rest`.',
  ratesOffTotal: (percent: number): string =>
    `The rates add up to ${formatNumber(percent, 3)}%, and must make 100%. Write a weight as a fraction, such as \`18/37\`.`,
  rateOfZero: 'Leave out an outcome whose rate is 0.',
  sortedDraws:
    'Each row is in rising order, as lottery draws are published. Sorted draws are not independent throws: the first ball runs low, and none repeats within a draw. These tests would call a fair lottery rigged.',
  noSuchSheet: (typed: string, names: readonly string[]): string =>
    `There is no \`sheet\` ${quote(typed)}. The sheets are ${listSome(
      names.map((name) => quote(name, 24)),
      12,
    )}.`,
  noSheets: (typed: string): string =>
    `There is no \`sheet\` ${quote(typed)}. Only a workbook has sheets.`,
  noOutcomes: 'There are no outcomes in that record.',
  headerAlone: 'That record has a header, but no outcomes under it.',
  noSuchRows(typed: string, columns: readonly string[]): string {
    const others = listSome(
      columns.map((name) => quote(name)),
      12,
    );
    return `\`rows\` takes a column and one of its values, such as \`Die=d20\`, and ${quote(typed)} picks out none.${others && ` The other columns are ${others}.`}`;
  },
  noSuchColumn: (typed: string, columns: readonly string[]): string =>
    `There is no \`column\` ${quote(typed)}. The columns are ${listSome(columns, 12)}.`,
  digitsRunTogether: (sides: number, digits: string): string =>
    `With ${sides} sides, ${quote(digits)} could be read in several ways. Put spaces between the numbers.`,
};
