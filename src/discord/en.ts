import { listAll } from '../language/text/en.ts';
import type { Explained } from './errors.ts';
import type { PermissionName } from './permissions.ts';

const CAUSES: Record<Explained, string> = {
  automod: 'this server’s AutoMod blocked it',
  'harmful-link': 'it takes a link in it to be harmful',
  explicit: 'it takes something in it to be explicit',
  paused: 'it has switched off such messages for now',
  'not-allowed': 'I lack a permission in this channel',
  'no-access': 'I have no access to this channel',
  'no-uploads': 'it will not take the file in this server',
  'no-polls': 'it allows no polls in this kind of channel',
  'thread-closed': 'this thread is locked or archived',
};

export const en = {
  tooFast: 'You sent several long questions at once. Send this one again in a moment.',
  serversOnly: 'That works only in a server.',
  expired: 'That button has expired, or is not one of mine.',
  unknown: 'I do not know that command. `/help` lists mine.',
  fault:
    'Something went wrong on my side, so that did not go through. Please try again in a moment.',
  notAMember: 'I am not a member here',
  fileLeftOut: 'I may not attach the file here.',
  previous: 'Previous',
  next: 'Next',
  whichMeant: '🤔 Which do you mean?',
  isThisMeant: '🤔 Is this what you mean?',
  nothingYet: 'Nothing happens until you choose.',

  /** On a button for one reading: the value that spells it, and what it means. */
  reading: (value: string, _reads: string): string => value,
  withDefault: (description: string, value: string): string => `${description} (default ${value})`,
  refusedFor: (cause: Explained): string => `Discord refused my message: ${CAUSES[cause]}.`,
  refusedWith: (code: string): string =>
    `Discord refused my message, with error ${code}. The fault may be mine.`,

  /** As Discord's own settings name it. */
  permission: (name: PermissionName): string => name,

  // These and `notAMember` are clauses, on why the bot cannot post.
  notInThread: 'I am not in this private thread (mention me to add me)',
  threadLocked: 'this thread is locked',
  lacking: (permissions: readonly string[]): string => `I lack ${listAll(permissions)} here`,
};
