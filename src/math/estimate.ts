import type { AnswerKind } from './answer.ts';
import { at, sum } from './lists.ts';

/** A simulated value and its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

/** Wilson's interval with continuity correction (Newcombe, 1998), which holds for rare events. */
function estimateChance(hits: number, trials: number): Estimate {
  const bound = (count: number, side: number): number => {
    const spread = Z * Math.sqrt((count * (trials - count)) / trials + Z ** 2 / 4);
    return (count + Z ** 2 / 2 + side * spread) / (trials + Z ** 2);
  };
  return {
    value: hits / trials,
    low: hits === 0 ? 0 : bound(hits - 0.5, -1),
    high: hits === trials ? 1 : bound(hits + 0.5, 1),
  };
}

/**
 * The normal interval after adding z²/2 imagined trials at each end of the range, as Agresti and
 * Coull do for a chance. That keeps it from shrinking to a point when every trial agrees.
 */
function estimateMean(tally: readonly number[], scores: readonly number[]): Estimate {
  const total = (term: (score: number) => number): number =>
    sum(tally.map((count, outcome) => count * term(at(scores, outcome))));
  const [min, max] = [Math.min(...scores), Math.max(...scores)];
  const padded = (term: (score: number) => number): number =>
    (total(term) + (Z ** 2 / 2) * (term(min) + term(max))) / (sum(tally) + Z ** 2);
  const centre = padded((score) => score);
  const margin = Z * Math.sqrt(padded((score) => (score - centre) ** 2) / (sum(tally) + Z ** 2));
  return {
    value: total((score) => score) / sum(tally),
    low: Math.max(min, centre - margin),
    high: Math.min(max, centre + margin),
  };
}

/** The mean score, where `tally[i]` trials each scored `scores[i]` (0 or 1 for a chance). */
export function estimate(
  kind: AnswerKind,
  tally: readonly number[],
  scores: readonly number[],
): Estimate {
  if (kind === 'count') return estimateMean(tally, scores);
  return estimateChance(sum(tally.filter((_, outcome) => scores[outcome] === 1)), sum(tally));
}
