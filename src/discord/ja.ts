import { figuresOr } from '../language/text/ja.ts';
import type { en } from './en.ts';
import type { Explained } from './errors.ts';
import type { PermissionName } from './permissions.ts';

const CAUSES: Record<Explained, string> = {
  automod: 'このサーバーのAutoModにブロックされた',
  'harmful-link': '有害なリンクを含むと判断された',
  explicit: '不適切な内容を含むと判断された',
  paused: 'この種のメッセージが一時的に止められている',
  'not-allowed': 'このチャンネルでの権限が足りない',
  'no-access': 'このチャンネルにアクセスできない',
  'no-uploads': 'このサーバーではそのファイルを送れない',
  'no-polls': 'この種類のチャンネルでは投票を作れない',
  'thread-closed': 'このスレッドがロックまたはアーカイブされている',
};

const PERMISSIONS: Record<PermissionName, string> = {
  'View Channel': 'チャンネルを見る',
  'Send Messages': 'メッセージを送信',
  'Send Messages in Threads': 'スレッドでメッセージを送信',
  'Embed Links': '埋め込みリンク',
  'Attach Files': 'ファイルを添付',
  'Read Message History': 'メッセージ履歴を読む',
  'Create Polls': '投票の作成',
  Connect: '接続',
  'Manage Threads': 'スレッドの管理',
  'Mention All Roles': '全てのロールにメンション',
};

export const ja: typeof en = {
  tooFast: '長い質問が一度にいくつも届きました。少し待ってから、もう一度送ってください。',
  serversOnly: 'それはサーバーの中でしか使えません。',
  expired: 'そのボタンは期限切れか、このボットのものではありません。',
  unknown: 'そのコマンドはわかりません。`/help` で一覧を見られます。',
  fault: 'こちらの不具合で処理できませんでした。少し待ってからもう一度どうぞ。',
  notAMember: 'ボットがここに参加していません',
  fileLeftOut: 'ここではファイルを添付できません。',
  previous: '前へ',
  next: '次へ',
  whichMeant: '🤔 どの意味ですか？',
  isThisMeant: '🤔 こういう意味ですか？',
  nothingYet: '選ぶまでは何も実行しません。',

  reading: figuresOr,
  withDefault: (description, value) => `${description}（既定：${value}）`,
  refusedFor: (cause) => `${CAUSES[cause]}ため、Discordにメッセージを拒否されました。`,
  refusedWith: (code) =>
    `Discordにメッセージを拒否されました（エラー${code}）。こちらの不具合かもしれません。`,

  permission: (name) => PERMISSIONS[name],

  notInThread: 'ボットがこのプライベートスレッドに入っていません（メンションすると追加できます）',
  threadLocked: 'このスレッドはロックされています',
  lacking: (permissions) =>
    `ここでは${permissions.map((name) => `「${name}」`).join('')}の権限がありません`,
};
