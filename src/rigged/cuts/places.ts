// Outcomes that keep to no layout, picked out by what they stand next to. These are only offered.
import type { Phrase } from '../../language/language.ts';
import { at, groupsOf } from '../../odds/math/lists.ts';
import { say } from '../words.ts';
import type { Asked, Cut } from './cut.ts';
import { isValue, type Line, linesOf, type Token } from './tokens.ts';

/** As `column` spells it, and as a question names it. */
type Place = readonly [spelling: string, label: Phrase];

const MAX_OFFERED = 6;

function placesOf(token: Token, index: number, line: Line): Place[] {
  if (!isValue(token)) return [];
  const signsBy = (word: Token | undefined, gap = ''): string[] =>
    [word?.sort === 'w' ? word.value : '', gap.trim()].filter(Boolean);
  const leads = signsBy(line[index - 1], line[index - 1]?.gap);

  const places: (Place | false)[] = [
    token === line.find(isValue) && ['first of line', say.firstOfLine],
    token === line.findLast(isValue) && ['last of line', say.lastOfLine],
    ...leads.map((sign): Place => [`after ${sign}`, say.after(sign)]),
    ...signsBy(line[index + 1], token.gap).map((sign): Place => [
      `before ${sign}`,
      say.before(sign),
    ]),
    !leads.some((sign) => /^[-+=]$/.test(sign)) && ['every value', say.everyValue],
  ];
  return places.filter((place) => place !== false);
}

/** The commonest places first. A list with no words among its values has none. */
export function placeCuts(tokens: Line, asked: Asked): Cut[] {
  if (!/[no]w+[no]+w+[no]/.test(tokens.map(({ sort }) => sort).join(''))) return [];
  const found = linesOf(tokens).flatMap((line) =>
    line.flatMap((token, index) => placesOf(token, index, line).map((place) => ({ token, place }))),
  );
  return [...groupsOf(found, ({ place }) => place[0])]
    .toSorted(([, a], [, b]) => b.length - a.length)
    .slice(0, asked.column ? undefined : MAX_OFFERED)
    .map(([column, some]) => ({
      cells: () => some.map(({ token }) => token),
      fit: 'spare',
      label: at(some, 0).place[1],
      choice: { column },
      notes: [say.readOnly(at(some, 0).place[1])],
      doubt: say.severalWays,
    }));
}
