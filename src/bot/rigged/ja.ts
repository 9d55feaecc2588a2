import {
  counted,
  formatChance,
  formatNumber,
  formatOdds,
  formatOnceIn,
  quote,
} from '../../language/text/ja.ts';
import type { Judgement } from '../../rigged/verdict/judge.ts';
import type { ByTail, en, Rarity } from './en.ts';

const FINDINGS: ByTail = {
  streak: { low: '連続が短すぎます', high: '最長の連続が長すぎます' },
  repeats: { low: '同じ結果が続かなすぎます', high: '同じ結果が続きすぎます' },
  evenness: { low: '回数がきれいにそろいすぎています', high: '一部の結果が出すぎています' },
  mean: { low: '出目が低すぎます', high: '出目が高すぎます' },
};

const GAPS: ByTail = {
  streak: { low: '短くなる', high: '長くなる' },
  repeats: { low: '少なくなる', high: '多くなる' },
  evenness: { low: 'そろう', high: '偏る' },
  mean: { low: '低くなる', high: '高くなる' },
};

function howOften({ size, odds, precision }: Rarity): string {
  if (size === 'nearly-always') return 'ほぼ毎回';
  const amount = size === 'common' ? formatOdds(odds, 2) : formatOnceIn(odds);
  if (precision === 'exact') return size === 'common' ? amount : `わずか${amount}`;
  return precision === 'bound' ? `多くても${amount}` : `${amount}ほど`;
}

const dieOf = ({ odds, sides }: Judgement): string =>
  odds === null ? `${sides}通り` : `${quote(odds, 80)} `;

export const ja: typeof en = {
  command: '実際の出目やガチャの記録が偶然の範囲かを調べます。メッセージの「アプリ」からも使えます',
  privateOption: '判定を自分だけに表示します',
  severalFiles: 'そのメッセージにはファイルが複数あります。',
  emptyMessage: 'そのメッセージには本文も、テキスト・CSV・TSV・xlsxのファイルもありません。',
  verdictFollows: '記録を読み取りました。続けて、判定をみんなに見える形で投稿します。',

  title: 'これ、イカサマ？',
  verdicts: {
    'too-short': '短すぎて判定できません',
    consistent: '偶然の範囲内です',
    'not-random': 'ランダムとは考えにくい結果です',
  },
  tooShort: (count, enough) =>
    `${counted(count, '回')}では、ひどく偏ったダイスでも見抜けません。最低${enough}回、できればもっと集めてください。`,
  consistent: (tests) =>
    `${tests > 1 ? `${tests}つの検定のどれにも、` : '回数のばらつきに、'}運で説明できないほどの差はありません。ただし公正だという証明ではなく、小さな偏りを見つけるにはもっと長い記録が必要です。`,
  notRandom(name, tail, tests, mean) {
    const figure = mean
      ? `（平均${formatNumber(mean.seen, mean.decimals)}、本来は${formatNumber(mean.expected, mean.decimals)}）`
      : '';
    return `公正で独立な試行には見えません。${tests > 1 ? `${tests}つの` : ''}両側検定の基準で見ても、${FINDINGS[name][tail]}${figure}。`;
  },

  readTally: (judgement) =>
    `${counted(judgement.count, '回')}分の集計を、${dieOf(judgement)}として読みました。順序がわからないため、調べられるのは偏りだけです。`,
  readInOrder(judgement) {
    const { count, column, first } = judgement;
    const opening = first.map((outcome) => quote(outcome, 16)).join(' ');
    return `${column === null ? '' : `${quote(column)} 列から`}${counted(count, '回')}分を、${dieOf(judgement)}として読みました：${opening}${count > first.length ? ' …' : ''}`;
  },

  tests: {
    streak: '最長の連続',
    repeats: '直前と同じ結果',
    evenness: '回数の偏り',
    mean: '出目の高低',
  },
  average: ({ seen, expected, decimals }) =>
    `平均は**${formatNumber(seen, decimals)}**で、本来は${formatNumber(expected, decimals)}です。`,
  streak: ({ seen, expected }) =>
    `**${formatNumber(seen)}連続**。偶然なら${formatNumber(expected)}連続がいちばんありがちです。`,
  repeats: ({ seen, expected }, pairs) =>
    `${formatNumber(pairs)}回中**${formatNumber(seen)}回**。偶然なら平均${formatNumber(expected, 1)}回です。`,
  furthest: ({ outcome, count, expected }) =>
    `いちばん外れているのは ${quote(outcome, 16)} の**${formatNumber(count)}回**。偶然なら平均${formatNumber(expected, expected < 1 ? 3 : 1)}回です。`,
  allEqual: (each, expected) =>
    `どれも**${formatNumber(each)}回**。偶然なら平均${formatNumber(expected, 1)}回です。`,
  spread: (fewest, most, commonest, expected) =>
    `**${formatNumber(fewest)}回**から**${formatNumber(most)}回**まで${commonest === null ? '' : `（最多は ${quote(commonest, 16)}）`}。偶然なら平均${formatNumber(expected, 1)}回です。`,
  besideFair: (seen, name, tail, rarity) =>
    `${seen}公正な試行でここまで${GAPS[name][tail]}のは、${howOften(rarity)}です。`,
  footer: (oneIn, level) =>
    `数値はどれも片側の確率で、${oneIn}分の1以下なら旗が立ちます。公正な記録に旗が立つのは、多くても${formatChance(level)}です。`,
};
