import { counted, listSome, quote } from '../../language/text/ja.ts';
import type * as en from '../en/readings.ts';

export const GAMES: typeof en.GAMES = { hands: 'グー、チョキ、パー', coin: '表、裏' };

const someOf = (values: readonly string[], most: number): string =>
  listSome(
    values.map((value) => (value ? quote(value, 16) : '空欄')),
    most,
    '件',
  );

const where = (column: string | undefined, values: readonly string[], isNot: boolean): string =>
  `${column === undefined ? 'ラベル' : `${quote(column)} 列`}が ${someOf(values, 3)} ${isNot ? '以外' : ''}の行`;

export const labels: typeof en.labels = {
  offer: (all, glimpse) => `${all.join('、')}：${glimpse}`,
  glimpse: (count, first, hasMore) =>
    `${counted(count, '回')}分、${first.join(' ')}${hasMore ? ' …' : ''}`,
  glimpsed: (name, times) => quote(name, 12) + (times ? `×${times}` : ''),
  afterOdds: (odds, offer) => `${odds}／${offer}`,

  sheet: (name) => `シート ${quote(name, 24)}`,
  rollsOf: (kind) => `${kind}のロール`,
  column: (title) => `列 ${title}`,
  rowByRow: (columns, list) => `列 ${listSome(columns, 3, '列')} を行ごとに（${list}）`,
  sumOf: (columns) => `列 ${listSome(columns, 4, '列')} の合計`,
  ticks: '各行で印のついた列',
  part: (whole, ...rows) => `${whole}のうち、${where(...rows)}`,
  withTold: (rolls) => `${rolls}（文章で書かれた分も含む）`,
  partOfDie: (whole, roll) => `${whole}のうち、${roll}のロール`,
  eachPhrase: '語句ごとに1回',
  firstOfLine: '各行の最初の値',
  lastOfLine: '各行の最後の値',
  after: (sign) => `${quote(sign, 24)} の直後の値`,
  before: (sign) => `${quote(sign, 24)} の直前の値`,
  everyValue: '間の語句を除いたすべての値',
  eachLetter: '1文字ごとに1回',
  unbrokenLists: '途切れのない並びだけ',
  theList: '出目の並び',
  tally: '集計表',
  tallyOf: (row) => `${row} の集計`,
  totals: '回数の合算',
  tallyIn: (column) => `列 ${column} を回数とする集計表`,

  byCounts: '回数だけで判定',
  asTotals: (roll) => `${roll}の合計として`,
  asKept: (sides, isHigher) => `${isHigher ? '有利' : '不利'}つきのd${sides}として`,
  asHeads: (flips) => `${flips}回投げたうちの表の数として`,
  asDie: (sides) => `d${sides}として`,
  asStuntedDie: (sides, highest) => `${highest}より上が出なかったd${sides}として`,
  withSides: (sides) => `${sides}面として`,
  withFewFaces: (seen) => `ただし値は${seen}種類だけ`,
  without: (strays) => `${someOf(strays, 3)} を除いて`,
  withNumbers: (strays) => `${someOf(strays, 3)} の数も含めて`,
  withRepeats: (strays) => `${someOf(strays, 3)} を連続の回数として`,
  asItStands: 'そのまま',
  asEqual: (sides) => `同じ確率の${sides}通りとして`,
};

export const notes: typeof en.notes = {
  assumedTens: '10の位のダイスとみなしました。',
  assumedHundred: '00は100としました。',
  assumedWheel: '0と00のあるルーレットとみなしました。',
  assumedFromZero: (top) => `出目は0〜${top}とみなしました。`,
  assumedGame: (sides, game) => `${GAMES[game]}の${sides}通りとみなしました。`,
  assumedSeen: (names) =>
    `出てきた${names.length}通りがすべてとみなしました：${someOf(names, 8)}。`,
  leftOut: (count, strays) =>
    `合わない値を${counted(count, '個')}除きました：${someOf(strays, 4)}。`,
  readHidden: (rows) => `フィルターで隠れている${counted(rows, '行')}も読みました。`,
  readOneSheet: (name, sheets) => `${sheets}枚のシートのうち、${quote(name)} だけを読みました。`,
  skippedRolls: (unread) => `出目を判別できないロールを${counted(unread, '件')}飛ばしました。`,
  readBot: (kind) => `${kind}のロールだけを、修正値を除いて読みました。`,
  skippedRows: (rows) =>
    `結果のない${counted(rows.length, '行')}を飛ばしました：${listSome(
      rows.map((row) => `${row}行目`),
      4,
      '行',
    )}。`,
  readAcross: (columns) => `列 ${listSome(columns, 12, '列')} を行ごとに読みました。`,
  readSums: (columns) => `列 ${listSome(columns, 4, '列')} を合計しました。`,
  readSorted: '各行が並べ替えられているため、回数だけを調べます。',
  readNumbers: (strays) => `${someOf(strays, 4)} に含まれる数を使いました。`,
  readRepeats: (strays) => `${someOf(strays, 4)} は連続した回数として読みました。`,
  readTotals: (tallies) => `${tallies}件の集計を合算しました。`,
  readOnly: (place) => `${place}だけを読みました。`,
  readTicks: '各行で印のついた列を、その行の結果としました。',
  readPart: (...rows) => `${where(...rows)}だけを読みました。`,
  readDie: (roll) => `${roll}のロールだけを読みました。`,
  setAside: (quoted) => `${listSome(quoted, 3, '件')} は、記録の一部ではないとして除きました。`,
};
