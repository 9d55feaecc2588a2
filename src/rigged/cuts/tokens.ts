// The numbers, words and names in some lines, with the marks between them.
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import { at, groupsOf, sum } from '../../odds/math/lists.ts';
import { SAMPLE, withoutDates } from '../clues.ts';
import { anyOf, countsOf, GAMES, MAX_NAME, mostly, normalise } from '../vocabulary.ts';
import { type Asked, type Cell, ratedIn } from './cut.ts';

export interface Token {
  readonly row: number;
  readonly text: string;
  readonly value: string;
  /** `n` for a number, `o` for an outcome of a known game or of `odds`, and `w` for any other word. */
  readonly sort: 'n' | 'o' | 'w';
  /** What lies between it and the next. A date has become a vertical tab. */
  readonly gap: string;
}

export type Line = readonly Token[];

const MAX_TOKENS = 10 * MAX_OUTCOMES;
/** A remark in brackets that gives no other face, a figure such as "total 60", the "nat" of "nat 20", and "then". */
const ASIDE =
  /(?<=(\d{1,3})) ?\((?!(?:nat[a-z]*|roll[a-z]*|raw|die|oops|no|sorry|wait|actually|i meant?)(?![a-z])[^)\d]{0,12}(?!\1\b)\d)(?=[^)]{0,60}[a-z]{2})[^)]{1,60}\)|\b(?:total|sum|average|avg|mean)\b:? {0,9}\d+(?:\.\d+)?(?!\d| ?,? {1,9}\d)|\bnat(?:ural)? ?(?=\d)|(?<=\d,? )(?:and|then)(?: an?)?\b/gi;
/** A dot among others parts a list. */
const NUMBER = String.raw`(?:(?<![\p{L}\d)])-(?!0))?\d+(?:(?<!\d\.\d{1,3})\.\d+(?!\.?\d))?(?:e\+\d+)?%?(?![\p{LC}\d★])`;
/** A die, or a label such as "1-10:", or "3/14" before a list. */
const NUMBERED = String.raw`\d+(?:[- ]sided|面\p{Lo}*|(?:[-/]\d+){1,2}(?=:|[, ]*\v))|^\d+/\d+(?= +\d+[ ,]+\d)`;
/** A script that has no spaces is parted from digits. */
const WORD = String.raw`#?n/a\b|#(?:div/0|[a-z]+)[!?]|(?<=\w )#(?= +\p{L})|^#(?= (?:\p{L}+ ){1,9}1 )|#?[\p{LC}\d][\p{LC}\p{M}\d_'’★]*|[\p{L}\p{So}][\p{L}\p{M}\p{So}\p{Emoji_Modifier}\u200D]*`;

/** In such a script, a sentence also runs into the first and the last of a list. */
const NAMES = anyOf(
  GAMES.flatMap(({ names }) => [...names.keys()]).filter((name) =>
    /\p{Lo}.|\p{sc=Han}/u.test(name),
  ),
);
const ENDS = new RegExp(
  `(?<=\\p{Lo})(?=(?:${NAMES})[、, ]+(?:${NAMES}))|(?<=(?:${NAMES})[、, ]+(?:${NAMES}))(?=\\p{Lo})|(?<![表裏正反])(?=[表裏正反]{8})|(?<=[表裏正反]{8})(?![表裏正反])`,
  'gu',
);

/** In a list, a remark is passed over only if it is about a target, a natural roll, a total or how it felt. */
const REMARK =
  /(?<=(?:^|\d[\s,;.]{1,3})\d{1,3} ?)\((?![^)]{0,60}\b(?:nat|crit|fumble|total|av[eg]|mean|vs|dc|ac|need|hit|miss|fail|pass|succe|lol|ugh|yay))(?=[^)]{0,60}[a-z]{2})[^)]{1,60}\)(?!:)/im;

/** The first remark that `tokensIn` drops, and that may say the throw was not as it is written. */
export const remarkIn = (text: string): string | undefined => REMARK.exec(text)?.[0];

export const isValue = ({ sort }: Token): boolean => sort !== 'w';
export const isLabel = ({ gap }: Token): boolean => /^\S*:/.test(gap);
export const isSoft = ({ gap }: Token): boolean => /^[ /-]$/.test(gap);

