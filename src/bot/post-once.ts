import type { Card } from '../cards/card.ts';
import { unlessRefused } from '../discord/errors.ts';
import type { Poll } from '../polls/poll.ts';
import type { Bot } from './bot.ts';

/**
 * Posts in a poll's channel and gives the message's id. Discord has no exactly-once send, so the
 * attempt is noted first. After a crash the channel is searched for the card's first button, and
 * where it cannot be read a duplicate is preferred to silence. The caller clears `isSending`.
 */
export async function postOnce(bot: Bot, poll: Poll, card: Card): Promise<string> {
  const buttonId = card.buttons?.[0]?.custom_id ?? poll.id;
  const earlier = poll.isSending
    ? await unlessRefused(bot.api.findRecent(poll.channelId, buttonId))
    : undefined;
  if (earlier) return earlier.id;
  bot.store.polls.update(poll.id, { isSending: true });
  const powers =
    poll.guildId === null ? undefined : bot.gateway.powersIn(poll.guildId, poll.channelId);
  return (await bot.api.post(poll.channelId, card, powers?.allowed ?? poll.allowed, buttonId)).id;
}
