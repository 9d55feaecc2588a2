import { quote } from '../../language/text/en.ts';
import type { Game } from '../vocabulary.ts';
import { GAMES } from './readings.ts';

/** Why a record is asked about before it is judged. */
export const problems = {
  oneOutcome: 'One outcome fills the record, as a label or a stake would.',
  seemSorted: 'They seem to have been sorted.',
  shapeOfRoll: (roll: string): string =>
    `They have the shape of ${roll}, whose totals are not equally likely.`,
  seemCumulative:
    'The counts only rise or only fall, as running totals do. If that is what they are, give each outcome’s own count.',
  seemRepeated: (times: number): string =>
    `The outcomes come in runs of ${times}, as if each throw was written down ${times} times.`,
  shapeOfOneDie: (sides: number): string =>
    `They have the shape of single throws of a d${sides}, and not of that roll’s totals.`,
  shapeOfHeads: 'They have the shape of counts of heads, which are not equally likely.',
  noneAbove: (highest: number): string => `No value is above ${highest}.`,
  fewOutcomes: (seen: number): string => `Only ${seen} different outcomes appear.`,
  seldomRepeats: 'Its words hardly ever repeat, as in a table or in names of several words.',
  someFarRarer:
    'Some outcomes are far rarer than others. If they are meant to be, give their `odds`.',
  needsSides:
    'These are numbers, and a record need not show every face. Add `sides`, such as `sides:20` for a d20.',
  allTheSame: 'Every outcome is the same, so I cannot tell how many are possible. Add `sides`.',
  likeText: 'That reads more like a text or a table than a list of throws.',
  noRecordInText:
    'I found no record in those words. List the throws, or give each outcome’s count, as in `heads 50, tails 30`. For names that seldom repeat, add `sides`.',
  likeRowNumbers: 'Each of those numbers comes only once, as row numbers or a tally’s faces do.',
  severalWays: 'That record can be read in more than one way.',
  unsavedFormula: (row: number): string =>
    `Row ${row} has a formula with no saved value. Open the workbook in a spreadsheet, and save it again.`,
  partedBy: (column: string | undefined): string =>
    `${column === undefined ? 'Its labels seem' : `Column ${quote(column)} seems`} to part it into different dice.`,
  seemsEchoed: 'One of its lists may only quote another, or name the outcomes.',
  severalDice: 'It names several dice, but not beside every throw.',
  unevenMarks:
    'Its values are parted by different marks, so they may not all be throws of one die.',
  noRollsOf: (roll: string): string => `Those lines have no plain rolls of ${roll}.`,
  noLikelyColumn: 'No column there looks like the outcomes.',
  lostBreaks: 'That may be a table that has lost its line breaks.',
  saferAsFile: 'A table is safer as a `file`.',
  tallyOrList: 'That may be a tally, or a list of throws.',
  tallyAndMore: 'That looks like a tally, but not all of its numbers are counts.',
  hasRemark: (remark: string): string =>
    `I cannot tell whether ${quote(remark)} changes what was thrown.`,
  mayBeShares: 'Those may be percentages. A test needs how often each outcome came up.',
  seemsPartial: (name: string): string =>
    `${quote(name)} comes far too seldom, as when only the notable results, or each item once, were written down.`,
  eachItemOnce:
    'No item comes twice, as in a collection. A test needs every pull, with its repeats.',
  mayBeStreak:
    'A number there may be a lead, a streak or the like, and not how often an outcome came up.',
  mayHoldMore: (row: number): string =>
    `Row ${row} may hold more throws, but is not laid out as the rest are.`,
  mayBeNoThrow: (label: string): string => `The row ${quote(label)} may be no throw.`,
  mayBeTallies: 'That looks like several tallies, which can be added up.',
  countNotWhole: (row: number): string =>
    `Row ${row}: the count is no whole number. Write 0 for an outcome that never came up.`,
  countBlank: (row: number): string =>
    `Row ${row}: the count is blank. Write 0 for an outcome that never came up.`,
  both: (first: string, second: string): string => `${first} ${second}`,
  beforeFirstRows: (problem: string): string => `${problem} It begins:`,
};

const PLACES = { outcome: 'Outcome', row: 'Row', roll: 'Roll' };

/** What is wrong with one `cell`, which comes quoted. */
export const complaints = {
  place: (unit: keyof typeof PLACES, number: number): string => `${PLACES[unit]} ${number}`,
  complaintAt: (place: string, complaint: string): string => `${place}: ${complaint}`,
  outOfRange: (cell: string, low: number, high: number, sides: number): string =>
    `${cell} is not from ${low} to ${high}, as ${sides} sides need.`,
  notWhole: (cell: string): string => `${cell} is not a whole number from 0 up, as the others are.`,
  notAmongTens: (cell: string, low: number, high: number): string =>
    `${cell} is not among the tens from ${low} to ${high}, as the others are.`,
  doubleZero: (cell: string): string =>
    `${cell} would be read as 0, which also appears. A wheel with both has \`sides:38\`.`,
  notInOdds: (cell: string, odds: string): string => `${cell} is not an outcome of ${quote(odds)}.`,
  notInGame: (cell: string, game: Game['kind']): string =>
    `${cell} is not one of ${GAMES[game]}. Correct it, or give \`sides\` if there are more outcomes.`,
  rarest: (cell: string, seen: number, most: number): string =>
    `${cell} is the rarest of ${seen} different outcomes, where there may be ${most}.`,
  amongRarest: (cell: string, seen: number, most: number): string =>
    `${cell} is among the rarest of ${seen} different outcomes, where there may be ${most}.`,
  garbled: (cell: string): string => `${cell} is not readable text. Save the file as UTF-8.`,
  tooRare: (cell: string): string =>
    `${cell} is so rare that it may be no outcome. If it is meant to be rare, give \`odds\`.`,
};
