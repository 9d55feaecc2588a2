import { capitalise, counted, listSome, quote } from '../../language/text/en.ts';
import type { Game } from '../vocabulary.ts';

export const GAMES: Record<Game['kind'], string> = {
  hands: 'rock, paper, scissors',
  coin: 'heads, tails',
};

const someOf = (values: readonly string[], most: number): string =>
  listSome(
    values.map((value) => (value ? quote(value, 16) : 'empty')),
    most,
  );

/** With no column, the rows are told apart by the labels of their lists. */
const where = (column: string | undefined, values: readonly string[], isNot: boolean): string =>
  `where ${column === undefined ? 'the label' : `column ${quote(column)}`} is ${isNot ? 'not ' : ''}${values.length > 1 ? 'one of ' : ''}${someOf(values, 3)}`;

/** A question offers each reading by its labels: the sheet, the cut, and then the die. */
export const labels = {
  offer: (all: readonly string[], glimpse: string): string =>
    `${capitalise(all.join(', '))}: ${glimpse}`,
  glimpse: (count: number, first: readonly string[], hasMore: boolean): string =>
    `${counted(count, 'outcome')}, ${first.join(' ')}${hasMore ? ' …' : ''}`,
  glimpsed: (name: string, times: number | undefined): string =>
    quote(name, 12) + (times ? `×${times}` : ''),
  afterOdds: (odds: string, offer: string): string => `${odds}; ${offer}`,

  sheet: (name: string): string => `Sheet ${quote(name, 24)}`,
  rollsOf: (kind: string): string => `The rolls of ${kind}`,
  column: (title: string): string => `Column ${title}`,
  rowByRow: (columns: readonly string[], list: string): string =>
    `Columns ${listSome(columns, 3)}, row by row: ${list.toLowerCase()}`,
  sumOf: (columns: readonly string[]): string => `The sum of columns ${listSome(columns, 4)}`,
  ticks: 'The column that each row ticks',
  part: (whole: string, ...rows: Parameters<typeof where>): string => `${whole}, ${where(...rows)}`,
  withTold: (rolls: string): string => `${rolls}, with those told in words`,
  partOfDie: (whole: string, roll: string): string => `${whole}, only the rolls of ${roll}`,
  eachPhrase: 'Each phrase is an outcome',
  eachLetter: 'Each letter is an outcome',
  unbrokenLists: 'Only the unbroken lists',
  theList: 'The list',
  tally: 'A tally',
  tallyOf: (row: string): string => `The tally of ${row}`,
  firstOfLine: 'the first value of each line',
  lastOfLine: 'the last value of each line',
  after: (sign: string): string => `the values after ${quote(sign, 24)}`,
  before: (sign: string): string => `the values before ${quote(sign, 24)}`,
  everyValue: 'the values, and no words between them',
  totals: 'The counts added up',
  tallyIn: (column: string): string => `A tally, with its counts in column ${column}`,

  byCounts: 'by its counts alone',
  asTotals: (roll: string): string => `as totals of ${roll}`,
  asKept: (sides: number, isHigher: boolean): string =>
    `as a d${sides} with ${isHigher ? 'advantage' : 'disadvantage'}`,
  asHeads: (flips: number): string => `as counts of heads in ${flips} flips`,
  asDie: (sides: number): string => `as a d${sides}`,
  asStuntedDie: (sides: number, highest: number): string =>
    `as a d${sides} that never rolled above ${highest}`,
  withSides: (sides: number): string => `with ${sides} sides`,
  withFewFaces: (seen: number): string => `though only ${seen} different values appear`,
  without: (strays: readonly string[]): string => `without ${someOf(strays, 3)}`,
  withNumbers: (strays: readonly string[]): string => `with the numbers in ${someOf(strays, 3)}`,
  withRepeats: (strays: readonly string[]): string => `with ${someOf(strays, 3)} as repeats`,
  asItStands: 'as it stands',
  asEqual: (sides: number): string => `as ${sides} equally likely outcomes`,
};

/** What was assumed or skipped, for the foot of a verdict. */
export const notes = {
  assumedTens: 'Assumed a die of tens.',
  assumedHundred: 'Took 00 for 100.',
  assumedWheel: 'Assumed a roulette wheel with 0 and 00.',
  assumedFromZero: (top: number): string => `Assumed faces from 0 to ${top}.`,
  assumedGame: (sides: number, game: Game['kind']): string =>
    `Assumed ${sides} sides: ${GAMES[game]}.`,
  assumedSeen: (names: readonly string[]): string =>
    `Assumed ${names.length} sides, one for each outcome seen: ${someOf(names, 8)}.`,
  leftOut: (count: number, strays: readonly string[]): string =>
    `Left out ${counted(count, 'stray value')}: ${someOf(strays, 4)}.`,
  readHidden: (rows: number): string => `A filter hides ${counted(rows, 'row')}, which I read too.`,
  readOneSheet: (name: string, sheets: number): string =>
    `Read only ${quote(name)}, of ${sheets} sheets.`,
  skippedRolls: (unread: number): string =>
    `Skipped ${counted(unread, 'roll')} whose faces I could not tell.`,
  readBot: (kind: string): string => `Read only the rolls of ${kind}, without any modifiers.`,
  skippedRows: (rows: readonly number[]): string =>
    `Skipped ${counted(rows.length, 'row')} with no outcome: ${listSome(rows.map(String), 4)}.`,
  readAcross: (columns: readonly string[]): string =>
    `Read columns ${listSome(columns, 12)}, row by row.`,
  readSums: (columns: readonly string[]): string => `Added up columns ${listSome(columns, 4)}.`,
  readSorted: 'Each row is sorted, so only the counts are tested.',
  readNumbers: (strays: readonly string[]): string => `Took the numbers in ${someOf(strays, 4)}.`,
  readRepeats: (strays: readonly string[]): string => `Took ${someOf(strays, 4)} for repeats.`,
  readTotals: (tallies: number): string => `Added up ${tallies} tallies.`,
  readOnly: (place: string): string => `Read only ${place}.`,
  readTicks: 'Took the column that each row ticks for its outcome.',
  readPart: (...rows: Parameters<typeof where>): string => `Read only the rows ${where(...rows)}.`,
  readDie: (roll: string): string => `Read only the rolls of ${roll}.`,
  setAside: (quoted: readonly string[]): string =>
    `Set aside ${listSome(quoted, 3)}, as no part of the record.`,
};
