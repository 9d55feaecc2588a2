// A tally in a few words, as "70 heads and 30 tails", in tally marks, or as bare counts.
import { at, groupsOf, maxBy, range, sum } from '../../odds/math/lists.ts';
import { COMMON_DICE, HEADINGS, isKey, MAX_TEXT } from '../clues.ts';
import { facesOf } from '../faces.ts';
import { anyOf, distinct, gameOf, isNumber, MAX_SIDES } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, isSettled, narrowed } from './cut.ts';
import { isPlain, knownIn, plainly } from './sentences.ts';
import { amountOf, areNoThrows, COUNT, type Tally, tallyOf } from './tallies.ts';

/** How many numbers a title may have. */
const MAX_LEAD = 8;
/** Numbers with no words among them. */
const BARE = /(?<![\w.])\d+×?(?:(?:[\s,;、|/]|\band\b)+\d+×?)+/g;
/** A count beside any word, as in "40 swords" or "red 19×". */
const ITEMS = [/\d+(?:,\d{3})*×? +\p{L}+/gu, /(?<!\p{L})\p{L}+:? +\d+(?:,\d{3})*×?/gu];
/** What marks a total, since the count of a misspelt outcome could pass for one. */
const OUT_OF = /(\b(of|in|total)\b:?|\/) ?\d|\d ?(中|coin|flip|toss|throw|roll|game|tri|pull)/;

/** Labels and their counts, and the numbers that are neither. */
type Pairing = Record<'labels' | 'counts' | 'others', string[]>;

/** Where the labels may stand: at the outcomes, before each marked count, at every other number, or wherever numbers count up at even steps. */
function labelsIn(known: readonly string[]): number[][] {
  // Beside whole words, the p of "50p" is no paper, and "Win rate" may follow them.
  const all = [...known.keys()].filter((place) => !/^[\d,.]+×?$/.test(at(known, place)));
  const stems = known.map((word) => word.slice(0, 3));
  const named = all.filter(
    (place) => !/^[a-z]$/.test(at(known, place)) && stems.indexOf(at(stems, place)) === place,
  );
  // Nor is "lost" a side of a coin.
  const inGame = named.filter((place) => gameOf([at(known, place)]));
  const pairs = range(0, (known.length >> 1) - 1);
  const byTurns = [0, 1, 2].map((start) => pairs.map((pair) => start + 2 * pair));
  const runFrom = (place: number, step: number): number[] =>
    known[place + step] === String(Number(known[place]) + 1)
      ? [place, ...runFrom(place + step, step)]
      : [place];
  const runs = [...range(0, MAX_LEAD), known.length >> 1].flatMap((start) =>
    range(1, 5).map((step) => runFrom(start, step)),
  );
  const counted = [...known.keys()].filter((place) => known[place + 1]?.endsWith('×'));
  return [
    ...(all.length > 0 ? [inGame, all, named] : [counted, ...byTurns]),
    maxBy(runs, ({ length }) => length),
  ];
}

/** A count is beside its label, or all the labels come first or last. A total may part a lone pair: "50 of 80 heads". */
const offsetsFor = (labels: number, words: number): number[] =>
  labels === 1 && words === 3 ? [1, -1, 2, -2] : [1, -1, labels, ...(labels > 3 ? [-labels] : [])];

function pairingsOf(known: readonly string[]): Pairing[] {
  const pairing = (places: number[], offset: number): Pairing | [] => {
    const used = new Set(places.flatMap((place) => [place, place + offset]));
    const counts = places.map((place) => known[place + offset] ?? '');
    if (used.size < Math.max(2, 2 * places.length) || !counts.every((count) => COUNT.test(count)))
      return [];
    const labels = places.map((place) => known[place]?.replace('×', '') ?? '?');
    return { labels, counts, others: known.filter((_, place) => !used.has(place)) };
  };
  return labelsIn(known).flatMap((places) =>
    offsetsFor(places.length, known.length).flatMap((offset) => pairing(places, offset)),
  );
}

/** It is sure only where no number is left over but the total, whose rest is the one face not named. */
function tallyBy({ labels, counts, ...left }: Pairing, text: string, asked: Asked): Tally | [] {
  const others = [...new Set(left.others)];
  const areFaces = labels.some(isNumber);
  if (others.length > (areFaces ? 2 * labels.length : MAX_LEAD)) return [];
  const rest = others[0] ? amountOf(others[0]) - sum(counts.map(amountOf)) : 0;
  const isShort = facesOf(labels, asked)?.names.length === labels.length + 1;
  const hasRest =
    rest > 0 && isShort && (OUT_OF.test(text) || text.match(/\d+×?/)?.[0] === others[0]);
  const tally = hasRest
    ? tallyOf([...labels, ''], [...counts, `${rest}`], asked)
    : tallyOf(labels, counts, asked);
  if (!tally || (areFaces && (tally.fit === 'spare' || labels.length < 3))) return [];
  const isAll = others.length < 2 && (rest === 0 || hasRest);
  if (isAll && !areFaces && /streak|in a row|straight|連続|连续/.test(text)) return [];
  if (hasRest && !areFaces && isAll && !isPlain(text, asked))
    return { ...tally, fit: 'sure', doubt: say.mayBeStreak };
  const isLog = areFaces && HEADINGS.oneThrow.test(/^\D*\n/.exec(text)?.[0] ?? '');
  if (isAll && (text.includes('twos') || (tally.fit === 'sure' && !isLog)))
    return { ...tally, fit: 'sure', doubt: undefined };
  const isLikely = areFaces
    ? (left.others.length < 6 || counts.every((count) => count.endsWith('×'))) &&
      areNoThrows(counts, labels.length)
    : left.others.filter((word) => !COUNT.test(word)).length < 2;
  return {
    ...tally,
    fit: isLikely ? 'likely' : 'spare',
    doubt: areFaces || isAll ? say.tallyOrList : say.tallyAndMore,
  };
}

