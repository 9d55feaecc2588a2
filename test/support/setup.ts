// Runs once before the tests.
import { pino } from 'pino';
import { startEmbedded } from '../../src/jobs/embedded.ts';
import { needs } from './needs.ts';
import { QUEUE_CACHE } from './queue-cache.ts';

export default async function setup() {
  const missing = Object.keys(needs).filter((name) => !needs[name as keyof typeof needs]);
  if (missing.length > 0) {
    if (process.env.NO_SKIPS)
      throw new Error(`NO_SKIPS is set, but there is no ${missing.join(', ')}`);
    console.warn(`Skipping the tests that need: ${missing.join(', ')}. See docs/testing.md.`);
  }
  await (await startEmbedded(QUEUE_CACHE, pino({ level: 'silent' }))).close();
}
