// Discord resets a token that logs in 1,000 times in a day, and a supervisor restarts for ever.
import { createHash } from 'node:crypto';
import type { Store } from '../store/store.ts';

const FREE_STARTS = 15;
const MAX_WAIT_MS = 15 * 60_000;

/** A bot that has run this long started well. */
export const STEADY_MS = 10 * 60_000;

/** By token, so that a corrected one starts at once. */
function noteName(token: string): string {
  return `starts ${createHash('sha256').update(token).digest('hex').slice(0, 8)}`;
}

/** Counts a start, and says how long to wait first. That doubles with each failed start in a row. */
export function noteStart(store: Store, token: string): number {
  const failed = Number(store.note(noteName(token)) ?? 0);
  store.setNote(noteName(token), String(failed + 1));
  return failed < FREE_STARTS ? 0 : Math.min(MAX_WAIT_MS, 5000 * 2 ** (failed - FREE_STARTS));
}

export function noteGoodStart(store: Store, token: string): void {
  store.setNote(noteName(token), '0');
}
