import { quote } from '../../language/text/ja.ts';
import type * as en from '../en/problems.ts';
import { GAMES } from './readings.ts';

export const problems: typeof en.problems = {
  oneOutcome: '同じ値ばかりが並んでいます。見出しや賭け金かもしれません。',
  seemSorted: '並べ替えたあとの記録に見えます。',
  shapeOfRoll: (roll) =>
    `${roll}の分布に似ています。その場合、合計の出やすさは均等ではありません。`,
  seemCumulative:
    '回数が増える一方か減る一方で、累計のように見えます。累計なら、出目ごとの回数を送ってください。',
  seemRepeated: (times) =>
    `同じ結果が${times}つずつ続いており、1回の結果を${times}度書いたように見えます。`,
  shapeOfOneDie: (sides) =>
    `そのロールの合計ではなく、d${sides}を1個ずつ振った出目の分布に似ています。`,
  shapeOfHeads: '表の出た回数の分布に似ています。その場合、出やすさは均等ではありません。',
  noneAbove: (highest) => `${highest}より大きい値がありません。`,
  fewOutcomes: (seen) => `結果が${seen}種類しか出ていません。`,
  seldomRepeats: '同じ語がほとんど出てきません。表や、複数の語からなる名前かもしれません。',
  someFarRarer: '極端に少ない結果があります。もともと確率が違うなら、`odds` で指定してください。',
  needsSides:
    '数の記録には、出なかった目があるかもしれません。d20なら `sides:20` のように、`sides` を指定してください。',
  allTheSame: '結果がすべて同じで、何通りあるのかわかりません。`sides` を指定してください。',
  likeText: '出目の並びというより、文章か表のようです。',
  noRecordInText:
    'この文からは記録を読み取れませんでした。出目を並べるか、`表 50、裏 30` のように結果ごとの回数を書いてください。同じ名前がほとんど出ない記録なら、`sides` を指定してください。',
  likeRowNumbers: 'どの数も1回ずつしか出てきません。行番号か、集計表の目の列のようです。',
  severalWays: 'この記録には、読み方が何通りかあります。',
  unsavedFormula: (row) =>
    `${row}行目の数式に、計算結果が保存されていません。表計算ソフトで開いて、保存し直してください。`,
  partedBy: (column) =>
    `${column === undefined ? 'ラベル' : `${quote(column)} 列`}によって、行ごとに別のダイスになっているようです。`,
  seemsEchoed: 'ほかのリストの引用か、結果の種類を並べただけのリストが含まれているかもしれません。',
  severalDice: 'ダイスが何種類か書かれていますが、どのダイスか書かれていない出目があります。',
  unevenMarks: '値の区切り方が一定でないため、すべてが同じダイスの出目とは限りません。',
  noRollsOf: (roll) => `そのログには、ふつうに振った${roll}がありません。`,
  noLikelyColumn: '結果らしい列が見つかりません。',
  lostBreaks: '改行の消えた表かもしれません。',
  saferAsFile: '表は `file` で送るほうが確実です。',
  tallyOrList: '集計表とも、出目の並びとも読めます。',
  tallyAndMore: '集計のようですが、回数ではない数も含まれています。',
  hasRemark: (remark) =>
    `${quote(remark)} という注記で出目の数え方が変わるかどうか、判断できません。`,
  mayBeShares: 'パーセントの値かもしれません。検定には、結果ごとの回数が必要です。',
  seemsPartial: (name) =>
    `${quote(name)} が少なすぎます。目立った結果だけを書いたか、同じものを1回ずつしか書いていないようです。`,
  eachItemOnce:
    '同じものが1回も重なっておらず、所持一覧のようです。検定には、被りも含めたすべての結果が必要です。',
  mayBeStreak: 'その数は、出た回数ではなく連続回数などかもしれません。',
  mayHoldMore: (row) => `${row}行目にも出目があるようですが、ほかの行と書き方が違います。`,
  mayBeNoThrow: (label) => `${quote(label)} の行は、出目ではないかもしれません。`,
  mayBeTallies: 'いくつかの集計表のようです。合算することもできます。',
  countNotWhole: (row) =>
    `${row}行目：回数が整数ではありません。一度も出なかった結果には0と書いてください。`,
  countBlank: (row) => `${row}行目：回数が空欄です。一度も出なかった結果には0と書いてください。`,
  both: (first, second) => first + second,
  beforeFirstRows: (problem) => `${problem}冒頭はこうなっています：`,
};

const PLACES = { outcome: '番目', row: '行目', roll: '投目' };

export const complaints: typeof en.complaints = {
  place: (unit, number) => `${number}${PLACES[unit]}`,
  complaintAt: (place, complaint) => `${place}：${complaint}`,
  outOfRange: (cell, low, high, sides) =>
    `${cell} は、${sides}面の範囲（${low}〜${high}）に入っていません。`,
  notWhole: (cell) => `${cell} は、ほかの値と違って0以上の整数ではありません。`,
  notAmongTens: (cell, low, high) =>
    `${cell} は、ほかの値と違って${low}〜${high}の10の倍数ではありません。`,
  doubleZero: (cell) =>
    `${cell} は0と読めますが、0も別に出ています。両方あるルーレットなら \`sides:38\` です。`,
  notInOdds: (cell, odds) => `${cell} は、${quote(odds)} の結果にありません。`,
  notInGame: (cell, game) =>
    `${cell} は、${GAMES[game]}のどれでもありません。直すか、ほかの結果もあるなら \`sides\` を指定してください。`,
  rarest: (cell, seen, most) =>
    `結果は${most}種類までのはずが${seen}種類あり、いちばん少ないのが ${cell} です。`,
  amongRarest: (cell, seen, most) =>
    `結果は${most}種類までのはずが${seen}種類あり、${cell} はとくに少ないものの一つです。`,
  garbled: (cell) => `${cell} は文字化けしています。ファイルをUTF-8で保存してください。`,
  tooRare: (cell) =>
    `${cell} は少なすぎて、結果ではないかもしれません。もともと珍しいものなら、\`odds\` を指定してください。`,
};
