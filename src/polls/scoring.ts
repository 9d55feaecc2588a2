import type { Answer } from '../math/answer.ts';
import { distanceBetween, type Guess, pointsFor, positionOf } from './scale.ts';

export type PollStyle = 'number' | 'choice';

/** Why a player is left out of a round's ranking. */
export type Excuse = 'chose' | 'peeked' | 'repeat';

export interface Entry extends Guess {
  readonly userId: string;
  readonly excuse: Excuse | null;
}

export interface Score extends Entry {
  readonly distance: number;
  /** Null for a player with an excuse. Equal distances share a rank. */
  readonly rank: number | null;
  readonly points: number;
}

/** Closest first. */
export function scoreRound(answer: Answer, entries: readonly Entry[]): Score[] {
  const measured = entries
    .map((entry) => ({ ...entry, distance: distanceBetween(entry.position, positionOf(answer)) }))
    .toSorted((a, b) => a.distance - b.distance);
  let ranked = 0;
  let ahead = { rank: 0, distance: -1 };
  return measured.map((entry) => {
    if (entry.excuse) return { ...entry, rank: null, points: 0 };
    ranked++;
    if (entry.distance > ahead.distance) ahead = { rank: ranked, distance: entry.distance };
    return { ...entry, rank: ahead.rank, points: pointsFor(answer.kind, entry.distance) };
  });
}

/** Why a whole round stays out of the league. */
export type Unranked = 'open-votes' | 'no-server' | 'too-few';

export function whyUnranked(
  poll: { readonly style: PollStyle; readonly guildId: string | null },
  scores: readonly Score[],
): Unranked | undefined {
  if (poll.style === 'choice') return 'open-votes';
  if (poll.guildId === null) return 'no-server';
  return scores.filter(({ rank }) => rank !== null).length < 2 ? 'too-few' : undefined;
}
