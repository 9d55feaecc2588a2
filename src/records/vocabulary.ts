// What outcomes are called, and when two spellings are one outcome.
import { tidy } from '../input/numbers.ts';

/** A game whose outcomes are known, so that a record need not show them all. */
export interface Game {
  readonly name: string;
  readonly sides: number;
  /** The usual name of the outcome, for each spelling. */
  readonly names: ReadonlyMap<string, string>;
}

function game(name: string, outcomes: readonly string[]): Game {
  const spellings = outcomes.map((outcome) => outcome.split(' '));
  const names = spellings.flatMap((all) =>
    all.map((spelling) => [spelling, all[0] ?? ''] as const),
  );
  return { name, sides: outcomes.length, names: new Map(names) };
}

const GAMES = [
  game('rock, paper, scissors', [
    'rock r stone グー ぐー グ ✊ 👊 🪨',
    'paper p パー ぱー パ ✋ 🖐 🤚 📄',
    'scissors s scissor チョキ ちょき チ ✌ ✂',
  ]),
  game('heads, tails', ['heads h head 表', 'tails t tail 裏']),
];

/** A few strays among this share of like values are taken for mistakes, not for outcomes. */
const MOSTLY = 0.75;

export function mostly<T>(values: readonly T[], fits: (value: T) => boolean): boolean {
  return (
    values.length > 0 && values.filter((value) => fits(value)).length >= MOSTLY * values.length
  );
}

/** Ignores case, width, skin tone, emoji style, and stray quotes or a full stop. */
export function normalise(cell: string): string {
  const text = /^\w*$/.test(cell)
    ? cell.toLowerCase()
    : tidy(cell).replaceAll(/\p{Variation_Selector}|\p{Emoji_Modifier}/gu, '');
  const bare = text.replace(/^['"“‘[(]+(?=.)/, '').replace(/(?<=.)['"”’\]).]{1,3}$/, '');
  return bare.replace(/^\+?(\d+)([.,]0+)?$/, '$1');
}

export function isNumber(value: string): boolean {
  return /^[-+]?\d+([.,]\d+)?$/.test(value);
}

export function gameOf(values: readonly string[]): Game | undefined {
  return GAMES.find(({ names }) => mostly(values, (value) => names.has(value)));
}

const SPELLINGS = GAMES.flatMap(({ names }) => [...names.keys()]).toSorted(
  (a, b) => b.length - a.length,
);
const CHARACTER = String.raw`\p{RI}{2}|\P{M}[\p{M}\p{Emoji_Modifier}]*(?:\u200D\P{M}\p{M}*)*`;
const ONE_OUTCOME = new RegExp(
  `(?:${SPELLINGS.join('|')})(?![\\p{M}\\p{Emoji_Modifier}])|${CHARACTER}`,
  'giu',
);

/** Cuts "RPSSP", "グーチョキパー" or "✊✌️✋" into its outcomes. */
export function cutRun(word: string): string[] {
  return (word.normalize('NFKC').match(ONE_OUTCOME) ?? []).map(normalise).filter(Boolean);
}
