import { figuresOr, listAll } from '../language/text/zh-CN.ts';
import type { en } from './en.ts';
import type { Explained } from './errors.ts';
import type { PermissionName } from './permissions.ts';

const CAUSES: Record<Explained, string> = {
  automod: '被本服务器的AutoMod拦下了',
  'harmful-link': '它认为其中的链接有害',
  explicit: '它认为其中有不当内容',
  paused: '它暂时停用了这类消息',
  'not-allowed': '我在这个频道缺少某项权限',
  'no-access': '我进不了这个频道',
  'no-uploads': '在本服务器不能上传这个文件',
  'no-polls': '这类频道不能发起投票',
  'thread-closed': '这个子区已锁定或已归档',
};

const PERMISSIONS: Record<PermissionName, string> = {
  'View Channel': '查看频道',
  'Send Messages': '发送消息',
  'Send Messages in Threads': '在子区中发送消息',
  'Embed Links': '嵌入链接',
  'Attach Files': '添加附件',
  'Read Message History': '阅读消息历史记录',
  'Create Polls': '创建投票',
  Connect: '连接',
  'Manage Threads': '管理子区',
  'Mention All Roles': '提及所有身份组',
};

export const zhCN: typeof en = {
  tooFast: '你一次发来了好几个很长的问题。请稍等片刻，再发一次。',
  serversOnly: '这个只能在服务器里用。',
  expired: '这个按钮已经过期，或者不是我的。',
  unknown: '我不认识这个指令。用 `/help` 看看有哪些。',
  fault: '我这边出了点问题，没能完成。请稍后再试。',
  notAMember: '我不是这里的成员',
  fileLeftOut: '我在这里没有添加附件的权限。',
  previous: '上一页',
  next: '下一页',
  whichMeant: '🤔 你指的是哪一个？',
  isThisMeant: '🤔 你是这个意思吗？',
  nothingYet: '你选好之前，什么都不会执行。',

  reading: figuresOr,
  withDefault: (description, value) => `${description}（默认：${value}）`,
  refusedFor: (cause) => `Discord拒绝了我的消息：${CAUSES[cause]}。`,
  refusedWith: (code) => `Discord拒绝了我的消息，错误码是${code}。可能是我的问题。`,

  permission: (name) => PERMISSIONS[name],

  notInThread: '我不在这个私密子区里（提及我就能把我加进来）',
  threadLocked: '这个子区已锁定',
  lacking: (permissions) => `我在这里缺少${listAll(permissions.map((name) => `“${name}”`))}权限`,
};
