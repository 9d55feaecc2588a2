// One of each kind of message that the bot posts.
import { type Card, lines } from '../../discord/card.ts';
import { libraryCard } from '../../bot/answers/library-card.ts';
import { puzzleCard } from '../../bot/answers/puzzle-card.ts';
import { pollControls } from '../../bot/polls/controls.ts';
import { choicePollCard } from '../../bot/polls/poll-card.ts';
import { offerChoices } from '../../contests/polls/choices.ts';
import { asking } from '../../contests/polls/poll.ts';
import { puzzles } from '../../puzzles/library/index.ts';
import { at } from '../../odds/math/lists.ts';
import { drawFigure } from '../../charts/pictures/draw.ts';
import { readQuestion } from '../../puzzles/question.ts';
import { planRun } from '../../puzzles/runs/plan.ts';
import { buildReport, type Report } from '../../puzzles/runs/report.ts';
import { playShard } from '../../puzzles/runs/simulate.ts';
import { DEFAULT_LANGUAGE } from '../../language/language.ts';

const text = '-# A test by `longodds doctor`. It will be deleted in a moment.';
const TRIALS = 1000;
const question = readQuestion(at(puzzles, 0), {});

export function sampleReport(): Report {
  const run = planRun(question, {}, { maxTrials: TRIALS, freshSeed: () => 1 });
  return buildReport(run, playShard(run, 0), false, DEFAULT_LANGUAGE);
}

export async function chartCard(): Promise<Card> {
  const report = sampleReport();
  const { png } = await drawFigure(report.chart, undefined, DEFAULT_LANGUAGE);
  return {
    ...puzzleCard(report, DEFAULT_LANGUAGE),
    text,
    picture: { png: png.toString('base64'), alt: report.chart.alt },
  };
}

export const textCard: Card = { text };

export const menuCard: Card = { ...libraryCard(true, DEFAULT_LANGUAGE), text };

export const fileCard: Card = {
  text,
  file: { name: 'doctor.csv', text: 'outcome,count\nheads,1\n', language: DEFAULT_LANGUAGE },
};

export const pressCard: Card = {
  text,
  buttons: [pollControls.doctor.button('Press me', {}, 'primary')],
};

export function pollCard(): Card {
  const [language, durationMs] = [DEFAULT_LANGUAGE, 60_000];
  const poll = { id: 'doctor', asks: asking(question, 'choice'), language, durationMs };
  const card = choicePollCard(
    { ...poll, closesAt: Date.now() + durationMs },
    offerChoices(question, 1, language),
  );
  return { ...card, text: lines(card.text, text) };
}
