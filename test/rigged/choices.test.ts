// How a question words its choices, and which comes first.
import { expect, it } from 'vitest';
import { range } from '../../src/odds/math/lists.ts';
import { Random } from '../../src/odds/math/random.ts';
import type { RecordRequest } from '../../src/rigged/options.ts';
import { readOrAsk } from './read.ts';

const random = new Random(1, 'choices');
const d = (sides: number) => random.between(1, sides);
const lines = (count: number, line: (row: number) => unknown) =>
  range(1, count).map(line).join('\n');
const choicesFor = (content: string, options: RecordRequest = {}) =>
  readOrAsk(content, options).query?.readings.map(({ reads }) => reads) ?? [];

it('shows each count of a tally', () =>
  expect(choicesFor('12 9 8 11', { sides: 4 })).toEqual([
    'A tally: 40 outcomes, `1`×12 `2`×9 `3`×8 `4`×11',
  ]));

it.for([
  ['to hit', 'is `to hit`'],
  ['', 'is empty'],
])('names the rows of one die by their heading and their own value, %j', ([kind, words]) => {
  const rows = lines(90, (row) =>
    row % 3 ? `${kind},${d(20)}` : `${random.pick(['axe', 'bow', 'club'])},${d(6)}`,
  );
  expect(choicesFor(`Used for,Roll\n${rows}`, { sides: 20 })[0]).toContain(
    `Column \`Roll\`, where column \`Used for\` ${words}: 60 outcomes`,
  );
});
