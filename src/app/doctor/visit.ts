import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIMessage, MessageType, type REST, Routes } from 'discord.js';
import type { Card } from '../../discord/card.ts';
import { EVERYTHING, messageBody } from '../../discord/body.ts';
import { isDiscordError, unlessRefused } from '../../discord/errors.ts';

const LOOK_EVERY_MS = 500;

/** The doctor's messages in one channel. Unlike the bot, it never settles for less than a whole card. */
export class Visit {
  readonly #rest: REST;
  readonly #channelId: string;
  readonly #posted: string[] = [];

  constructor(rest: REST, channelId: string) {
    this.#rest = rest;
    this.#channelId = channelId;
  }

  async post(card: Card): Promise<APIMessage> {
    const { body, files } = messageBody(card, EVERYTHING);
    // discord.js repeats a request after a 5xx, which must not leave a second message.
    const once = { nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
    const message = (await this.#rest.post(Routes.channelMessages(this.#channelId), {
      body: { ...body, ...once },
      files,
    })) as APIMessage;
    this.#posted.push(message.id);
    return message;
  }

  /** Another message of its own, to delete with the rest. */
  claim(id: string): void {
    this.#posted.push(id);
  }

  async edit(id: string, card: Card): Promise<void> {
    const route = Routes.channelMessage(this.#channelId, id);
    await this.#rest.patch(route, messageBody(card, EVERYTHING));
  }

  async recent(): Promise<APIMessage[]> {
    return (await this.#rest.get(Routes.channelMessages(this.#channelId))) as APIMessage[];
  }

  /** Discord follows an ended poll with a message in its author's name, which has to go too. */
  async claimResultOf(pollId: string, limitMs: number): Promise<boolean> {
    for (let waited = 0; ; waited += LOOK_EVERY_MS) {
      const result = (await unlessRefused(this.recent()))?.find(
        ({ type, message_reference: about }) =>
          type === MessageType.PollResult && about?.message_id === pollId,
      );
      if (result) this.#posted.push(result.id);
      if (result || waited >= limitMs) return result !== undefined;
      await sleep(LOOK_EVERY_MS);
    }
  }

  /** Deletes what it can, and gives the ids of the rest. */
  async leave(): Promise<{ deleted: number; left: string[] }> {
    const left: string[] = [];
    for (const id of this.#posted) {
      await this.#rest
        .delete(Routes.channelMessage(this.#channelId, id))
        .catch((error: unknown) => {
          if (!isDiscordError(error, 'message-gone')) left.push(id);
        });
    }
    return { deleted: this.#posted.length - left.length, left };
  }
}
