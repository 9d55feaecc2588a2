import type { Answer } from '../math/answer.ts';
import type { Figure, Point } from '../math/figure.ts';
import { at, range, sum } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import type { Tally } from '../puzzles/puzzle.ts';
import { puzzleNamed } from '../puzzles/question.ts';
import { formatAnswer, formatCompact, formatNumber } from '../text/numbers.ts';
import { defaultTrials, type Run } from './plan.ts';
import { estimateFrom, mergeTallies, playTrials } from './simulate.ts';

export interface Working {
  readonly steps: readonly string[];
  readonly facts: readonly string[];
  readonly chart: Figure;
}

const LOOKS_PER_DECADE = 4;

/** A fresh simulation, looked at from 10 trials up to the largest affordable power of ten. */
function closingIn(run: Run, answer: Answer): Figure {
  const decades = Math.max(2, Math.floor(Math.log10(Math.min(run.trials, defaultTrials(run) / 2))));
  const random = new Random(run.seed, 'working');
  let tally: Tally = [];
  const looks = range(LOOKS_PER_DECADE, decades * LOOKS_PER_DECADE).map((look) => {
    const x = look / LOOKS_PER_DECADE;
    const more = Math.round(10 ** x) - sum(tally);
    tally = mergeTallies([tally, playTrials(puzzleNamed(run.puzzle), run.params, more, random)]);
    return { x, ...estimateFrom(run, tally) };
  });
  const trace = (key: 'value' | 'low' | 'high'): Point[] =>
    looks.map((look) => [look.x, look[key]]);
  return {
    title: 'A fresh simulation closing in',
    alt: `Line chart of a simulated answer and its 95% interval narrowing towards the exact ${formatAnswer(answer)}, from 10 to ${formatNumber(sum(tally))} trials.`,
    x: {
      scale: 'ruler',
      title: 'Trials so far',
      min: 1,
      max: decades,
      labels: range(1, decades).map((decade) => formatCompact(10 ** decade)),
    },
    y: {
      scale: answer.kind === 'chance' ? 'chance' : 'number',
      min: Math.min(answer.value, ...looks.map((look) => look.low)),
    },
    series: [
      {
        label: '95% interval',
        mark: 'dashes',
        colour: 'second',
        points: [...trace('high'), ...trace('low').toReversed()],
      },
      {
        label: 'Exact',
        mark: 'line',
        colour: 'main',
        points: [
          [1, answer.value],
          [at(looks, -1).x, answer.value],
        ],
      },
      { label: 'Simulated', mark: 'dot', colour: 'ink', points: trace('value') },
    ],
  };
}

export function showWorking(run: Run): Working {
  const { maths, words } = puzzleNamed(run.puzzle);
  const solution = maths.solve(run.params);
  return {
    steps: words.working(run.params, solution),
    facts: words.facts(run.params, solution),
    chart: closingIn(run, solution.answer),
  };
}
