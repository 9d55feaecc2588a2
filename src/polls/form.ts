// One player's form, from their past rounds.
import type { Answer, AnswerKind } from '../math/answer.ts';
import type { Figure, Point, Series } from '../math/figure.ts';
import { at } from '../math/lists.ts';
import type { Question } from '../puzzles/question.ts';
import { counted } from '../text/phrases.ts';
import { largestAnswer } from './guess.ts';
import { distanceBetween, type Guess, positionOf } from './scale.ts';

export interface PastRound extends Guess {
  readonly question: Question;
  readonly answer: Answer;
}

const ROUNDS_CHARTED = 100;

/** The median distance, among rounds of one kind. */
export function typicalMiss(rounds: readonly PastRound[], kind: AnswerKind): number | undefined {
  const misses = rounds
    .filter(({ answer }) => answer.kind === kind)
    .map(({ position, answer }) => distanceBetween(position, positionOf(answer)))
    .toSorted((a, b) => a - b);
  if (misses.length === 0) return undefined;
  return (at(misses, (misses.length - 1) >> 1) + at(misses, misses.length >> 1)) / 2;
}

export function leanOf(rounds: readonly PastRound[]): {
  high: number;
  low: number;
  tends: 'high' | 'low' | undefined;
} {
  const sides = rounds.map(({ position, answer }) =>
    distanceBetween(position, positionOf(answer)) === 0 ? 0 : position - positionOf(answer),
  );
  const [high, low] = [
    sides.filter((side) => side > 0).length,
    sides.filter((side) => side < 0).length,
  ];
  // A lean has to be more than one standard deviation from an even split.
  const isLean = Math.abs(high - low) > Math.sqrt(high + low);
  return { high, low, tends: isLean ? (high > low ? 'high' : 'low') : undefined };
}

/** `rounds` has the latest first. A count is drawn as its share of the largest possible. */
export function formFigure(rounds: readonly PastRound[]): Figure {
  const shown = rounds.slice(0, ROUNDS_CHARTED);
  const pointOf = ({ question, answer, value }: PastRound): Point => [
    answer.value / largestAnswer(question),
    value / largestAnswer(question),
  ];
  const dots = (kind: AnswerKind, label: string, colour: Series['colour']): Series[] => {
    const points = shown.filter(({ answer }) => answer.kind === kind).map(pointOf);
    return points.length === 0 ? [] : [{ label, mark: 'dot', colour, points }];
  };
  const { high, low } = leanOf(shown);
  return {
    title: 'Guesses against the answers',
    alt: `Scatter chart of the last ${counted(shown.length, 'guess', 'guesses')} against their answers: ${high} too high and ${low} too low.`,
    x: { scale: 'chance', title: 'Answer', max: 1 },
    y: { scale: 'chance', title: 'Guess', max: 1 },
    series: [
      {
        label: 'Perfect',
        mark: 'dashes',
        colour: 'ink',
        points: [
          [0, 0],
          [1, 1],
        ],
      },
      ...dots('chance', 'Chances', 'main'),
      ...dots('count', 'Counts (% of max)', 'second'),
    ],
  };
}
