import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { ChannelType, PermissionFlagsBits as Permission } from 'discord.js';
import { Redis } from 'ioredis';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { runDoctor } from '../../../src/app/doctor/index.ts';
import { checkRedis } from '../../../src/app/doctor/redis.ts';
import { doctorOptions } from '../../../src/app/doctor/options.ts';
import { Settings } from '../../../src/app/settings.ts';
import { INVITE_PERMISSIONS } from '../../../src/discord/permissions.ts';
import { readSlashOptions } from '../../../src/language/input/slash.ts';
import { addressOf } from '../../../src/app/playground/http.ts';
import type { Channel } from '../../../src/app/playground/stand-in/world.ts';
import { Database } from '../../../src/bot/store/database.ts';
import { storePath } from '../../../src/bot/store/files.ts';
import { migrations } from '../../../src/bot/store/migrations.ts';
import { Store } from '../../../src/bot/store/store.ts';
import { run, scratchFolder, until } from '../../support/processes.ts';
import { lacks, REDIS_PASSWORD, Rig } from '../../support/rig.ts';

const PASSWORD = 'open-sesame';
const quickChart = createServer((_request, response) =>
  response.end(Buffer.from('89504e470d0a1a0a', 'hex')),
);

let rig: Rig;
beforeEach(async () => {
  rig = await Rig.prepare('redis');
  await once(quickChart.listen(0, '127.0.0.1'), 'listening');
  const { world } = rig.discord;
  world.announcesPollResults = true;
  world.portal.scopes.push('bot');
  world.portal.permissions = String(INVITE_PERMISSIONS);
});
afterEach(() => {
  quickChart.close().closeAllConnections();
  return rig.close();
});

function settingsWith<Env>(env: Env) {
  const { token, apiUrl } = rig.discord;
  return {
    DISCORD_TOKEN: token,
    DISCORD_API_URL: apiUrl,
    QUICKCHART_URL: addressOf(quickChart),
    DATA_DIR: rig.dataDir,
    ...env,
  };
}

function expectNoSecret(printed: string) {
  for (const secret of [rig.discord.token, REDIS_PASSWORD, PASSWORD])
    expect(printed).not.toContain(secret);
}

async function inTerminal(args: string[], env: Record<string, string> = {}) {
  const ended = await run(['doctor', ...args], settingsWith(env));
  expectNoSecret(ended.stdout + ended.stderr);
  return ended;
}

async function doctor(env: Record<string, string | undefined> = {}, channelId?: string) {
  const lines: string[] = [];
  const settings = new Settings(settingsWith(env));
  const hasPassed = await runDoctor(settings, { channel: channelId }, (line) => lines.push(line));
  expectNoSecret(lines.join());
  return { hasPassed, lines, failures: lines.filter((line) => line.startsWith('FAIL')) };
}

async function expectFailures(visit: ReturnType<typeof doctor>, ...patterns: RegExp[]) {
  expect(await visit).toMatchObject({
    hasPassed: false,
    failures: patterns.map((pattern) => expect.stringMatching(pattern)),
  });
}

it('exits with 1 when a check fails', async () =>
  expect(await inTerminal([], { DISCORD_TOKEN: PASSWORD })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/1 check failed/),
    stderr: '',
  }));

it('passes before a first start, and only reads', async () => {
  const folder = join(scratchFolder(), 'data');
  const { status, stdout } = await inTerminal([], { DATA_DIR: folder });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/QuickChart drew one[^]*All passed/)]);
  expect(rig.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  expect([existsSync(folder), rig.discord.gateway.identifies]).toEqual([false, 0]);
});

it('names every fault in the portal at once', async () => {
  const { world, gateway } = rig.discord;
  Object.assign(world.portal, {
    scopes: ['applications.commands'],
    permissions: String(INVITE_PERMISSIONS & ~Permission.SendPolls),
    endpointUrl: 'https://example.org',
  });
  gateway.identifies = 1000;
  await expectFailures(
    doctor({ DISCORD_GUILD_ID: '1' }),
    /Default Install Settings.*add the `bot` scope and Create Polls\./,
    /Endpoint URL.*Clear it/,
    /Commands.*not in the server/,
    /Logins.*used up/,
  );
});

