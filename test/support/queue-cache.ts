import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from './processes.ts';

/** An empty embedded queue, made once so that each bot under test starts quickly. */
export const QUEUE_CACHE = join(ROOT, 'node_modules/.cache/longodds');

export function freshDataDir() {
  const dataDir = scratchFolder();
  if (existsSync(QUEUE_CACHE)) cpSync(QUEUE_CACHE, join(dataDir, 'cache'), { recursive: true });
  return dataDir;
}
