import { DiscordAPIError } from 'discord.js';

/** Discord's JSON error codes, by what they mean to us. */
const CODES = {
  'already-answered': [40060],
  'channel-gone': [10003, 10004],

  'poll-sent': [520003],
  'not-allowed': [50013],
  'never-answered': [10015, 10062],
};

export function isDiscordError(error: unknown, meaning: keyof typeof CODES): boolean {
  return error instanceof DiscordAPIError && CODES[meaning].includes(Number(error.code));
}

/**
 * A 4xx other than 429, which discord.js waits out itself. Asking again would fail again, and
 * Discord blocks addresses that keep at it.
 */
export function isFinal(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError;
}

/** The result of a call, or undefined if Discord refuses it for good. */
export async function unlessRefused<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (isFinal(error)) return undefined;
    throw error;
  }
}
