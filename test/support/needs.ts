// What some tests need beyond Node. Without it they are skipped, except in CI, where that fails.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, ROOT } from './processes.ts';

const existing = (path: string) => (existsSync(path) ? path : undefined);
const reference = process.env.REFERENCE_DIR ?? join(ROOT, '../shared');

export const needs = {
  redis: findProgram('redis-server'),
  chromium:
    process.env.CHROMIUM_PATH ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
  openApi: existing(join(reference, 'discord/spec/openapi.json')),
  sazaeRecord: existing(join(reference, 'records/sazae-1996-2026.csv')),
};
