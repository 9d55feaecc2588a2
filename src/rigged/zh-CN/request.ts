import { formatNumber, listSome, quote } from '../../language/text/zh-CN.ts';
import type * as en from '../en/request.ts';

export const descriptions: typeof en.descriptions = {
  historyOption: '一串结果，例如 石头 布 剪刀、正面 反面、17 3 20 11，或骰子机器人的记录',
  fileOption: '含有结果或次数统计的文本、CSV、TSV或xlsx文件',
  columnOption: '结果所在的列：列名、序号，或 all 表示所有列',
  sidesOption: '等可能的结果一共有几种',
  oddsOption: '概率不均等时：2d6这样的掷骰，或 SSR=1.6%, SR=13%, R=rest',
  sheetOption: '工作表的名称或序号',
  encodingOption: '文件不是UTF-8时的编码，例如 gbk 或 big5',
  readingOption: '有歧义时，什么算一个结果',
  straysOption: '怎样处理罕见或不相干的值',
  rowsOption: '只取某个骰子或某个人的行，例如 骰子=d20',
  judgeOption: '不再追问、照原样判定，或只按次数判定',
};

const someOf = (names: readonly string[], measure: string): string =>
  listSome(
    names.map((name) => quote(name, 24)),
    12,
    measure,
  );

export const refusals: typeof en.refusals = {
  oneSource: '请用 `history` 或 `file` 之一给出结果，例如 `history:石头 布 剪刀 剪刀 布`。',
  undecodable: (cause) =>
    `${cause}也可以指明编码，例如 \`encoding:gbk\`、\`big5\`、\`shift_jis\` 或 \`utf-16le\`。`,
  unfitOdds: (cause) =>
    `\`odds\` 可以是 \`2d6\` 这样的掷骰，或 \`SSR=1.6%, SR=13%, R=rest\` 这样的概率。${cause}`,
  rollHasTest: '只写掷骰就好，不要带判定。',
  totalsOutOfRange: (most) => `这次掷骰的总点数必须有2到${formatNumber(most)}种。`,
  namelessRate: (part) => `${quote(part)} 需要同时有名称和概率，例如 \`SR=13%\`。`,
  bareRate: '不带%的数既可能是百分数，也可能是比例。',
  namedTwice: '有一种结果写了两次。',
  tooFewRates: '至少要写两种结果，其中一种可以是 `rest`（其余）。',
  nothingForRest: '这些概率没给 `rest` 留下任何余地。',
  ratesOffTotal: (percent) =>
    `各项概率之和是${formatNumber(percent, 3)}%，应当是100%。权重请写成分数，如 \`18/37\`。`,
  rateOfZero: '概率为0的结果请不要写。',
  sortedDraws:
    '每一行都是从小到大排列的，就像公布的彩票开奖号码。排过序的号码不是独立的试验：第一个数总是偏小，同一期里也不会重复。这些检验会把公平的彩票也判成有问题。',
  noSuchSheet: (typed, names) =>
    `没有叫 ${quote(typed)} 的 \`sheet\`。现有的是 ${someOf(names, '张')}。`,
  noSheets: (typed) => `没有叫 ${quote(typed)} 的 \`sheet\`。只有工作簿才有工作表。`,
  noOutcomes: '这份记录里没有任何结果。',
  headerAlone: '这份记录只有表头，下面没有结果。',
  noSuchRows: (typed, columns) =>
    `\`rows\` 要写一列和它的某个值，例如 \`骰子=d20\`，而 ${quote(typed)} 一行也没选中。${columns.length > 0 ? `其他的列有 ${someOf(columns, '列')}。` : ''}`,
  noSuchColumn: (typed, columns) =>
    `没有叫 ${quote(typed)} 的 \`column\`。现有的是 ${listSome(columns, 12, '列')}。`,
  digitsRunTogether: (sides, digits) =>
    `按${sides}面算，${quote(digits)} 有好几种断法。请用空格把数隔开。`,
};