/** What parts it from the next, beyond spaces, stops, commas, quotes and emphasis. */
export const markOf = ({ gap }: Token): string =>
  gap.replaceAll(/^["']|["']$|[ \t\n,;、.。!`*]/g, '');

/** Makes one word of each token and the next, where nothing parts them and they `belong` together. */
export function joined(
  tokens: Line,
  belong: (first: Token, second: Token, place: number) => boolean,
): Token[] {
  const all: Token[] = [];
  for (const [place, token] of tokens.entries()) {
    const last = all.at(-1);
    if (
      last &&
      isSoft(last) &&
      last.text.length < MAX_NAME &&
      belong(at(tokens, place - 1), token, place)
    ) {
      const text = last.text + last.gap + token.text;
      all[all.length - 1] = {
        ...token,
        text,
        value: last.value + last.gap + token.value,
        sort: 'w',
      };
    } else all.push(token);
  }
  return all;
}

/** Words that start a name, as "Team" does: another always follows, and never stands anywhere else. */
function stemsIn(sample: Line): string[] {
  const counts = countsOf(sample.map(({ value }) => value));
  const countOf = (value: string): number => counts.get(value) ?? 0;
  const firsts = [...sample.keys()].slice(0, -1).filter((place) => isSoft(at(sample, place)));
  return [...groupsOf(firsts, (place) => at(sample, place).value)].flatMap(([stem, places]) => {
    const after = places.map((place) => at(sample, place + 1));
    const others = [...new Set(after.map(({ value }) => value))].map(countOf);
    const isBound = places.length > Math.max(4, 0.9 * Math.max(countOf(stem), sum(others)));
    // "Player 2" is a name, and "rolled 5" is not.
    const numbers = after.map(({ value }) => value).join();
    if (/^(1,2(,3)?|[1-3](,[1-3]){4,})$/.test(numbers) && others.length > 1)
      return places.length > 0.9 * countOf(stem) ? stem : [];
    const areThrows =
      after.every(({ sort }) => sort === 'o') || after.some(({ sort }) => sort === 'n');
    return isBound && !areThrows && mostly(others, (count) => count > 2) ? stem : [];
  });
}

export function tokensIn(lines: readonly Cell[], asked: Asked): Line {
  const names = ratedIn(asked);
  const named = names.length > 0 ? `(?:${anyOf(names)})(?![\\p{L}\\d])|` : '';
  // Beside a plus, a lone minus is a sign or a Fate die's face, and no dash.
  const signs = lines.some(({ text }) => text.includes('+')) ? '|[-+]' : '';
  const pattern = new RegExp(`(${named}${NUMBERED}|${NUMBER}|${WORD}${signs})`, 'iu');
  const sortOf = (value: string): Token['sort'] => {
    if (names.includes(value) || GAMES.some((game) => game.names.has(value))) return 'o';
    return /^-?\d[\d.]*$/.test(value) ? 'n' : 'w';
  };
  // A long record has few different words, but for its counter.
  const known = new Map<string, Pick<Token, 'value' | 'sort'>>();
  const learn = (text: string): Pick<Token, 'value' | 'sort'> => {
    const value = text.length > MAX_NAME ? text.toLowerCase() : normalise(text);
    const word = { value, sort: sortOf(value) };
    if (known.size < SAMPLE) known.set(text, word);
    return word;
  };
  // R starts each line of a vector with the place of its first value.
  const isIndexed = lines.some(({ text }) => /^\[1\]( +[^\s[]+){8}/.test(text));
  const tokens: Token[] = [];
  for (const { row, text: line } of lines) {
    // Or else ①3 would become 13.
    const plain = (isIndexed ? line.replaceAll(/\[\d+\] /g, '') : line)
      .replaceAll('🔟', '⑩')
      .replaceAll(/\p{No}|\d(?=\uFE0F?\u20E3)/gu, ' $& ')
      .normalize('NFKC')
      .replaceAll(/[\uFE0F\u20E3]/g, '')
      .replaceAll(/(?<!\w):([a-z]\w+):/g, '$1')
      .replaceAll(ENDS, ' ');
    const parts = `${withoutDates(plain, '\v').replaceAll(ASIDE, '')}\n`.split(
      pattern,
      2 * MAX_TOKENS,
    );
    if (tokens.length + parts.length / 2 >= MAX_TOKENS) refuseTooMany();
    for (let place = 1; place < parts.length; place += 2) {
      const [text = '', gap = ''] = parts.slice(place, place + 2);
      if (text.length > MAX_TOKENS) refuseTooMany();
      const { value, sort } = known.get(text) ?? learn(text);
      tokens.push({ row, text, gap, value, sort });
    }
  }
  const stems = new Set(stemsIn(tokens.slice(0, 5 * SAMPLE)));
  const withNames = joined(tokens, (first) => !isValue(first) && stems.has(first.value));
  // Outcomes that come strictly by turns would all run into one.
  return 5 * withNames.length < tokens.length ? tokens : withNames;
}

export const linesOf = (all: Line): Line[] => [...groupsOf(all, ({ row }) => row).values()];
