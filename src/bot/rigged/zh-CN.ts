import {
  counted,
  formatChance,
  formatNumber,
  formatOdds,
  formatOneIn,
  quote,
} from '../../language/text/zh-CN.ts';
import type { Judgement } from '../../rigged/verdict/judge.ts';
import type { ByTail, en, Rarity } from './en.ts';

const FINDINGS: ByTail = {
  streak: { low: '连续的长度太短', high: '最长的连续太长' },
  repeats: { low: '与上一次相同的情况太少', high: '与上一次相同的情况太多' },
  evenness: { low: '各结果的次数整齐得过分', high: '有些结果出现得太多' },
  mean: { low: '点数偏低', high: '点数偏高' },
};

const GAPS: ByTail = {
  streak: { low: '短', high: '长' },
  repeats: { low: '少', high: '多' },
  evenness: { low: '均匀', high: '不均匀' },
  mean: { low: '低', high: '高' },
};

function howOften({ size, odds, precision }: Rarity): string {
  if (size === 'nearly-always') return '几乎每次都有';
  const amount = size === 'common' ? formatOdds(odds, 2) : formatOneIn(odds);
  if (precision === 'exact') return `${size === 'common' ? '占' : '只占'}${amount}`;
  return precision === 'bound' ? `至多占${amount}` : `占${amount}左右`;
}

const dieOf = ({ odds, sides }: Judgement): string =>
  odds === null ? `按${sides}种可能` : `按 ${quote(odds, 80)} `;

export const zhCN: typeof en = {
  command: '检验真实的掷骰、抛硬币或抽卡记录是否正常。也可以从消息的“应用”菜单使用',
  privateOption: '结论仅自己可见',
  severalFiles: '这条消息里有好几个文件。',
  emptyMessage: '这条消息既没有文字，也没有文本、CSV、TSV或xlsx文件。',
  verdictFollows: '记录已读取，结论随后公开发出。',

  title: '有黑幕吗？',
  verdicts: {
    'too-short': '记录太短，看不出来',
    consistent: '在运气的范围之内',
    'not-random': '不像是随机的',
  },
  tooShort: (count, enough) =>
    `只有${counted(count, '个')}结果，灌了铅的骰子也藏得住。请至少给出${enough}个，越多越好。`,
  consistent: (tests) =>
    `${tests > 1 ? `${tests}项检验都没有发现` : '各结果的次数没有'}运气解释不了的偏差。这并不能证明它公平：小的偏差需要更长的记录才看得出。`,
  notRandom(name, tail, tests, mean) {
    const figure = mean
      ? `（平均${formatNumber(mean.seen, mean.decimals)}，应为${formatNumber(mean.expected, mean.decimals)}）`
      : '';
    return `这不像公平而独立的试验：即使按${tests > 1 ? `${tests}项` : ''}双侧检验的标准，仍然${FINDINGS[name][tail]}${figure}。`;
  },

  readTally: (judgement) =>
    `读取了${counted(judgement.count, '个')}结果的次数统计，${dieOf(judgement)}检验。它没有先后顺序，所以只能检验是否均匀。`,
  readInOrder(judgement) {
    const { count, column, first } = judgement;
    const opening = first.map((outcome) => quote(outcome, 16)).join(' ');
    return `${column === null ? '' : `从 ${quote(column)} 列`}读取了${counted(count, '个')}结果，${dieOf(judgement)}检验：${opening}${count > first.length ? ' …' : ''}`;
  },

  tests: {
    streak: '最长连续',
    repeats: '与上一次相同',
    evenness: '是否均匀',
    mean: '偏高还是偏低',
  },
  average: ({ seen, expected, decimals }) =>
    `平均**${formatNumber(seen, decimals)}**，应为${formatNumber(expected, decimals)}。`,
  streak: ({ seen, expected }) =>
    `**${formatNumber(seen)}次**，纯凭运气最常见的是${formatNumber(expected)}次。`,
  repeats: ({ seen, expected }, pairs) =>
    `${formatNumber(pairs)}次中有**${formatNumber(seen)}次**，期望是${formatNumber(expected, 1)}次。`,
  furthest: ({ outcome, count, expected }) =>
    `偏离最远的是 ${quote(outcome, 16)}，出现**${formatNumber(count)}次**，期望是${formatNumber(expected, expected < 1 ? 3 : 1)}次。`,
  allEqual: (each, expected) =>
    `每种都是**${formatNumber(each)}次**，期望是${formatNumber(expected, 1)}次。`,
  spread: (fewest, most, commonest, expected) =>
    `每种**${formatNumber(fewest)}**到**${formatNumber(most)}次**不等${commonest === null ? '' : `（${quote(commonest, 16)} 最多）`}，期望是${formatNumber(expected, 1)}次。`,
  besideFair: (seen, name, tail, rarity) =>
    `${seen}公平的试验里，这么${GAPS[name][tail]}的情况${howOften(rarity)}。`,
  footer: (oneIn, level) =>
    `每个数字都是单侧概率，所以要小到1/${oneIn}才会标为异常。公平的记录里，至多${formatChance(level)}会被误标。`,
};
