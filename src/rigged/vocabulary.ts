// What outcomes are called, and when two spellings are one outcome.
import { tidy } from '../language/input/numbers.ts';

export const MAX_SIDES = 100;

/** A game whose outcomes are known, so that a record need not show them all. */
export interface Game {
  readonly kind: 'hands' | 'coin';
  readonly sides: number;
  /** The usual name of the outcome, for each spelling. */
  readonly names: ReadonlyMap<string, string>;
}

function game(kind: Game['kind'], outcomes: readonly string[]): Game {
  const spellings = outcomes.map((outcome) => outcome.split(' '));
  const names = spellings.flatMap((all) =>
    all.map((spelling) => [spelling, all[0] ?? ''] as const),
  );
  return { kind, sides: outcomes.length, names: new Map(names) };
}

export const GAMES = [
  game('hands', [
    'rock r stone グー ぐー グ 石头 石頭 바위 ✊ 👊 🪨',
    'paper p パー ぱー パ 布 보 ✋ 🖐 🤚 📄',
    'scissors s scissor チョキ ちょき チ 剪刀 剪子 가위 ✌ ✂',
  ]),
  game('coin', ['heads h head 表 おもて オモテ 正面', 'tails t tail 裏 うら ウラ 反面 背面']),
];

/** Words that are likelier to be an outcome than a name or a heading. */
export const OUTCOME_WORD =
  /^([wlyn]|ss?r|ur|yes|no|true|false|wins?|won|loss(es)?|los[et]|victory|defeat|draws?|ties?|push|hits?|miss(es)?|success|fail(ure)?|pass|red|black|green|odd|even|edge|zero|jackpot|common|rare|epic|legendary|shiny|[勝負敗胜负败赢输大小]|勝ち|負け|大?(成功|失[敗败]))$/;

/** A few strays among this share of like values are taken for mistakes, not for outcomes. */
export const MOSTLY = 0.75;
/** No outcome or heading is longer, so only this much of a cell is compared. */
export const MAX_NAME = 200;

export function mostly<T>(values: readonly T[], fits: (value: T) => boolean): boolean {
  return (
    values.length > 0 && values.filter((value) => fits(value)).length >= MOSTLY * values.length
  );
}

export function countsOf<T>(values: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export const distinct = (values: readonly string[]): number => new Set(values).size;

/** Players call a face "nat 20", to tell it from a total. */
const NATURAL = /^nat(ural)? ?(?=\d)/i;

/** Ignores case, width, skin tone, emoji style, and quotes, bold or a full stop around it. */
export function normalise(whole: string): string {
  const cell = whole.slice(0, MAX_NAME).replace(NATURAL, '');
  if (/^\w*$/.test(cell)) return cell.toLowerCase();
  const bare = tidy(cell.replace(/^[①-⑳]$/, (circled) => circled.normalize('NFKC')))
    .replaceAll(/\p{Variation_Selector}|\p{Emoji_Modifier}|\*\*(?=\w)|(?<=\w)\*\*/gu, '')
    .replace(/^['"`“‘[(]+(?=.)/, '')
    .replace(/(?<=.)['"`”’\]).:]{1,3}$|(?<=\d)!$/, '');
  if (/^\d(\.\d+e\+?|e\+)\d\d?$/.test(bare)) return String(Number(bare));
  return bare.replace(/^\+?(\d+)([.,]0+)?$/, '$1');
}

export function isNumber(value: string): boolean {
  return /^[-+]?\d+([.,]\d+)?$/.test(value);
}

/** One outcome among other words is no sign of a game: the R of "R R SR R" is not rock. */
export function gameOf(values: readonly string[]): Game | undefined {
  return GAMES.find(({ names }) => {
    if (!mostly(values, (value) => names.has(value))) return false;
    const shown = new Set(values.map((value) => names.get(value)));
    return shown.size > 2 || !shown.has(undefined);
  });
}

/** Whether these are a known game's usual names, which each language has its own words for. */
export function areUsualNames(names: readonly string[]): boolean {
  return GAMES.some((each) => names.every((name) => each.names.get(name) === name));
}

const CHARACTER = String.raw`\p{RI}{2}|\P{M}[\p{M}\p{Emoji_Modifier}]*(?:\u200D\P{M}\p{M}*)*`;

/** The source of a pattern for any of these, with the longest tried first. */
export function anyOf(spellings: readonly string[]): string {
  return spellings
    .toSorted((a, b) => b.length - a.length)
    .map((spelling) => spelling.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .join('|');
}

/** Cuts a run into these spellings where it can, and into characters where it cannot. */
export function cutterFor(spellings: readonly string[]): (run: string) => string[] {
  const one = new RegExp(
    `(?:${anyOf(spellings)})(?![\\p{M}\\p{Emoji_Modifier}])|${CHARACTER}`,
    'giu',
  );
  return (run) =>
    (run.normalize('NFKC').match(one) ?? [])
      .map(normalise)
      .filter((piece) => /[^\s,;.]/.test(piece));
}

/** Cuts "RPSSP", "グーチョキパー" or "✊✌️✋" into its outcomes. */
export const cutRun = cutterFor(GAMES.flatMap(({ names }) => [...names.keys()]));
