import type { Server } from 'node:http';
import {
  GatewayCloseCodes as Close,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { addressOf, isOwnRequest } from '../http.ts';
import type { World } from './world.ts';

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const EVENTS_KEPT = 2000;

interface Session {
  readonly id: string;
  readonly shard: number;
  socket: WebSocket;
  sequence: number;
  /** Replayed on a resume. */
  readonly recent: { s: number; text: string }[];
}

interface Greeting {
  readonly token: string;
  readonly intents: number;
  readonly shard?: [number, number];
  readonly session_id: string;
  readonly seq: number;
}

export class StandInGateway {
  /** The number of shards that it advises, and insists on. */
  shards = 1;
  identifies = 0;
  /** How many of the next connections get a 502 in place of a handshake. */
  failingHandshakes = 0;
  /** Servers in an outage, which READY lists and no GUILD_CREATE follows. */
  readonly unavailable = new Set<string>();
  readonly #world: World;
  readonly #token: string;
  readonly #server: Server;
  readonly #sockets: WebSocketServer;
  /** A shard may have several, and each is sent all of its events. */
  #sessions: Session[] = [];

  constructor(server: Server, world: World, token: string) {
    this.#world = world;
    this.#token = token;
    this.#server = server;
    this.#sockets = new WebSocketServer({
      server,
      maxPayload: 4096,
      verifyClient: (_request, admit) => {
        if (this.failingHandshakes === 0) return admit(true);
        this.failingHandshakes--;
        admit(false, 502);
      },
    });
    this.#sockets.on('connection', (socket, request) =>
      isOwnRequest(request) ? this.#greet(socket) : socket.terminate(),
    );
  }

  get url(): string {
    return addressOf(this.#server).replace('http', 'ws');
  }

  /** Events outside any server go to shard 0. */
  dispatch(guildId: string | undefined, event: string, data: object): void {
    for (const session of this.#sessions)
      if (session.shard === this.#shardOf(guildId)) this.#send(session, event, data);
  }

  drop(code: number): void {
    for (const socket of this.#sockets.clients) socket.close(code);
  }

  /** Drops every connection, and whatever happens before the next Identify is never sent. */
  loseSessions(): void {
    this.#sessions = [];
    this.drop(Close.SessionTimedOut);
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #shardOf(guildId = '0'): number {
    return Number((BigInt(guildId) >> 22n) % BigInt(this.shards));
  }

  #send(session: Session, t: string, d: object): void {
    const s = ++session.sequence;
    const text = JSON.stringify({ op: Op.Dispatch, t, s, d });
    if (session.recent.push({ s, text }) > EVENTS_KEPT) session.recent.shift();
    session.socket.send(text);
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data: Buffer) => {
      const { op, d } = JSON.parse(data.toString()) as { op: Op; d: Greeting };
      if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
      if (op !== Op.Identify && op !== Op.Resume) return;
      if (d.token !== this.#token) socket.close(Close.AuthenticationFailed);
      else if (op === Op.Identify) this.#identify(socket, d);
      else this.#resume(socket, d);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #identify(socket: WebSocket, { intents, shard = [0, 1] }: Greeting): void {
    this.identifies++;
    if (intents & PRIVILEGED) return socket.close(Close.DisallowedIntents);
    if (shard[1] < this.shards) return socket.close(Close.ShardingRequired);
    const world = this.#world;
    const session: Session = {
      id: world.newId(),
      shard: shard[0],
      socket,
      sequence: 0,
      recent: [],
    };
    const isKept = (other: Session): boolean =>
      other.shard !== session.shard || other.socket.readyState === socket.OPEN;
    this.#sessions = [...this.#sessions.filter(isKept), session];
    const guilds = world.guilds.filter(
      ({ id, hasBot }) => hasBot && this.#shardOf(id) === shard[0],
    );
    this.#send(session, 'READY', {
      v: 10,
      user: world.bot,
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    });
    for (const guild of guilds)
      if (!this.unavailable.has(guild.id))
        this.#send(session, 'GUILD_CREATE', world.guildPayload(guild));
  }

  #resume(socket: WebSocket, { session_id: id, seq }: Greeting): void {
    const session = this.#sessions.find((each) => each.id === id);
    if (!session) return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    session.socket = socket;
    for (const { s, text } of session.recent) if (s > seq) socket.send(text);
    this.#send(session, 'RESUMED', {});
  }
}
