// The numbers and outcomes in a sentence, without the words around them.
import { sum } from '../../odds/math/lists.ts';
import { withoutDates } from '../clues.ts';
import { anyOf } from '../vocabulary.ts';
import { type Asked, ratedIn } from './cut.ts';
import { areOutcomes } from './roles.ts';

/** Tally marks, which may stand in fives, after any bar that parts them from their face. */
const STROKES =
  /(?:(?<=\w +)\| )?(?<!\p{L})((?:(?:[|/\\Il]{5}|[卌正]) ?)*[|/\\Il卌正一丅丁下止]+)(?!\p{L})/gu;
/** 正 is drawn a stroke at a time. */
const WORTH: Record<string, number> = { ' ': 0, 丅: 2, 丁: 2, 下: 3, 止: 4, 正: 5, 卌: 5 };
/** Shares, the name of a die, "the rest tails", the s of "6s", and the verbs and particles in 100回投げて表が45回. */
const NOISE =
  /[\d.]+ ?(?:%|per ?cent|パーセント|割)|\d+,\d %|\bd\d+|\brest (?:were )?\w+|(?<=\d|rock|paper)['’]?s\b|(?:投げ|振っ)(?:て|たら)|(?:[がは有]|出[现現]?了?|[朝向]上)(?= ?\d)|出了|(?<=[赢输])了|(?<=heads |tails )won|でした|です|だった|\p{Variation_Selector}|\p{Emoji_Modifier}/gu;
/** What marks a count. 第3次 and 3回目 are the third throw. */
const TIMES = /(?<![第\d])(\d+) ?(?:times|[回次把](?!目)|[x×](?!\p{L}))|(?<!\p{L})[x×] ?(\d+)/gu;
/** A script with no spaces runs an outcome into its sentence, but keeps it next to its count. */
const UNSPACED = 'グー|チョキ|パー|[正反背]面|石[头頭]|剪刀|[布表裏勝敗胜负败赢输]';
const GLUED = new RegExp(
  `(?:${UNSPACED})(?= *\\d+×)|(?<=\\d× *)(?:${UNSPACED})|(?<=\\d)[勝敗胜负败]`,
  'gu',
);
const FACE_WORDS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes', 'sevens', 'eights'];
const WORD =
  /(?:(?<![,\d])\d{1,3}(?:[,.]\d{3})+(?![,.]?\d)|\d+)×?|[\p{LC}\p{M}'’]+|[\p{Lo}\p{Lm}\p{M}\p{So}]+/gu;

/** All that it takes to say how many of some throws went one way, and to ask about it. */
const PLAIN =
  /\b(i|we|s?he|they|bot|my|our|today|tonight|gave|an?|the|and|but|so|of|out|in|on|up|it|is|that|this|was|were|got|had|only|just|came|landed|total|times|coins?|(flip|toss|throw|game|round|trial|pull|roll|spin)(s|es|p?ed)?|threw|normal|fair|rigged|weird|lol)\b|[をでのにたしまが出中里有总總共抛掷擲扔了硬币幣]|コイン|うち/g;

/** Any other word may make a count a lead or an average, as in "100 flips, and heads is ahead by 12". */
export const isPlain = (sentence: string, asked: Asked): boolean =>
  (sentence.replaceAll(PLAIN, ' ').match(/\p{L}+/gu) ?? []).every(
    (word) => knownIn(word, asked).length > 0,
  );

const worthOf = (marks: string): number => sum(Array.from(marks, (mark) => WORTH[mark] ?? 1));

/** For a cell of nothing but tally marks. */
export const marksCounted = (cell: string): string | undefined =>
  /^[|/\\il卌正一丅丁下止 ]+$/.test(cell) ? String(worthOf(cell)) : undefined;

function withMarksCounted(text: string): string {
  if (!/\|{3}|\/{3}|I{3}|l{3}|卌|\d\D{1,4}正/.test(text) || /[反背]/.test(text)) return text;
  const counted = (_: string, marks: string): string => ` ${worthOf(marks)}× `;
  // A face with no marks never came up, and a figure may repeat the marks.
  return text
    .replaceAll(/^\d+[-:=, \t]*$/gm, '$& 0×')
    .replaceAll(STROKES, counted)
    .replaceAll(/\b(\d+)×[ \t]+\1$/gm, '$1×');
}

/** In lower case and without noise, and with each marked count written as "12×". */
export const plainly = (text: string): string =>
  withMarksCounted(withoutDates(text).normalize('NFKC'))
    .toLowerCase()
    .replaceAll(NOISE, ' ')
    .replaceAll(TIMES, '$1$2× ')
    .replaceAll(GLUED, ' $& ');

/** The outcome that each spelling of the `odds` means. SS may be a rarity, and no plural of S. */
function spellingsOf(names: readonly string[]): Map<string, string> {
  const plurals = names.map((name) => [name.replace(/(?<=[^aeiou])y$/, 'ie') + 's', name] as const);
  return new Map([...plurals, ...names.map((name) => [name, name] as const)]);
}

/** The numbers and outcomes in some words, as "6" in "Number of sixes". */
export function knownIn(text: string, asked: Asked): string[] {
  const spellings = spellingsOf(ratedIn(asked));
  const names = anyOf([...spellings.keys()]);
  const pattern = names ? new RegExp(`(?:${names})(?!\\p{LC})|${WORD.source}`, 'gu') : WORD;
  return (plainly(text).match(pattern) ?? [])
    .map((word) => spellings.get(word) ?? String(FACE_WORDS.indexOf(word) + 1 || word))
    .filter((word) => /^\d/.test(word) || areOutcomes([word], asked));
}