it('notices what would stop an invite', async () => {
  rig.discord.world.portal.needsCodeGrant = true;
  await expectFailures(doctor(), /Code Grant/);
  rig.discord.world.installs = [1];
  await expectFailures(doctor(), /Tick Guild Install/);
});

it.for([
  [{ DISCORD_TOKEN: undefined }, /Token.*is not set/],
  [{ DISCORD_TOKEN: PASSWORD }, /Token.*reset it/],
  [{ DISCORD_TOKEN: `${PASSWORD} x` }, /Token.*stray character/],
  [{ DISCORD_API_URL: 'http://127.0.0.1:9/api' }, /Token.*could not be reached/],
  [{ WORKERS: 'many' }, /Settings.*WORKERS/],
  [{ DATA_DIR: '/dev/null/data' }, /Store.*not a folder/],
  [{ REDIS_URL: `redis://:${PASSWORD}@127.0.0.1:9` }, /Redis.*ECONNREFUSED/],
  [{ QUICKCHART_URL: `http://me:${PASSWORD}@127.0.0.1:9` }, /Charts.*correct QUICKCHART_URL/],
] as const)('fails with %j', ([env, pattern]) => expectFailures(doctor(env), pattern));

it('leaves an old store as it is, and finds a foreign, newer or damaged one', async () => {
  const path = storePath(rig.dataDir);
  new Database(path, migrations.slice(0, 1)).close();
  const before = readFileSync(path);
  expect((await doctor()).lines.join('\n')).toMatch(/pass {2}Store.*will be upgraded/);
  expect(readFileSync(path).equals(before)).toBe(true);

  const store = new Store(path);
  store.setNote('application', '1');
  store.close();
  await expectFailures(doctor(), /another application/);
  new Database(path, [...migrations, 'SELECT 1']).close();
  await expectFailures(doctor(), /newer Long Odds/);

  const damaged = scratchFolder();
  writeFileSync(storePath(damaged), before.fill(7, 8192));
  await expectFailures(doctor({ DATA_DIR: damaged }), /Store.*restore a backup/);
});

it.skipIf(lacks('redis'))('finds a Redis that refuses it, may evict, or is frozen', async () => {
  await rig.startRedis();
  const url = rig.env.REDIS_URL!;
  await expectFailures(
    doctor({ REDIS_URL: url.replace(REDIS_PASSWORD, PASSWORD) }),
    /refused the user name or password/,
  );
  const redis = new Redis(url);
  await redis.config('SET', 'maxmemory-policy', 'allkeys-lru');
  redis.disconnect();
  await expectFailures(doctor(rig.env), /noeviction/);
  rig.redis.process.kill('SIGSTOP');
  await expectFailures(doctor(rig.env), /no answer/);
});

