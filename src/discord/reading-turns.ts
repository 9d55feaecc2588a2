// What is typed is read before the first response, on the thread that everybody shares.
import { setTimeout as sleep } from 'node:timers/promises';
import QuickLRU from 'quick-lru';
import { Refusal } from '../language/input/refusal.ts';
import { say } from './words.ts';

/** Nearly everything is read within this. A long script is not. */
const QUICK_MS = 10;
/** Resting this many times as long leaves three quarters of the thread to other people. */
const REST = 3;
/** Discord allows 3 s for the first response. */
const MAX_WAIT_MS = 1500;

export interface Clock {
  /** Milliseconds that only go forward. */
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

/** After a slow reading, that person's next one waits, and nobody else's does. */
export class ReadingTurns {
  readonly #restingUntil = new QuickLRU<string, number>({ maxSize: 1000 });
  readonly #clock: Clock;

  constructor(clock: Clock = { now: () => performance.now(), sleep }) {
    this.#clock = clock;
  }

  /** Only what `read` does before it first awaits is counted. With no rest due, it starts at once. */
  async take<T>(userId: string, read: () => T | Promise<T>): Promise<T> {
    const clock = this.#clock;
    const restLeft = (): number => (this.#restingUntil.get(userId) ?? 0) - clock.now();
    const deadline = clock.now() + MAX_WAIT_MS;
    while (restLeft() > 0) {
      if (clock.now() + restLeft() > deadline) throw new Refusal(say.tooFast);
      await clock.sleep(restLeft());
    }
    const start = clock.now();
    try {
      return read();
    } finally {
      const spent = clock.now() - start;
      if (spent > QUICK_MS)
        this.#restingUntil.set(userId, clock.now() + Math.min(REST * spent, MAX_WAIT_MS));
    }
  }
}
