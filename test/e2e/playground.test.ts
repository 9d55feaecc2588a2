import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  cardWith,
  guessAs,
  lastMessage,
  openPlayground,
  playAs,
  press,
  send,
} from '../support/browser.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, longodds } from '../support/processes.ts';
import { freshDataDir } from '../support/queue-cache.ts';

afterAll(cleanUp);

it('keeps apart from a real bot’s token, Redis and store, and refuses other origins and hosts', async () => {
  const dataDir = freshDataDir();
  const child = longodds(['playground'], {
    PORT: '0',
    DATA_DIR: dataDir,
    DISCORD_TOKEN: 'real',
    REDIS_URL: 'redis://127.0.0.1:9',
  });
  const [address] = await child.says(/http:\/\/127\.0\.0\.1:\d+/);
  const statusWith = async (headers: Record<string, string>) => {
    const [response] = await once(request(address, { headers, agent: false }).end(), 'response');
    return response.resume().statusCode;
  };
  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ origin: 'http://elsewhere.test' })).toBe(403);
  expect(await statusWith({ host: 'elsewhere.test' })).toBe(403);
  expect(await child.stop('SIGINT')).toBe(0);
  expect(readdirSync(dataDir)).toEqual(['cache']);
});

describe.skipIf(!needs.chromium)('in Chromium, at phone width', () => {
  let open: Awaited<ReturnType<typeof openPlayground>>;
  beforeAll(async () => void (open = await openPlayground({ width: 360, height: 740 })));
  afterAll(() => open.browser.close());

  it('says how to get a token, and runs /snap from the first example', async () => {
    const { page, child } = open;
    expect(child.output).toMatch(/^No DISCORD_TOKEN.*\n.*\.env.*\nThe playground is at/);
    const example = page.locator('.welcome button').first();
    expect(await example.innerText()).toBe('/snap avengers:6');
    await example.click();
    const chart = (await cardWith(page, 'Thanos dies: 79.4%')).locator('img.picture');
    expect(
      await chart.evaluate((image: HTMLImageElement) => [image.naturalWidth, image.alt]),
    ).toEqual([1000, expect.stringMatching(/who wins/)]);
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
      0,
    );
  });

  it('completes commands, options and values from the keyboard', async () => {
    const { page } = open;
    await page.locator('#line').focus();
    for (const step of ['/sn', 'Enter', 'fi', 'Tab', 'ArrowDown', 'ArrowDown', 'Enter']) {
      await (/^[A-Z]/.test(step) ? page.keyboard.press(step) : page.keyboard.type(step));
    }
    expect(await page.locator('#line').inputValue()).toBe('/snap first:avengers ');
    await page.keyboard.press('Enter');
    await cardWith(page, 'who snap first');
    await page.locator('#line').fill('/daily set timezone:tok');
    await page.getByRole('option', { name: 'Asia/Tokyo' }).waitFor();
  });

  it('holds a poll with three players, and shows the reveal', async () => {
    const { page } = open;
    await send(page, '/poll knights');
    for (const [player, guess] of [
      ['Player 2', '1 in 4'],
      ['Player 3', '50%'],
      ['Player 4', '0,1'],
    ] as const)
      await guessAs(page, player, guess);
    await playAs(page, 'Host');
    expect(await page.getByText('Your guess is in').count()).toBe(0);
    await press(page, 'Reveal');
    expect(await (await cardWith(page, 'median of 3')).textContent()).toMatch(
      /Player 2\s*25% · spot on · 100 points/,
    );
  });

  it('takes votes in a native poll, and a file', async () => {
    const { page } = open;
    await send(page, '/poll snap style:choice');
    await page.locator('.poll').getByRole('button', { name: '79%' }).click();
    await page.getByText('1 voted').waitFor();
    await page.locator('#line').fill('/rigged file:');
    await page.locator('input[type=file]').setInputFiles({
      name: 'flips.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('HT'.repeat(15)),
    });
    await page.getByRole('button', { name: 'Send' }).click();
    expect(await (await cardWith(page, 'Read 30')).textContent()).toContain('Not random');
  });

  it('shows typed text as text, and has asked for nothing from outside', async () => {
    const { page, problems } = open;
    await send(page, '<img src=x onerror=alert(1)> <b>hello</b>');
    await lastMessage(page).getByText('<b>hello</b>').waitFor();
    await send(page, '/snap avengers:0');
    await page.getByRole('alert').getByText('from 1 to 1000').waitFor();
    expect(problems).toEqual([]);
  });
});
