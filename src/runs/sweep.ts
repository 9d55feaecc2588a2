import type { Figure, Point, Series } from '../math/figure.ts';
import { puzzleNamed, type Question } from '../puzzles/question.ts';
import { formatNumber } from '../text/numbers.ts';
import { counted } from '../text/phrases.ts';

export interface SweepReport {
  readonly summary: string;
  readonly chart: Figure;
}

export function reportSweep({ puzzle, params }: Question): SweepReport {
  const { title, setting, points, current, even } = puzzleNamed(puzzle).maths.sweep(params);
  const pointAt = (x: number): Point[] => points.filter((point) => point[0] === x);
  const evenMark = (x: number): Series => ({
    label: `Even: ${formatNumber(x)}`,
    mark: 'dashes',
    colour: 'ink',
    points: [
      [x, 0],
      [x, 1],
    ],
  });
  const evenWords =
    even === undefined
      ? 'The odds never pass through even'
      : `The odds are nearest to even at **${formatNumber(even)}**`;
  const summary = `${setting}: this card has **${formatNumber(current)}**. ${evenWords}.`;
  return {
    summary,
    chart: {
      title,
      alt: `Line chart. ${title}, at ${counted(points.length, 'setting')}. ${summary.replaceAll('*', '')}`,
      x: { scale: 'number', title: setting },
      y: { scale: 'chance' },
      series: [
        { label: 'Exact', mark: 'line', colour: 'main', points },
        ...(even === undefined ? [] : [evenMark(even)]),
        {
          label: `This card: ${formatNumber(current)}`,
          mark: 'spot',
          colour: 'second',
          points: pointAt(current),
        },
      ],
    },
  };
}