it.for([
  ['5.0.14', /too old.*6\.2 or later/],
  ['6.0.20', /too old/],
  ['6.2.0', /answers/],
  ['6.10.1', /answers/],
  ['10.0.0', /answers/],
] as const)('judges a Redis of version %s', async ([version, verdict]) => {
  const info = `redis_version:${version}\r\nloading:0\r\n`;
  // As an old one does, it knows nothing of the handshake.
  const server = createSocketServer((socket) =>
    socket
      .on('error', () => {})
      .on('data', (sent) => {
        for (const [, command = ''] of String(sent).matchAll(/\*\d+\r\n\$\d+\r\n(\w+)/g))
          socket.write(
            /info/i.test(command)
              ? `$${info.length}\r\n${info}\r\n`
              : `-ERR unknown command \`${command}\`\r\n`,
          );
      }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const said = await checkRedis(`redis://127.0.0.1:${port}`).catch(String);
  server.close();
  expect(said).toMatch(verdict);
});

it.skipIf(lacks('redis'))('tries a channel beside a running bot, and leaves no trace', async () => {
  await rig.startRedis();
  await Promise.all([rig.startBot(), rig.startWorker()]);
  const actor = rig.person();
  const poll = await rig.ask(actor, '/poll knights');
  const { messages, gateway } = rig.discord;
  const posted = new Set<string>();
  messages.on('change', (message) => {
    if (posted.has(message.id)) return;
    posted.add(message.id);
    if (message.poll) messages.vote(message, actor.person.id, message.poll.answers[1]!.answer_id);
  });
  const link = `https://discord.com/channels/${actor.channel.guild!.id}/${actor.channel.id}`;
  const { status, stdout } = await inTerminal([`channel:${link}`], rig.env);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(
      /up to date[^]*is sound[^]*never evicts[^]*skip.*press:true[^]*read back 1 vote\.[^]*Deleted 6 messages\.\n/,
    ),
  ]);
  expect([messages.in(actor.channel), gateway.identifies]).toEqual([[poll], 1]);
  expect(rig.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  expect(await rig.guess(actor, poll, '1/4')).toContain('Your guess is in');
});

it('makes its poll as the bot does, in the reply to a press, which a running bot leaves alone', async () => {
  await rig.startAll();
  const actor = rig.person();
  const { messages } = rig.discord;
  const ended = inTerminal([`channel:${actor.channel.id}`, 'press:true']);
  const hasButton = (message: object) => JSON.stringify(message).includes('Press me');
  rig.press(actor, await until(() => messages.in(actor.channel).find(hasButton)), 'Press me');
  expect(await ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/pass {2}Poll in a reply[^]*Ended it[^]*Deleted 7 messages\.\n/),
  });
  const withPoll = rig.requests.filter(({ json }) => Object(json).poll);
  expect(withPoll.map(({ method, path }) => `${method} ${path.split('/').at(-1)}`)).toEqual([
    'PATCH @original',
  ]);
  expect(messages.in(actor.channel)).toEqual([]);
  await rig.ask(actor, '/snap', /Thanos dies/);
});

it.for<[string, Partial<Channel>, RegExp[]]>([
  ['View Channel', { denied: Permission.ViewChannel }, [/Channel.*Grant the bot View Channel/]],
  ['Send Messages', { denied: Permission.SendMessages }, [/Text.*Grant the bot Send Messages/]],
  [
    'Attach Files and Create Polls',
    { denied: Permission.AttachFiles | Permission.SendPolls },
    [/chart.*Attach Files/, /CSV.*Attach Files/, /poll.*Create Polls/],
  ],
  [
    'Connect',
    { denied: Permission.Connect, type: ChannelType.GuildVoice },
    [/History.*Connect/, /end.*Connect/],
  ],
])('says to grant %s, and still tidies up', async ([, change, patterns]) => {
  const channel = Object.assign(rig.server(), change);
  await expectFailures(doctor({}, channel.id), ...patterns);
  expect(rig.discord.messages.in(channel)).toEqual([]);
});

it('notices an embed dropped in silence, and links to what it could not delete', async () => {
  const channel = rig.server({ denied: Permission.SendPolls });
  rig.fault = ({ method }, handle) => {
    if (method === 'DELETE') throw new Error('Bad gateway');
    return method === 'POST' ? { ...(handle() as object), embeds: [] } : handle();
  };
  await expectFailures(
    doctor({}, readSlashOptions(doctorOptions, `channel:<#${channel.id}>`).channel),
    /chart.*without its embed/,
    /Menus.*without its embed/,
    /Native poll/,
    new RegExp(`by hand:( https://discord.com/channels/\\d+/${channel.id}/\\d+){4}$`),
  );
});

it('refuses a channel’s name, and sends nothing', async () => {
  expect(await inTerminal(['channel:#general'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/id or link/),
  });
  expect(rig.requests).toEqual([]);
});
