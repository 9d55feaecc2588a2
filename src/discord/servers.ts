import {
  type APIInteraction,
  ChannelType,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
} from 'discord.js';
import { type Outline, outlineOf, permissionsIn, putChannel, putRole } from './outline.ts';
import { type Place, Powers } from './permissions.ts';

/** Where an interaction took place. */
export interface Scene extends Place {
  /** False under a user install, and in direct messages. */
  readonly isBotPresent: boolean;
}

const UNKNOWN = JSON.stringify(outlineOf({}, ''));

/**
 * The servers that the bot is in, kept up from the gateway's events. discord.js's own cache takes
 * over 100 KB for each. Outlines are seldom read, so they are held as JSON, which is far smaller.
 */
export class Servers {
  readonly #all = new Map<string, { readonly shard: number; outline: string }>();
  #botId = '';

  /** Those in an outage included. */
  ids(): string[] {
    return [...this.#all.keys()];
  }

  has(guildId: string): boolean {
    return this.#all.has(guildId);
  }

  powersIn(guildId: string, channelId: string): Powers | undefined {
    const granted = permissionsIn(this.#outline(guildId), {
      guildId,
      channelId,
      botId: this.#botId,
    });
    return granted === undefined ? undefined : new Powers(granted);
  }

  isMentionable(guildId: string, roleId: string): boolean {
    return this.#outline(guildId).roles[roleId]?.[1] ?? false;
  }

  sceneOf({ guild_id: guildId = '', channel }: Partial<APIInteraction>): Scene {
    const { id = '', type = ChannelType.GuildText } = channel ?? {};
    const isOutside = type === ChannelType.PrivateThread && !this.#outline(guildId).threads[id];
    const isLocked = channel && 'thread_metadata' in channel && channel.thread_metadata?.locked;
    const barrier = isOutside ? 'private' : isLocked ? 'locked' : undefined;
    return { type, barrier, isBotPresent: this.has(guildId) };
  }

  note({ t, d }: GatewayDispatchPayload, shard: number): void {
    switch (t) {
      case Event.Ready:
        this.#botId = d.user.id;
        // A new session replays nothing, so its list is the only word of who removed the bot.
        for (const [id, server] of this.#all) if (server.shard === shard) this.#all.delete(id);
        for (const { id } of d.guilds) this.#all.set(id, { shard, outline: UNKNOWN });
        return;
      case Event.GuildCreate:
        return void this.#all.set(d.id, {
          shard,
          outline: JSON.stringify(outlineOf(d, this.#botId)),
        });
      case Event.GuildDelete:
        if (!d.unavailable) this.#all.delete(d.id);
        return;
      case Event.GuildRoleCreate:
      case Event.GuildRoleUpdate:
        return this.#change(d.guild_id, (outline) => putRole(outline, d.role));
      case Event.GuildRoleDelete:
        return this.#change(d.guild_id, ({ roles }) => delete roles[d.role_id]);
      case Event.GuildMemberUpdate:
        if (d.user.id !== this.#botId) return;
        return this.#change(d.guild_id, (outline) => (outline.ownRoles = d.roles));
      case Event.ChannelCreate:
      case Event.ChannelUpdate:
      case Event.ThreadCreate:
        return this.#change(d.guild_id, (outline) => putChannel(outline, d));
      case Event.ChannelDelete:
        return this.#change(d.guild_id, ({ channels }) => delete channels[d.id]);
      case Event.ThreadDelete:
        return this.#noteMembership(d.guild_id, d.id, false);
      case Event.ThreadListSync:
        for (const { id } of d.members) this.#noteMembership(d.guild_id, id, true);
        return;
      // Sent when a thread that the bot is in comes out of the archive.
      case Event.ThreadMemberUpdate:
        return this.#noteMembership(d.guild_id, d.id, true);
      case Event.ThreadMembersUpdate:
        if (d.added_members?.some(({ user_id: id }) => id === this.#botId))
          this.#noteMembership(d.guild_id, d.id, true);
        if (d.removed_member_ids?.includes(this.#botId))
          this.#noteMembership(d.guild_id, d.id, false);
        return;
      default:
    }
  }

  #noteMembership(guildId: string | undefined, threadId = '', isMember: boolean): void {
    this.#change(guildId, ({ threads }) =>
      isMember ? (threads[threadId] = true) : delete threads[threadId],
    );
  }

  #outline(guildId: string): Outline {
    return JSON.parse(this.#all.get(guildId)?.outline ?? UNKNOWN) as Outline;
  }

  #change(guildId = '', change: (outline: Outline) => unknown): void {
    const server = this.#all.get(guildId);
    if (!server) return;
    const outline = this.#outline(guildId);
    change(outline);
    server.outline = JSON.stringify(outline);
  }
}
