// Outcomes that keep to no layout, picked out by what they stand next to. These are only offered.
import type { Phrase } from '../../language/language.ts';
import { at, groupsOf } from '../../odds/math/lists.ts';
import { isCounter } from '../clues.ts';
import { facesOf } from '../faces.ts';
import { distinct } from '../vocabulary.ts';
import { say } from '../words.ts';
import type { Asked, Cut } from './cut.ts';
import { areOutcomes } from './roles.ts';
import { type Line, linesOf, markOf, type Token } from './tokens.ts';

/** As `column` spells it, and as a question names it. */
type Place = readonly [spelling: string, label: Phrase];

const MAX_OFFERED = 6;

/** The words that can only be outcomes, if they could fill the die, and else the numbers. */
function valuesAmong(tokens: Line, asked: Asked): Set<Token> {
  const known = tokens.filter(({ value }) => areOutcomes([value], asked));
  const fillsDie = distinct(known.map(({ value }) => value)) >= (asked.sides ?? 2);
  const areWords = known.length >= 10 && fillsDie && !asked.odds?.values;
  return new Set(areWords ? known : tokens.filter(({ sort }) => sort === 'n'));
}

/** In a typed command, a comma at the end of a value only parts it from the next option. */
const spelt = (sign: string): string => sign.replace(/[,;、]$/, 'comma');

function placesOf(line: Line, index: number, values: ReadonlySet<Token>): Place[] {
  const [token, isValue] = [at(line, index), (word: Token): boolean => values.has(word)];
  // Of a name or a set phrase, only the nearest word.
  const signsBy = (word: Token | undefined, end: number, gap = ''): string[] =>
    [word && !isValue(word) ? at(word.value.split(' '), end) : '', gap.trim()].filter(Boolean);
  const before = line.slice(Math.max(0, index - 2), index).map(({ value }) => value);
  const verb = /(\p{L}+) an?$/u.exec(before.join(' '))?.slice(1) ?? [];
  const leads = [...verb, ...signsBy(line[index - 1], -1, line[index - 1]?.gap)];
  const trails = signsBy(line[index + 1], 0, token.gap);
  const isTerm = token.sort === 'n' && leads.some((sign) => /^([-+=→]|[-=]?>)$/.test(sign));
  const places: (Place | false)[] = [
    token === line.find(isValue) && ['first of line', say.firstOfLine],
    token === line.findLast(isValue) && ['last of line', say.lastOfLine],
    ...leads.map((sign): Place => [`after ${spelt(sign)}`, say.after(sign)]),
    ...trails.map((sign): Place => [`before ${spelt(sign)}`, say.before(sign)]),
    !isTerm && ['every value', say.everyValue],
  ];
  return places.filter((place) => place !== false);
}

function couldBeThrows({ cells }: Cut, asked: Asked): boolean {
  const values = cells().map(({ text }) => text);
  const faces = facesOf(values, asked);
  const areFaces = values.every((value) => !faces || faces.nameOf(value));
  return areFaces && distinct(values) > 1 && !isCounter(values);
}

/** The commonest places first. A list with no words or marks among its values has none. */
export function placeCuts(tokens: Line, asked: Asked): Cut[] {
  const values = valuesAmong(tokens, asked);
  const shapes = tokens.map((token) =>
    !values.has(token) ? 'w' : markOf(token).trim() ? 'vw' : 'v',
  );
  if (!/vw+v+w+v/.test(shapes.join(''))) return [];
  const found = linesOf(tokens).flatMap((line) =>
    line.flatMap((token, index) =>
      values.has(token) ? placesOf(line, index, values).map((place) => ({ token, place })) : [],
    ),
  );
  const cuts = [...groupsOf(found, ({ place }) => place[0])]
    // A mark that parts nearly all the values picks out none.
    .filter(([spelling, some]) => !spelling.endsWith(' comma') || some.length < 0.8 * values.size)
    .toSorted(([, a], [, b]) => b.length - a.length)
    .map(([column, some]): Cut => ({
      cells: () => some.map(({ token: { row, value } }) => ({ row, text: value })),
      fit: 'spare',
      label: at(some, 0).place[1],
      choice: { column },
      notes: [say.readOnly(at(some, 0).place[1])],
      doubt: say.severalWays,
    }));
  return asked.column
    ? cuts
    : cuts.filter((cut) => couldBeThrows(cut, asked)).slice(0, MAX_OFFERED);
}
