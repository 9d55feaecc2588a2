// Trying, in a channel that the owner has named, all that the bot does there on its own.
import { type APIGuildChannel, type APIMessage, type ChannelType, Routes } from 'discord.js';
import { type Card, messageLink } from '../../discord/card.ts';
import { DiscordApi, FINAL_COUNT_MS } from '../../discord/api.ts';
import { isDiscordError, isFinal } from '../../discord/errors.ts';
import { SetupRefusal } from '../../language/input/refusal.ts';
import { counted } from '../../language/text/en.ts';
import type { Account } from './application.ts';
import type { Checkup } from './checkup.ts';
import { type Login, PRESS_SECONDS, replyToPress } from './press.ts';
import { chartCard, fileCard, menuCard, pollCard, textCard } from './samples.ts';
import { Visit } from './visit.ts';

const RESULT_MESSAGE_MS = 5000;

const TO_SEE = 'View Channel';
const TO_SEND = 'Send Messages (in a thread, Send Messages in Threads)';
const TO_READ = 'Read Message History (in a voice channel, Connect too)';

const grant = (needs: string): string => `Grant the bot ${needs} there.`;

function remedyFor(error: unknown, needs: string): string {
  if (isDiscordError(error, 'not-allowed')) return grant(needs);
  if (isDiscordError(error, 'no-access'))
    return `${grant(needs)} It must also be in that server, and be added to a private thread.`;
  if (isDiscordError(error, 'channel-gone')) return 'Copy the id again with Copy Channel ID.';
  if (isDiscordError(error, 'automod')) return 'Exempt the bot’s role from AutoMod.';
  if (isDiscordError(error, 'no-uploads'))
    return 'Until Discord lifts that, cards come without charts.';
  if (isDiscordError(error, 'thread-closed')) return 'Unlock the thread.';
  return 'Try a text channel. If that fails too, report this line as a bug.';
}

function countControls({ components = [] }: APIMessage): number {
  return components.flatMap((row) => ('components' in row ? [...row.components] : [])).length;
}

/** Discord may drop a part of a message without refusing it. */
function checkWhole(message: APIMessage, card: Card, needs: string): void {
  const [embed] = message.embeds;
  const lost = Object.entries({
    embed: card.embed && !embed,
    chart: card.picture && !embed?.image,
    file: card.file && message.attachments.length === 0,
    poll: card.poll && !message.poll,
    controls: countControls(message) < (card.buttons?.length ?? 0) + (card.menus?.length ?? 0),
  }).find(([, isLost]) => isLost);
  if (lost) throw new SetupRefusal(`It arrived without its ${lost[0]}. ${grant(needs)}`);
}

/** A check that names `needs` if Discord refuses it. */
type Attempt = (name: string, needs: string, work: () => Promise<string>) => Promise<boolean>;

async function tryMessages(
  attempt: Attempt,
  visit: Visit,
  api: DiscordApi,
  inReply: ((card: Card) => Promise<APIMessage>) | undefined,
): Promise<APIMessage | undefined> {
  const post = async (
    name: string,
    needs: string,
    make: () => Card | Promise<Card>,
    send = (card: Card) => visit.post(card),
  ): Promise<APIMessage | undefined> => {
    let whole: APIMessage | undefined;
    await attempt(name, needs, async () => {
      const card = await make();
      const message = await send(card);
      checkWhole(message, card, needs);
      whole = message;
      return 'Posted whole.';
    });
    return whole;
  };
  const first = await post('Text', TO_SEND, () => textCard);
  if (!first) return undefined;
  await attempt('Edit', TO_SEND, async () => {
    await visit.edit(first.id, { text: `${textCard.text} Edited.` });
    return 'Edited its message.';
  });
  await attempt('History', TO_READ, async () => {
    await api.getMessage(first.channel_id, first.id);
    if ((await visit.recent()).some(({ id }) => id === first.id)) return 'Found its message again.';
    throw new SetupRefusal(`Its message is not in the channel’s history. ${grant(TO_READ)}`);
  });
  await post('Card and chart', 'Embed Links and Attach Files', chartCard);
  await post('Menus', 'Embed Links', () => menuCard);
  await post('CSV file', 'Attach Files', () => fileCard);
  return post(inReply ? 'Poll in a reply' : 'Native poll', 'Create Polls', pollCard, inReply);
}

async function endAndCount(
  { id, channel_id: channelId }: APIMessage,
  api: DiscordApi,
): Promise<string> {
  await api.endPoll(channelId, id);
  const final = await api.countedPoll(channelId, id);
  if (!final?.results?.is_finalized)
    throw new SetupRefusal(
      `Discord had no final count after ${FINAL_COUNT_MS / 1000} s, so a late vote could be missed. Try again later.`,
    );
  let votes = 0;
  for (const { answer_id: answer } of final.answers)
    votes += (await api.voters(channelId, id, answer)).length;
  return `Ended it, and read back ${counted(votes, 'vote')}.`;
}

export async function checkChannel(
  checkup: Checkup,
  { rest, application }: Account,
  channelId: string,
  /** Given where someone is there to press a button. */
  login: Login | undefined,
): Promise<void> {
  const attempt: Attempt = (name, needs, work) =>
    checkup.check(name, () =>
      work().catch((error: unknown) => {
        if (!isFinal(error)) throw error;
        const said = error.message.replaceAll('\n', ' ');
        throw new SetupRefusal(
          `Discord said “${said}” (${error.code}). ${remedyFor(error, needs)}`,
        );
      }),
    );
  let guildId: string | null = null;
  const isFound = await attempt('Channel', TO_SEE, async () => {
    const channel = (await rest.get(
      Routes.channel(channelId),
    )) as APIGuildChannel<ChannelType.GuildText>;
    guildId = channel.guild_id ?? null;
    return `Found #${channel.name}.`;
  });
  if (!isFound) return;

  const api = new DiscordApi(rest, application.id, rest.options.api, () => {});
  const visit = new Visit(rest, channelId);
  const ask = (): void =>
    checkup.note(`Press the button in that channel, within ${PRESS_SECONDS} s.`);
  const inReply = login && ((card: Card) => replyToPress(card, login, visit, api, ask));
  const poll = await tryMessages(attempt, visit, api, inReply);
  if (poll && !inReply)
    checkup.skip(
      'Poll in a reply',
      'The bot puts that poll in a reply. Add `press:true` to try it that way, by pressing a button.',
    );
  const hasEnded = poll && (await attempt('Poll’s end', TO_READ, () => endAndCount(poll, api)));
  await checkup.check('Tidying up', async () => {
    const isResultLate =
      hasEnded && !(await visit.claimResultOf(poll.id, RESULT_MESSAGE_MS).catch(() => false));
    const { deleted, left } = await visit.leave();
    if (left.length > 0)
      throw new SetupRefusal(
        `Delete these by hand: ${left.map((id) => messageLink(guildId, channelId, id)).join(' ')}`,
      );
    return `Deleted ${counted(deleted, 'message')}.${isResultLate ? ' Discord may yet post the poll’s result.' : ''}`;
  });
}
