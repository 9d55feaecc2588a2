// Outcomes that keep to no layout, picked out by what they stand next to. These are only offered.
import type { Phrase } from '../../language/language.ts';
import { at, groupsOf } from '../../odds/math/lists.ts';
import { isCounter } from '../clues.ts';
import { facesOf } from '../faces.ts';
import { distinct } from '../vocabulary.ts';
import { say } from '../words.ts';
import type { Asked, Cut } from './cut.ts';
import { areOutcomes } from './roles.ts';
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
    !(/\d/.test(token.value) && leads.some((sign) => /^[-+=]$/.test(sign))) && [
      'every value',
      say.everyValue,
    ],
  ];
  return places.filter((place) => place !== false);
}

function couldBeThrows(values: readonly string[], asked: Asked): boolean {
  const faces = facesOf(values, asked);
  return (
    distinct(values) > 1 &&
    !isCounter(values) &&
    values.every((value) => !faces || faces.nameOf(value))
  );
}

/** The commonest places first. A list with no words among its values has none. */
export function placeCuts(all: Line, asked: Asked): Cut[] {
  // The values are the words that can only be outcomes, if those could fill the die, or else the numbers.
  const known = all.filter(({ value }) => areOutcomes([value], asked)).map(({ value }) => value);
  const areWords =
    known.length >= 10 && !asked.odds?.values && (asked.sides ?? 2) <= distinct(known);
  const tokens = all.map((token): Token => {
    const isWanted = areWords ? known.includes(token.value) : token.sort === 'n';
    return { ...token, sort: isWanted ? 'o' : 'w' };
  });
  if (!/ow+o+w+o/.test(tokens.map(({ sort }) => sort).join(''))) return [];
  const found = linesOf(tokens).flatMap((line) =>
    line.flatMap((token, index) => placesOf(token, index, line).map((place) => ({ token, place }))),
  );
  return [...groupsOf(found, ({ place }) => place[0])]
    .toSorted(([, a], [, b]) => b.length - a.length)
    .filter(
      ([, some]) =>
        asked.column ??
        couldBeThrows(
          some.map(({ token }) => token.value),
          asked,
        ),
    )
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
