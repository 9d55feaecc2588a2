import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { openApiComplaint } from '../support/openapi.ts';
import { longodds, run, scratchFolder } from '../support/processes.ts';
import { Rig } from '../support/rig.ts';

let rig: Rig;
beforeEach(async () => void (rig = await Rig.prepare('embedded')));
afterEach(() => rig.close());

const registrations = () => rig.requests.filter(({ method }) => method === 'PUT');

it('registers its commands only when they have changed, and prints its invite links', async () => {
  await rig.startBot();
  expect(rig.bot.output).toContain(
    `client_id=${rig.discord.world.bot.id}&scope=bot+applications.commands&permissions=563224831446016`,
  );
  expect(await rig.bot.stop('SIGTERM')).toBe(0);
  await rig.startBot();
  expect(registrations()).toHaveLength(1);

  rig.discord.world.installs = [0];
  await rig.restartBot();
  expect(registrations()).toHaveLength(2);
  expect(rig.discord.world.commands.get('global')![0]).toMatchObject({
    name: 'snap',
    integration_types: [0],
    contexts: [0, 1],
  });
});

it('reads a .env as Windows saves it, and registers in one server only', async () => {
  const { guild } = rig.server();
  const folder = scratchFolder();
  const lines = [
    `DISCORD_TOKEN = "Bot ${rig.discord.token}"`,
    `DISCORD_GUILD_ID=${guild!.id} # mine`,
    'REDIS_URL=',
    'MAX_TRIALS=1,000',
  ];
  writeFileSync(join(folder, '.env'), `\uFEFF${lines.join('\r\n')}`);
  rig.bot = longodds(
    ['start'],
    { DISCORD_TOKEN: '', DISCORD_API_URL: `${rig.discord.apiUrl}/`, DATA_DIR: rig.dataDir },
    folder,
  );
  await rig.bot.says(/ready/);
  expect([...rig.discord.world.commands.keys()]).toEqual([guild!.id]);
  await rig.ask(
    rig.person([...rig.discord.world.channels.values()][0]),
    '/snap',
    /· 1,000 trials ·/,
  );
});

it('stops on a bad token without logging in, and slows a loop of failed starts', async () => {
  for (let start = 0; start < 15; start++) {
    const bot = rig.launchBot({ DISCORD_TOKEN: 'wrong' });
    expect([await bot.exited, bot.output]).toEqual([
      2,
      expect.stringMatching(/^Discord refused DISCORD_TOKEN, so reset it[^\n]*\n$/),
    ]);
  }
  const next = rig.launchBot({ DISCORD_TOKEN: 'wrong' });
  await next.says(/waits before logging in/);
  await next.stop();
  expect([rig.requests.length, rig.discord.gateway.identifies]).toEqual([15, 0]);
  await rig.startBot();
  expect(rig.bot.output).not.toMatch(/waits/);
});

it('stops when Discord revokes its token', async () => {
  await rig.startBot();
  rig.discord.gateway.drop(4004);
  expect([await rig.bot.exited, rig.discord.gateway.identifies]).toEqual([2, 1]);
});

it.for([
  ['bot', {}, /^DISCORD_TOKEN is not set/],
  ['start', { NODE_ENV: 'production' }, /^DISCORD_TOKEN is not set/],
  ['bot', { DISCORD_TOKEN: 't' }, /needs REDIS_URL/],
  ['worker', {}, /needs REDIS_URL/],
  ['start', { DISCORD_TOKEN: 't', WORKERS: 'many' }, /^WORKERS must be a whole number/],
  [
    'start',
    { DISCORD_TOKEN: 't', DISCORD_GUILD_ID: 'my server' },
    /^DISCORD_GUILD_ID must be all digits/,
  ],
  ['worker', { REDIS_URL: 'localhost:6379' }, /^REDIS_URL must be an address/],
  ['start', { DISCORD_TOKEN: 't', DATA_DIR: '/dev/null/data' }, /^DATA_DIR .* cannot be written/],
] as const)('`longodds %s` with %j stops with one sentence', async ([command, env, message]) => {
  const { status, stderr } = await run([command], env);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
});

it.skipIf(!needs.openApi)('has an OpenAPI check that can fail', () => {
  expect(
    openApiComplaint({
      method: 'POST',
      path: '/channels/1/messages',
      json: { embeds: [{ color: 'red' }] },
    }),
  ).toMatch(/color/);
});
