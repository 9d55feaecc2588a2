// The bot puts a native poll in its reply to someone, so the doctor needs someone to reply to.
import { EventEmitter, once } from 'node:events';
import {
  type APIInteraction,
  type APIMessage,
  Events,
  GatewayDispatchEvents,
  InteractionResponseType,
} from 'discord.js';
import type { DiscordApi } from '../../discord/api.ts';
import type { Card } from '../../discord/card.ts';
import { createClient } from '../../discord/client.ts';
import { SetupRefusal } from '../../language/input/refusal.ts';
import type { Settings } from '../settings.ts';
import { pressCard } from './samples.ts';
import type { Visit } from './visit.ts';

export type Login = Pick<Settings, 'apiUrl' | 'needToken'>;

const LOGIN_SECONDS = 30;
export const PRESS_SECONDS = 60;

/** Discord allows several connections for one shard, so a running bot keeps its own. */
export async function replyToPress(
  card: Card,
  settings: Login,
  visit: Visit,
  api: DiscordApi,
  ask: () => void,
): Promise<APIMessage> {
  let button: string | undefined;
  const presses = new EventEmitter<{ press: [APIInteraction] }>();
  const client = createClient(settings.apiUrl, ({ t, d }) => {
    if (t === GatewayDispatchEvents.InteractionCreate && button && d.message?.id === button)
      presses.emit('press', d);
  });
  const within = (seconds: number) => ({ signal: AbortSignal.timeout(1000 * seconds) });
  try {
    await Promise.all([
      once(client, Events.ClientReady, within(LOGIN_SECONDS)),
      client.login(settings.needToken()),
    ]);
    button = (await visit.post(pressCard)).id;
    ask();
    const [{ id, token }] = (await once(presses, 'press', within(PRESS_SECONDS)).catch(() => {
      throw new SetupRefusal(
        `No press came in ${PRESS_SECONDS} s. If you did press, stop the bot and try again.`,
      );
    })) as [APIInteraction];
    await api.respond(id, token, InteractionResponseType.DeferredChannelMessageWithSource);
    visit.claim((await api.getReply(token)).id);
    return await api.editReply(token, card);
  } finally {
    await client.destroy();
  }
}
