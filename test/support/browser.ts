import { chromium, type Page } from 'playwright-core';
import { needs } from './needs.ts';
import { longodds } from './processes.ts';
import { freshDataDir } from './queue-cache.ts';

interface Viewport {
  readonly width: number;
  readonly height: number;
}

export const PHONE: Viewport = { width: 380, height: 740 };

export async function openPage(address: string, viewport: Viewport, scale = 1, hasTouch = false) {
  const browser = await chromium.launch({
    executablePath: needs.chromium,
    args: ['--disable-gpu', '--disable-quic'],
  });
  const page = await browser.newPage({ viewport, deviceScaleFactor: scale, hasTouch });
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on(
    'request',
    (request) => request.url().startsWith(address) || problems.push(request.url()),
  );
  await page.goto(address);
  return { browser, page, problems };
}

export async function openPlayground(viewport: Viewport, scale = 1) {
  const child = longodds(['start'], { PORT: '0', DATA_DIR: freshDataDir() });
  const [address] = await child.says(/http:\/\/127\.0\.0\.1:\d+/);
  return { child, ...(await openPage(address, viewport, scale)) };
}

export const lastMessage = (page: Page) => page.locator('discord-message').last();

export async function send(page: Page, line: string) {
  await page.getByRole('combobox', { name: 'Message' }).fill(line);
  await page.getByRole('button', { name: 'Send' }).click();
}

/** Presses those that name a key, such as `Tab`, and types the rest. */
export async function keys(page: Page, ...steps: string[]) {
  for (const step of steps)
    await (/^[A-Z]/.test(step) ? page.keyboard.press(step) : page.keyboard.type(step));
}

export async function attach(page: Page, name: string, text: string) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Attach a file' }).click();
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByRole('button', { name: `Remove ${name}` }).waitFor();
}

/** How far the channel's contents, or another part's, stick out past its side. */
export const overflowOf = (page: Page, part = 'main') =>
  page.locator(part).evaluate((box) => box.scrollWidth - box.clientWidth);

export async function playAs(page: Page, name: string) {
  await page.getByLabel('Playing as').selectOption({ label: name });
}

export async function press(page: Page, label: string) {
  await page.locator('discord-button').getByText(label, { exact: true }).last().click();
}

export async function guessAs(page: Page, name: string, guess: string) {
  await playAs(page, name);
  await press(page, 'Guess');
  await page.locator('dialog input').fill(guess);
  await page.keyboard.press('Enter');
  await lastMessage(page).getByText('Your guess is in').waitFor();
}

/** The newest message with this text, once its chart has loaded. */
export async function cardWith(page: Page, text: string) {
  const card = page.locator('discord-message', { hasText: text }).last();
  await card.locator('img.picture').evaluate((image: HTMLImageElement) => image.decode());
  return card;
}