/** A count for each face, in order. */
function bareTally(counts: readonly string[], text: string, asked: Asked): Tally | undefined {
  const sides = asked.odds?.names.length ?? asked.sides;
  const isEven = Math.max(...counts.map(Number)) <= 4 * Math.min(...counts.map(Number));
  const isBare = sides ? sides === counts.length : isEven && COMMON_DICE.includes(counts.length);
  const areCounts = counts.every((word) => /^(0|[1-9]\d{0,3})×?$/.test(word));
  if (!isBare || !areCounts || (counts.length > 2 && isKey(counts))) return undefined;
  const tally = tallyOf(asked.odds?.names ?? range(1, counts.length).map(String), counts, asked);
  return (
    tally && {
      ...tally,
      fit: tally.doubt && !HEADINGS.count.test(text) ? 'spare' : 'likely',
      doubt: say.tallyOrList,
    }
  );
}

/** Outcomes that come again, each with a count, as in "Table 1: 9 heads, 11 tails. Table 2: …". */
function totalBy({ labels, counts, others }: Pairing, asked: Asked): Tally | [] {
  const groups = groupsOf([...labels.keys()], (place) => at(labels, place));
  const totals = [...groups.values()].map((some) =>
    sum(some.map((place) => amountOf(at(counts, place)))),
  );
  const tally = tallyOf([...groups.keys()], totals.map(String), asked);
  // In a log, as "17 black, 8 black" is, an outcome often follows itself, or has a date.
  const repeats = labels.filter((label, place) => label === labels[place - 1]).length;
  const isLog = repeats > labels.length / 5 || others.length > labels.length || isKey(counts);
  return tally && !isLog && !labels.some(isNumber)
    ? { ...tally, fit: 'likely', label: say.totals, doubt: say.mayBeTallies }
    : [];
}

/** Outcomes of no known game are told from the other words by being listed, `least` or more in a row. */
function listedTally(sentence: string, least: number, asked: Asked): Tally | undefined {
  const items = ITEMS.map((item) => {
    const next = String.raw`(?: *[,;]| +and|, and) +(?:\p{L}+ )?${item.source}`;
    const run = new RegExp(String.raw`(?<!\d)${item.source}(?:${next}){${least - 1},}`, 'u').exec(
      sentence,
    );
    return run?.[0].match(item) ?? [];
  }).find(({ length }) => length > 0);
  const without = (rest: RegExp): string[] => (items ?? []).map((item) => item.replace(rest, ''));
  const labels = without(/\P{L}/gu);
  const isVerb = (label: string): boolean =>
    label.length > 2 && isPlain(label, asked) && knownIn(label, asked).length === 0;
  return items && !labels.some(isVerb) ? tallyOf(labels, without(/\D/g), asked) : undefined;
}

/** How much stands between a few labels and their counts. In "70 heads, 30 tails, 1 edge", a comma parts "heads" from 30. */
function gapIn({ labels, counts }: Pairing, sentence: string): number {
  const gaps = labels.slice(0, 3).map((name, place) => {
    const label = `(?<!\\p{LC})${anyOf([name])}(?!\\p{LC})`;
    const count = `(?<!\\d)${anyOf([at(counts, place)])}(?!\\d)`;
    const pair = new RegExp(`${label}(\\D{0,30})${count}|${count}(\\D{0,30})${label}`, 'u');
    const [, after, gap = after] = (isNumber(name) ? undefined : pair.exec(sentence)) ?? [];
    return gap === undefined || /[,;]/.test(gap) ? 30 : gap.trim().length;
  });
  return sum(gaps) / gaps.length;
}

export function spokenTally(text: string, asked: Asked): Tally | undefined {
  // A count with a blank label would pass for the total.
  if (text.length > MAX_TEXT || /(^|[ \n])[,;\t]\d/.test(text)) return undefined;
  const [sentence, known] = [plainly(text), knownIn(text, asked)];
  const addsUp = ({ counts, others }: Pairing): number =>
    Number(others.map(amountOf).includes(sum(counts.map(amountOf))));
  const pairings = pairingsOf(known.length > 5 * MAX_SIDES ? [] : known);
  const tallies = pairings
    .map((pairing) => ({ pairing, gap: gapIn(pairing, sentence) }))
    .toSorted((a, b) => addsUp(b.pairing) - addsUp(a.pairing) || a.gap - b.gap)
    .flatMap(({ pairing }) =>
      distinct(pairing.labels) < pairing.labels.length
        ? totalBy(pairing, asked)
        : tallyBy(pairing, sentence, asked),
    );
  const [best] = narrowed(tallies, isSettled, ({ fit }) => fit !== 'spare');
  if (best && (isSettled(best) || known.some((word) => gameOf([word])))) return best;
  // Any table that such a text makes has been cut at the commas of its thousands.
  const fit = /\d,\d{3}\b/.test(sentence) ? 'sure' : (best?.fit ?? 'spare');
  const isPair = fit === 'sure' || sentence.match(/\d+/g)?.length === 2;
  const listed = listedTally(sentence, isPair ? 2 : 3, asked);
  if (listed && (fit === 'sure' || listed.amounts.length > (best?.amounts.length ?? 0)))
    return { ...listed, fit, doubt: say.tallyOrList };
  const bare = knownIn(
    maxBy(['', ...(sentence.match(BARE) ?? [])], ({ length }) => length),
    asked,
  );
  const isMost = known.length - bare.length < Math.min(MAX_LEAD, bare.length);
  return (
    best ??
    bareTally(known, sentence, asked) ??
    (isMost ? bareTally(bare, sentence, asked) : undefined)
  );
}
