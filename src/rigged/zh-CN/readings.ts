import { counted, listSome, quote } from '../../language/text/zh-CN.ts';
import type * as en from '../en/readings.ts';

export const GAMES: typeof en.GAMES = { hands: '石头、剪刀、布', coin: '正面、反面' };

const someOf = (values: readonly string[], most: number): string =>
  listSome(
    values.map((value) => (value ? quote(value, 16) : '空白')),
    most,
    '项',
  );

const where = (column: string | undefined, values: readonly string[], isNot: boolean): string =>
  `${column === undefined ? '标签' : `${quote(column)} 列`}${isNot ? '不是' : '为'} ${someOf(values, 3)} 的行`;

export const labels: typeof en.labels = {
  offer: (all, glimpse) => `${all.join('，')}：${glimpse}`,
  glimpse: (count, first, hasMore) =>
    `${counted(count, '个结果')}，${first.join(' ')}${hasMore ? ' …' : ''}`,
  glimpsed: (name, times) => quote(name, 12) + (times ? `×${times}` : ''),
  afterOdds: (odds, offer) => `${odds}；${offer}`,

  sheet: (name) => `工作表 ${quote(name, 24)}`,
  rollsOf: (kind) => `${kind}的掷骰`,
  column: (title) => `${title} 列`,
  rowByRow: (columns, list) => `逐行读取 ${listSome(columns, 3, '列')}（${list}）`,
  sumOf: (columns) => `${listSome(columns, 4, '列')} 之和`,
  ticks: '每行打勾的那一列',
  part: (whole, ...rows) => `${whole}，只取${where(...rows)}`,
  withTold: (rolls) => `${rolls}（包括用文字说到的）`,
  partOfDie: (whole, roll) => `${whole}，只取${roll}的掷骰`,
  eachPhrase: '每个短语算一个结果',
  firstOfLine: '每行的第一个值',
  lastOfLine: '每行的最后一个值',
  after: (sign) => `紧跟在 ${quote(sign, 24)} 之后的值`,
  before: (sign) => `紧挨在 ${quote(sign, 24)} 之前的值`,
  everyValue: '略去中间文字后的所有值',
  eachLetter: '每个字算一个结果',
  unbrokenLists: '只取连续不断的部分',
  theList: '整串结果',
  tally: '次数统计',
  tallyOf: (row) => `${row} 的次数统计`,
  totals: '各项次数相加',
  tallyIn: (column) => `次数统计，次数在 ${column} 列`,

  byCounts: '只看次数',
  asTotals: (roll) => `当作${roll}的总点数`,
  asKept: (sides, isHigher) => `当作带${isHigher ? '优势' : '劣势'}的d${sides}`,
  asHeads: (flips) => `当作抛${flips}次的正面次数`,
  asDie: (sides) => `当作d${sides}`,
  asStuntedDie: (sides, highest) => `当作从没超过${highest}的d${sides}`,
  withSides: (sides) => `按${sides}面`,
  withFewFaces: (seen) => `但只出现了${seen}种数值`,
  without: (strays) => `去掉 ${someOf(strays, 3)}`,
  withNumbers: (strays) => `连同 ${someOf(strays, 3)} 里的数`,
  withRepeats: (strays) => `把 ${someOf(strays, 3)} 当作连续的次数`,
  asItStands: '照原样',
  asEqual: (sides) => `当作${sides}种等可能的结果`,
};

export const notes: typeof en.notes = {
  assumedTens: '按十位骰处理。',
  assumedHundred: '00按100计。',
  assumedWheel: '按有0和00的轮盘处理。',
  assumedFromZero: (top) => `按点数从0到${top}处理。`,
  assumedGame: (sides, game) => `按${sides}种结果处理：${GAMES[game]}。`,
  assumedSeen: (names) => `假定只有出现过的${names.length}种结果：${someOf(names, 8)}。`,
  leftOut: (count, strays) => `去掉了${counted(count, '个')}不相干的值：${someOf(strays, 4)}。`,
  readHidden: (rows) => `被筛选隐藏的${counted(rows, '行')}也读取了。`,
  readOneSheet: (name, sheets) => `${sheets}张工作表中，只读取了 ${quote(name)}。`,
  skippedRolls: (unread) => `跳过了${counted(unread, '次')}看不出点数的掷骰。`,
  readBot: (kind) => `只读取了${kind}的掷骰，不含调整值。`,
  skippedRows: (rows) =>
    `跳过了没有结果的${counted(rows.length, '行')}：${listSome(
      rows.map((row) => `第${row}行`),
      4,
      '行',
    )}。`,
  readAcross: (columns) => `逐行读取了 ${listSome(columns, 12, '列')}。`,
  readSums: (columns) => `把 ${listSome(columns, 4, '列')} 加在了一起。`,
  readSorted: '每行都排过序，所以只检验次数。',
  readNumbers: (strays) => `取用了 ${someOf(strays, 4)} 里的数。`,
  readRepeats: (strays) => `把 ${someOf(strays, 4)} 当作了连续的次数。`,
  readTotals: (tallies) => `合并了${tallies}份次数统计。`,
  readOnly: (place) => `只读取了${place}。`,
  readTicks: '把每行打勾的那一列当作该行的结果。',
  readPart: (...rows) => `只读取了${where(...rows)}。`,
  readDie: (roll) => `只读取了${roll}的掷骰。`,
  setAside: (quoted) => `${listSome(quoted, 3, '项')} 不属于记录，没有计入。`,
};
