import { EventEmitter, once } from 'node:events';
import {
  type Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type Interaction,
} from 'discord.js';
import type { Logger } from 'pino';
import QuickLRU from 'quick-lru';
import { BadToken } from './application.ts';
import { createClient } from './client.ts';
import { throughOutage } from './outage.ts';
import type { Powers } from './permissions.ts';
import { Servers, type Scene } from './servers.ts';

interface GatewayEvents {
  interaction: [Interaction, Scene];
  /** Discord has answered an attempt to log in, whether with yes or no. */
  login: [];
  /** Every server that the bot is in, those in an outage included. It follows each new session. */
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
  /** By interaction, from its arrival until discord.js has read it. */
  readonly #scenes = new QuickLRU<string, Scene>({ maxSize: 1000 });
  #servers = new Servers();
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

  /** Undefined unless it is a text or announcement channel that the bot has been told of. */
  powersIn(guildId: string, channelId: string): Powers | undefined {
    return this.#servers.powersIn(guildId, channelId);
  }

  canPing(guildId: string, channelId: string, roleId: string): boolean {
    const mayPingAny = this.powersIn(guildId, channelId)?.has('Mention All Roles') ?? false;
    return mayPingAny || this.#servers.isMentionable(guildId, roleId);
  }

  /** Waits for as long as Discord is down. */
  connect(): Promise<void> {
    return throughOutage(this.#log, () => this.#logIn());
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.destroy();
  }

  async #logIn(): Promise<void> {
    const client = createClient(this.#apiUrl, (packet, shard) => {
      if (client === this.#client) this.#watch(packet, shard);
    });
    this.#client = client;
    this.#servers = new Servers();
    this.#shardsDown.clear();
    client.on(Events.InteractionCreate, (interaction) => {
      const scene = this.#scenes.get(interaction.id);
      this.#scenes.delete(interaction.id);
      if (scene) this.emit('interaction', interaction, scene);
    });
    client.on(Events.ClientReady, () => this.emit('ready', this.#servers.ids()));
    client.on(Events.ShardReconnecting, (shard) => this.#shardsDown.add(shard));
    client.on(Events.ShardResume, (shard) => this.#shardsDown.delete(shard));
    client.on(Events.ShardReady, (shard) => this.#shardsDown.delete(shard));
    client.on(Events.ShardDisconnect, ({ code }) => this.#onFinalClose(client, code));
    const report = (error: Error): void =>
      this.#log.warn({ err: error }, 'The gateway reported an error');
    // A shard that is down tries twice a second, and the first failure has been logged.
    client.on(Events.ShardError, (error, shard) => this.#shardsDown.has(shard) || report(error));
    client.on(Events.Error, report);
    await Promise.all([once(client, Events.ClientReady), client.login(this.#token)]);
    this.#log.info(
      { shards: client.ws.shards.size, servers: this.#servers.ids().length },
      'Connected to Discord',
    );
  }

  #watch(packet: GatewayDispatchPayload, shard: number): void {
    const servers = this.#servers;
    const { t, d } = packet;
    const isNew = t === Event.GuildCreate && !servers.has(d.id);
    servers.note(packet, shard);
    if (t === Event.InteractionCreate) this.#scenes.set(d.id, servers.sceneOf(d));
    if (isNew) this.emit('joined', d.id);
    if (t === Event.GuildDelete && !d.unavailable) this.emit('removed', d.id);
    if (t !== Event.Ready) return;
    this.emit('login');
    // Until every shard has had its first session, the list is not whole.
    if (this.#client?.isReady()) this.emit('ready', servers.ids());
  }

  /** Discord has closed a shard with a code that forbids simply reconnecting. */
  #onFinalClose(client: Client, code: GatewayCloseCodes): void {
    if (client !== this.#client) return;
    this.emit('login');
    if (code === GatewayCloseCodes.ShardingRequired && client.isReady()) {
      this.#log.info('The bot has outgrown its shards; connecting with more');
      this.close()
        .then(() => this.connect())
        .catch((error: Error) => this.emit('fatal', error));
    } else {
      const isBadToken = code === GatewayCloseCodes.AuthenticationFailed;
      this.emit(
        'fatal',
        isBadToken ? new BadToken() : new Error(`Discord closed the gateway with code ${code}`),
      );
    }
  }
}
