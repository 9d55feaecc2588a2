// A tally in a few words, as "70 heads and 30 tails", in tally marks, or as bare counts.
import { at, range, sum } from '../../odds/math/lists.ts';
import { COMMON_DICE, HEADINGS, isCounter, isKey, withoutDates } from '../clues.ts';
import { facesOf } from '../faces.ts';
import { distinct, isNumber } from '../vocabulary.ts';
import type { Asked, Cut } from './cut.ts';
import { areOutcomes } from './roles.ts';
import { amountOf, areNoThrows, COUNT, tallyOf } from './tallies.ts';
import { say } from '../words.ts';

/** A count with its unit. 第3次 and 3回目 are the third throw. */
const TIMES = /(?<![第\d])(\d+) ?(?:times|[回次](?!目))/g;
const NUMBER_OR_WORD = /(?<![,\d])\d{1,3}(?:[,.]\d{3})+(?![,.]?\d)|\d+|[\p{L}\p{M}\p{So}'’]+/gu;
/** Shares, the name of a die, the s of "6s", and the verbs and particles in 100回投げて表が45回. */
const NOISE =
  /[\d.]+ ?%|\d+,\d %|\bd\d+|(?<=\d)['’]?s\b|(?:投げ|振っ)(?:て|たら)|(?:[がは有]|出[现現]?了?|[朝向]上)(?=\d)/g;
const FACE_WORDS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes', 'sevens', 'eights'];
const FACE_WORD = new RegExp(`\\b(?:${FACE_WORDS.join('|')})\\b`, 'g');
/** What marks a total, since the count of a misspelt outcome could pass for one. */
const OUT_OF = /(\b(of|in|total)\b:?|\/) ?\d|\d ?(中|coin|flip|toss|throw|roll|game|tri|pull)/;
const MAX_SENTENCE = 1000;
/** Tally marks, which may stand in fives. 卌 is five. */
const STROKES = /(?<!\p{L})(?:(?:[|/\\Il]{5}|卌) ?)*[|/\\Il卌]+(?!\p{L})/gu;

/** In lower case and without noise, and with "sixes" as "x6". */
const plainly = (text: string): string =>
  withoutDates(text)
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\p{Variation_Selector}|\p{Emoji_Modifier}/gu, '')
    .replaceAll(NOISE, ' ')
    .replaceAll(TIMES, '$1×; ')
    .replaceAll(FACE_WORD, (word) => `x${FACE_WORDS.indexOf(word) + 1}`);

const knownIn = (sentence: string, asked: Asked): string[] =>
  (sentence.match(NUMBER_OR_WORD) ?? []).filter(
    (word) => COUNT.test(word) || areOutcomes([word], asked),
  );

/** The numbers and outcomes in some words, as "6" in "Number of sixes". */
export const facesIn = (text: string, asked: Asked): string[] => knownIn(plainly(text), asked);

function withMarksCounted(text: string): string {
  if (text.length > 20 * MAX_SENTENCE || !/\|{3}|\/{3}|I{3}|l{3}|卌/.test(text)) return text;
  const countOf = (marks: string): number =>
    marks.replaceAll('卌', '|||||').replaceAll(' ', '').length;
  // A lone bar before the marks parts them from their face, and a face with none never came up.
  return text
    .replaceAll(/(?<=\w +)\| (?=[|/Il卌])/g, '')
    .replaceAll(/^\d+[-:=, \t]*$/gm, '$& 0x;')
    .replaceAll(STROKES, (marks) => ` ${countOf(marks)}x; `);
}

/** Labels and counts by turns, or all the labels first. An odd one out is the total, whose rest has no label. */
function pairingsOf(words: readonly string[]): { labels: string[]; counts: string[] }[] {
  const ways = [0, 1].map((turn) => (place: number) => place % 2 === turn);
  if (words.length % 2 === 0) ways.push((place) => place < words.length / 2);
  const totals = words.length % 2 ? [...words.keys()] : [words.length];
  return totals.flatMap((total) =>
    ways.flatMap((isLabel) => {
      const others = words.toSpliced(total, 1);
      const labels = others.filter((_, place) => isLabel(place));
      const counts = others.filter((_, place) => !isLabel(place));
      const rest = words[total] ? amountOf(words[total]) - sum(counts.map(amountOf)) : 0;
      if (rest < 0 || ![words[total] ?? '0', ...counts].every((count) => COUNT.test(count)))
        return [];
      return rest
        ? { labels: [...labels, ''], counts: [...counts, `${rest}`] }
        : { labels, counts };
    }),
  );
}

/** A count for each face, in order, under any words that there are as many of. */
export function bareTally(text: string, asked: Asked): Cut | undefined {
  const sentence = text.length > MAX_SENTENCE ? '' : plainly(text);
  const counts = knownIn(sentence, asked);
  const sides = asked.odds?.names.length ?? asked.sides;
  const isEven = Math.max(...counts.map(Number)) <= 4 * Math.min(...counts.map(Number));
  const isBare = sides ? sides === counts.length : isEven && COMMON_DICE.includes(counts.length);
  const areCounts = counts.every((word) => /^(0|[1-9]\d{0,3})$/.test(word));
  if (!isBare || !areCounts || (counts.length > 2 && isKey(counts))) return undefined;
  const words = (sentence.match(NUMBER_OR_WORD) ?? []).filter((word) => !isNumber(word));
  const labels = distinct(words) === counts.length ? words : range(1, counts.length).map(String);
  const tally = tallyOf(asked.odds?.names ?? labels, counts, asked);
  return tally && { ...tally, doubt: say.tallyOrList, isSpare: !areNoThrows(counts, asked) };
}

/** Only known outcomes, or counts that are marked or are no throws, put it beyond doubt. */
function tallyAmong(known: readonly string[], sentence: string, asked: Asked): Cut | undefined {
  const isLog = HEADINGS.oneThrow.test(/^.*\n/.exec(sentence)?.[0] ?? '');
  const marked = [...sentence.matchAll(/(\d+) ?[x×]/g)].map(([, count]) => count).join();
  const tallies = pairingsOf(known).flatMap(({ labels, counts }): Cut | [] => {
    const tally = labels.length > 1 && tallyOf(labels, counts, asked);
    if (!tally) return [];
    const hasTotal =
      OUT_OF.test(sentence) ||
      (marked !== '' && amountOf(at(known, 0)) === sum(counts.map(amountOf)));
    const hasAllLabels =
      labels.every(Boolean) ||
      (hasTotal && facesOf(labels.slice(0, -1), asked)?.names.length === labels.length);
    if (!labels.some(isNumber)) return hasAllLabels ? tally : [];
    if (!tally.isWhole || labels.length < 3 || !labels.every(isNumber)) return [];
    const isMarked =
      /\d ?[x×] ?\d/.test(sentence) || (marked.includes(counts.join()) && !isCounter(counts));
    if (isMarked || (!isLog && areNoThrows(counts, asked))) return tally;
    const isSpare = !areNoThrows(counts, { sides: labels.length });
    return { ...tally, doubt: say.tallyOrList, isSpare };
  });
  return tallies.find(({ doubt }) => !doubt) ?? tallies[0];
}

function tallyIn(given: string, asked: Asked): Cut | undefined {
  const text = withMarksCounted(given);
  // A count with a blank label would pass for the total.
  if (text.length > MAX_SENTENCE || /(^|\s)[,;\t]\d/.test(text)) return undefined;
  const sentence = plainly(text);
  const known = knownIn(sentence, asked);
  const whole = tallyAmong(known, sentence, asked);
  if (whole) return whole;
  // The numbers before or after a tally may be about something else.
  const isName = (word: string): boolean => !COUNT.test(word);
  const middle = known.slice(
    Math.max(0, known.findIndex(isName) - 1),
    known.findLastIndex(isName) + 2,
  );
  const part = tallyAmong(middle, sentence, asked);
  return part && { ...part, doubt: say.tallyOrList };
}

/** One tally, or one on each line, as in "Table 1: 10 heads, 10 tails". */
export function spokenTally(text: string, asked: Asked): Cut | undefined {
  const lines =
    text.length > 5 * MAX_SENTENCE ? [] : text.split('\n').filter((line) => /\d/.test(line));
  const each = lines.flatMap((line) => tallyIn(line.replace(/^[^:]*\d:/, ''), asked) ?? []);
  if (each.length < Math.max(2, lines.length) || each.some(({ doubt }) => doubt))
    return tallyIn(text, asked);
  return {
    ...at(each, 0),
    cells: () => each.flatMap(({ cells }) => cells()),
    label: say.totals,
    notes: [say.readTotals(each.length)],
    doubt: say.mayBeTallies,
  };
}
