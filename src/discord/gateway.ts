import { EventEmitter, once } from 'node:events';
import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  type Interaction,
  Options,
} from 'discord.js';
import type { Logger } from 'pino';
import { Refusal } from '../input/refusal.ts';
import { restOptions } from './api.ts';
import { BAD_TOKEN } from './application.ts';
import { Powers } from './permissions.ts';

interface GatewayEvents {
  interaction: [Interaction];
  /** Every server that the bot is in, those in an outage included. */
  ready: [guildIds: string[]];
  joined: [guildId: string];
  removed: [guildId: string];
  fatal: [Error];
}

/** The connection that events arrive on, with as many shards as Discord advises. */
export class Gateway extends EventEmitter<GatewayEvents> {
  readonly #token: string;
  readonly #apiUrl: string | undefined;
  readonly #log: Logger;
  readonly #shardsDown = new Set<number>();
  #client: Client | undefined;

  constructor(token: string, apiUrl: string | undefined, log: Logger) {
    super();
    this.#token = token;
    this.#apiUrl = apiUrl;
    this.#log = log;
  }

  isUp(): boolean {
    return (this.#client?.isReady() ?? false) && this.#shardsDown.size === 0;
  }

  /** Undefined if the bot cannot see the channel at all. */
  powersIn(guildId: string, channelId: string): Powers | undefined {
    const guild = this.#client?.guilds.cache.get(guildId);
    const channel = guild?.channels.cache.get(channelId);
    const me = guild?.members.me;
    const granted = me && channel?.permissionsFor(me);
    return channel && granted ? new Powers(granted, channel.isThread()) : undefined;
  }

  canPing(guildId: string, channelId: string, roleId: string): boolean {
    const guild = this.#client?.guilds.cache.get(guildId);
    const mayPingAny =
      guild?.channels.cache.has(channelId) &&
      guild.members.me?.permissionsIn(channelId).has('MentionEveryone');
    return mayPingAny === true || guild?.roles.cache.get(roleId)?.mentionable === true;
  }

  async connect(): Promise<void> {
    const keepOverLimit = ({ id }: { id: string }): boolean => id === client.user?.id;
    const client: Client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: 'auto',
      rest: restOptions(this.#apiUrl),
      // Only servers, channels and roles are needed, to work out permissions.
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
        UserManager: { maxSize: 1, keepOverLimit },
        GuildMemberManager: { maxSize: 1, keepOverLimit },
      }),
    });
    this.#client = client;
    this.#shardsDown.clear();
    client.on(Events.InteractionCreate, (interaction) => this.emit('interaction', interaction));
    client.on(Events.ClientReady, () => this.emit('ready', [...client.guilds.cache.keys()]));
    client.on(Events.GuildCreate, ({ id }) => this.emit('joined', id));
    // discord.js reports an outage as a different event.
    client.on(Events.GuildDelete, ({ id }) => this.emit('removed', id));
    client.on(Events.ShardReconnecting, (shard) => this.#shardsDown.add(shard));
    client.on(Events.ShardResume, (shard) => this.#shardsDown.delete(shard));
    client.on(Events.ShardReady, (shard) => this.#shardsDown.delete(shard));
    client.on(Events.ShardDisconnect, ({ code }) => this.#onFinalClose(client, code));
    client.on(Events.ShardError, (error) =>
      this.#log.warn({ err: error }, 'The gateway reported an error'),
    );
    client.on(Events.Error, (error) =>
      this.#log.warn({ err: error }, 'The gateway reported an error'),
    );
    await Promise.all([once(client, Events.ClientReady), client.login(this.#token)]);
    this.#log.info(
      { shards: client.ws.shards.size, servers: client.guilds.cache.size },
      'Connected to Discord',
    );
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.destroy();
  }

  /** Discord has closed a shard with a code that forbids simply reconnecting. */
  #onFinalClose(client: Client, code: GatewayCloseCodes): void {
    if (client !== this.#client) return;
    if (code === GatewayCloseCodes.ShardingRequired && client.isReady()) {
      this.#log.info('The bot has outgrown its shards; connecting with more');
      this.close()
        .then(() => this.connect())
        .catch((error: Error) => this.emit('fatal', error));
    } else {
      const isBadToken = code === GatewayCloseCodes.AuthenticationFailed;
      this.emit(
        'fatal',
        isBadToken
          ? new Refusal(BAD_TOKEN)
          : new Error(`Discord closed the gateway with code ${code}`),
      );
    }
  }
}
