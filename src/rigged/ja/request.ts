import { formatNumber, listSome, quote } from '../../language/text/ja.ts';
import type * as en from '../en/request.ts';

export const descriptions: typeof en.descriptions = {
  historyOption: '結果の並び。例：グー パー チョキ、表裏裏表、17 3 20 11、ダイスボットのログ',
  fileOption: '結果やその集計が入った、テキスト・CSV・TSV・xlsxのファイル',
  columnOption: '結果の入っている列の名前か番号。すべての列なら all',
  sidesOption: '同じ確率で出る結果が何通りあるか',
  oddsOption: '確率が均等でないとき：2d6のようなロールか、SSR=1.6%, SR=13%, R=rest',
  sheetOption: 'ブックのシートの名前か番号',
  encodingOption: 'UTF-8以外のファイルの文字コード。例：shift_jis',
  readingOption: '何を1回の結果とするか（紛らわしいとき）',
  straysOption: 'まれな値や合わない値の扱い',
  rowsOption: '特定のダイスや人の行だけを読みます。例：ダイス=d20',
  judgeOption: '聞き返さずそのまま判定するか、回数だけで判定するか',
};

const someOf = (names: readonly string[], counter: string): string =>
  listSome(
    names.map((name) => quote(name, 24)),
    12,
    counter,
  );

export const refusals: typeof en.refusals = {
  oneSource:
    '結果は `history` か `file` のどちらか一方で渡してください。例：`history:グー パー チョキ チョキ パー`',
  undecodable: (cause) =>
    `${cause}または、\`encoding:shift_jis\` のように文字コードを指定してください。\`windows-1252\`、\`gbk\`、\`utf-16le\` なども使えます。`,
  unfitOdds: (cause) =>
    `\`odds\` には、\`2d6\` のようなロールか、\`SSR=1.6%, SR=13%, R=rest\` のような排出率を書きます。${cause}`,
  rollHasTest: '判定は付けずに、ロールだけを書いてください。',
  totalsOutOfRange: (most) => `合計が2〜${formatNumber(most)}通りになるロールにしてください。`,
  namelessRate: (part) => `${quote(part)} には、\`SR=13%\` のように名前と確率の両方が必要です。`,
  bareRate: '%のない数は、パーセントとも割合とも読めます。',
  namedTwice: '同じ結果が2回書かれています。',
  tooFewRates: '結果を2つ以上書いてください。1つは `rest`（残り）にできます。',
  nothingForRest: 'その確率では、`rest` に何も残りません。',
  ratesOffTotal: (percent) =>
    `確率の合計が${formatNumber(percent, 3)}%です。100%にしてください。比率は \`18/37\` のように分数で書けます。`,
  rateOfZero: '確率が0の結果は書かないでください。',
  sortedDraws:
    'どの行も小さい順で、くじの当せん番号のようです。並べ替えた抽せん結果は独立な試行ではありません。最初の数は小さくなりがちで、同じ回に同じ数は出ないからです。この検定では、公正なくじも不正と判定してしまいます。',
  noSuchSheet: (typed, names) =>
    `${quote(typed)} という \`sheet\` はありません。あるのは ${someOf(names, '枚')} です。`,
  noSheets: (typed) =>
    `${quote(typed)} という \`sheet\` はありません。シートがあるのはブックだけです。`,
  noOutcomes: 'その記録には結果が入っていません。',
  headerAlone: '見出しはありますが、その下に結果がありません。',
  noSuchRows: (typed, columns) =>
    `\`rows\` には \`ダイス=d20\` のように列とその値を書きますが、${quote(typed)} に当てはまる行がありません。${columns.length > 0 ? `ほかの列は ${someOf(columns, '列')} です。` : ''}`,
  noSuchColumn: (typed, columns) =>
    `${quote(typed)} という \`column\` はありません。あるのは ${listSome(columns, 12, '列')} です。`,
  digitsRunTogether: (sides, digits) =>
    `${sides}面では、${quote(digits)} の区切り方が何通りもあります。数の間に空白を入れてください。`,
};
