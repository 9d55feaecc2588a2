import { quote } from '../../language/text/zh-CN.ts';
import type * as en from '../en/problems.ts';
import { GAMES } from './readings.ts';

export const problems: typeof en.problems = {
  oneOutcome: '整份记录几乎都是同一个值，像是标签或注额。',
  seemSorted: '这些结果似乎被排过序。',
  shapeOfRoll: (roll) => `分布很像${roll}，而它的各个总点数并不是等可能的。`,
  seemCumulative: '次数只增不减或只减不增，像是累计数。如果是，请给出每个结果各自的次数。',
  seemRepeated: (times) => `结果总是连着出现${times}次，像是每一次都被记了${times}遍。`,
  shapeOfOneDie: (sides) => `分布很像单个d${sides}的点数，而不像那种掷法的总点数。`,
  shapeOfHeads: '分布很像正面朝上的次数，而那并不是等可能的。',
  noneAbove: (highest) => `没有一个值大于${highest}。`,
  fewOutcomes: (seen) => `只出现了${seen}种不同的结果。`,
  seldomRepeats: '里面的词几乎不重复，像是表格，或是由几个词组成的名字。',
  someFarRarer: '有些结果比别的少得多。如果本来就该如此，请用 `odds` 给出概率。',
  needsSides: '这些是数字，而记录里未必每一面都出现过。请加上 `sides`，例如d20就写 `sides:20`。',
  allTheSame: '所有结果都一样，看不出一共有几种可能。请加上 `sides`。',
  likeText: '这更像一段文字或一张表格，不像一串点数。',
  noRecordInText:
    '没能从这段话里读出记录。请逐个列出结果，或者写明每种结果的次数，例如 `正面 50，反面 30`。如果各个名称很少重复，请加上 `sides`。',
  likeRowNumbers: '每个数都只出现一次，像是序号，或统计表里的点数一栏。',
  severalWays: '这份记录有不止一种读法。',
  unsavedFormula: (row) => `第${row}行的公式没有保存计算结果。请用表格软件打开，再保存一次。`,
  partedBy: (column) =>
    `${column === undefined ? '标签' : `${quote(column)} 列`}似乎把各行分给了不同的骰子。`,
  seemsEchoed: '其中一个列表可能只是引用了另一个，或者只是列出了各种结果。',
  severalDice: '记录里提到了几种骰子，但不是每个点数旁都写明了是哪一种。',
  unevenMarks: '各个值之间的分隔符不一样，它们未必都是同一个骰子的点数。',
  noRollsOf: (roll) => `这些记录里没有普通的${roll}掷骰。`,
  noLikelyColumn: '没有哪一列看起来像结果。',
  lostBreaks: '这可能是一张丢了换行的表格。',
  saferAsFile: '表格用 `file` 上传更稳妥。',
  tallyOrList: '这可能是次数统计，也可能是一串点数。',
  tallyAndMore: '这像是一份计数，但其中有些数字不是次数。',
  hasRemark: (remark) => `无法判断备注 ${quote(remark)} 是否改变了掷出的结果。`,
  mayBeShares: '这些可能是百分比。检验需要的是每种结果出现的次数。',
  seemsPartial: (name) =>
    `${quote(name)} 出现得太少了，像是只记下了特别的结果，或者每样只记了一次。`,
  eachItemOnce: '没有一样出现过两次，像是一份收藏清单。检验需要每一抽的结果，重复的也要算上。',
  mayBeStreak: '其中的数字可能是连续次数之类，而不是出现的总次数。',
  mayHoldMore: (row) => `第${row}行可能还有点数，但写法和其他行不一样。`,
  mayBeNoThrow: (label) => `${quote(label)} 这一行可能不是一次投掷。`,
  mayBeTallies: '这像是好几份次数统计，可以加在一起。',
  countNotWhole: (row) => `第${row}行：次数不是整数。没出现过的结果请填0。`,
  countBlank: (row) => `第${row}行：次数是空的。没出现过的结果请填0。`,
  both: (first, second) => first + second,
  beforeFirstRows: (problem) => `${problem}开头是这样的：`,
};

const PLACES = { outcome: '个结果', row: '行', roll: '次掷骰' };

export const complaints: typeof en.complaints = {
  place: (unit, number) => `第${number}${PLACES[unit]}`,
  complaintAt: (place, complaint) => `${place}：${complaint}`,
  outOfRange: (cell, low, high, sides) => `${cell} 不在${low}到${high}之间，与${sides}面不符。`,
  notWhole: (cell) => `${cell} 和其他值不同，不是非负整数。`,
  notAmongTens: (cell, low, high) => `${cell} 和其他值不同，不是${low}到${high}之间的整十数。`,
  doubleZero: (cell) => `${cell} 会被当成0，可是0也出现了。两者都有的轮盘请用 \`sides:38\`。`,
  notInOdds: (cell, odds) => `${cell} 不是 ${quote(odds)} 的结果之一。`,
  notInGame: (cell, game) =>
    `${cell} 不属于${GAMES[game]}。请改正；如果还有别的结果，请给出 \`sides\`。`,
  rarest: (cell, seen, most) => `最多应有${most}种结果，却出现了${seen}种，其中 ${cell} 最少。`,
  amongRarest: (cell, seen, most) =>
    `最多应有${most}种结果，却出现了${seen}种，${cell} 是最少的之一。`,
  garbled: (cell) => `${cell} 是乱码。请把文件保存为UTF-8。`,
  tooRare: (cell) => `${cell} 太少了，也许并不是一种结果。如果它本来就稀有，请给出 \`odds\`。`,
};
