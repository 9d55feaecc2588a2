import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { ReadingTurns } from '../../src/discord/reading-turns.ts';

/** Each reading takes as long as it says, and notes when it began. */
function thread() {
  let now = 0;
  const began: string[] = [];
  async function sleep(ms: number) {
    const end = now + ms;
    await setImmediate();
    now = Math.max(now, end);
  }
  const turns = new ReadingTurns({ now: () => now, sleep });
  const read = (who: string, ms: number, then = () => {}) =>
    turns.take(who, () => {
      began.push(`${who} ${now}`);
      now += ms;
      then();
    });
  return { began, read };
}

it('lets others in between one person’s slow readings', async () => {
  const { began, read } = thread();
  await Promise.all([read('ann', 100), read('ann', 100), read('ann', 100), read('bo', 1)]);
  expect(began).toEqual(['ann 0', 'bo 100', 'ann 400', 'ann 800']);
});

it('starts quick readings at once', () => {
  const { began, read } = thread();
  for (const ms of [10, 10, 10]) void read('ann', ms);
  expect(began).toEqual(['ann 0', 'ann 10', 'ann 20']);
});

it('counts a slow reading that ends in a refusal', async () => {
  const { began, read } = thread();
  const refused = read('ann', 50, () => {
    throw new Error('No');
  });
  await expect(refused).rejects.toThrow('No');
  await read('ann', 1);
  expect(began).toEqual(['ann 0', 'ann 200']);
});

it('refuses a reading whose turn would come too late for Discord', async () => {
  const { read } = thread();
  const all = await Promise.allSettled([200, 200, 200, 200].map((ms) => read('ann', ms)));
  expect(all.map((each) => ('reason' in each ? each.reason.message : 'read'))).toEqual([
    'read',
    'read',
    'read',
    expect.stringContaining('several long questions at once'),
  ]);
});
