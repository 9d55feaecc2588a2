import { pollControls } from '../src/bot/polls/controls.ts';
import type { Bot } from '../src/bot/bot.ts';
import {
  DEFAULT_DURATION_MS,
  openCustomPoll,
  openPoll,
  type PollPlan,
} from '../src/bot/polls/opening.ts';
import { freshQuestion } from '../src/bot/polls/drafting.ts';
import { checkPollQuota } from '../src/bot/requests/quotas.ts';
import { asking } from '../src/contests/polls/poll.ts';
import { askForAnswer } from '../src/bot/answers/asking.ts';
import { answerControls } from '../src/bot/answers/controls.ts';
import type { Call } from '../src/discord/call.ts';
import { oneOf, type Values, withDefault } from '../src/language/input/options.ts';
import { readWithin } from '../src/language/input/slash.ts';
import { duration } from '../src/language/input/time.ts';
import { puzzles } from '../src/puzzles/library/index.ts';
import { customOptions, customQuestion } from '../src/contests/polls/custom.ts';
import type { Seen } from '../src/contests/polls/surprise.ts';
import { SCORINGS, USUAL_SCORING } from '../src/contests/polls/yardstick.ts';
import { type Puzzle, titleOf } from '../src/puzzles/puzzle.ts';
import { puzzleNamed, settleQuestion, withOwnCommands } from '../src/puzzles/question.ts';
import type { UnplannedRun } from '../src/puzzles/runs/plan.ts';
import { questionOfRecipe } from '../src/puzzles/runs/asking.ts';
import {
  findOne,
  isRecipe,
  nameOption,
  settingsOption,
  withSettingsApart,
} from '../src/puzzles/search.ts';
import { type BotCommand, command, on, type Runnable } from './define.ts';
import { takingScripts } from './odds.ts';
import { odds } from '../src/puzzles/calculators/odds/index.ts';
import { say } from '../src/bot/polls/words.ts';
import { say as own } from './words.ts';

interface PollFormat extends Pick<PollPlan, 'scoring' | 'durationMs'> {
  readonly style: 'number' | 'choice';
}

const USUAL_FORMAT: PollFormat = {
  style: 'number',
  scoring: USUAL_SCORING,
  durationMs: DEFAULT_DURATION_MS,
};

const pollOptions = {
  duration: withDefault(duration(say.durationOption), DEFAULT_DURATION_MS),
  style: withDefault(oneOf(say.styleOption, ['number', 'choice']), 'number'),
  scoring: withDefault(oneOf(say.scoringOption, SCORINGS), USUAL_SCORING),
};

function formatOf({
  style,
  scoring,
  duration: durationMs,
}: Values<typeof pollOptions>): PollFormat {
  return { style, scoring, durationMs };
}

/** From the values of a puzzle's options and a poll's. */
function chosenPlan(puzzle: Puzzle, values: Values<typeof pollOptions>): PollPlan {
  const { style, ...format } = formatOf(values);
  return { ...format, asks: asking(settleQuestion(puzzle, values), style), hostChose: true };
}

function openSurprise(
  bot: Bot,
  call: Call,
  from: readonly Puzzle[],
  { style, ...format }: PollFormat,
  seen?: Seen,
): Promise<void> {
  checkPollQuota(bot.store, call);
  return openPoll(bot, call, {
    ...format,
    asks: asking(freshQuestion(bot, call, from, seen), style),
    hostChose: false,
  });
}

function pollOn(puzzle: Puzzle): Runnable {
  const polling = command({
    name: puzzle.name,
    description: say.ownCommand(titleOf(puzzle)),
    options: { ...puzzle.options, ...pollOptions },
    example: `${puzzle.example} duration:5m`,
    admit: (call, bot) => checkPollQuota(bot.store, call),
    settle: (values) => chosenPlan(puzzle, values),
    handle: (plan, call, bot) => openPoll(bot, call, plan),
  });
  return puzzle === odds ? takingScripts(polling, 'poll odds') : polling;
}

export const poll: BotCommand = {
  name: 'poll',
  description: say.pollCommand,
  subcommands: [
    command({
      name: 'random',
      description: say.randomCommand,
      options: pollOptions,
      example: 'duration:1m',
      handle: (values, call, bot) => openSurprise(bot, call, puzzles, formatOf(values)),
    }),
    command({
      name: 'puzzle',
      description: say.puzzleCommand,
      options: { name: nameOption, settings: settingsOption, ...pollOptions },
      example: 'name:birthday settings:people:30',
      around: (typed, _call, _bot, run) => run(withSettingsApart(typed)),
      settle({ name: typed, settings, ...format }) {
        const name = findOne(typed, settings);
        return isRecipe(name)
          ? chosenPlan(odds, { ...questionOfRecipe(name, settings).params, ...format })
          : readWithin('settings', settings, name.options, (values) =>
              chosenPlan(name, { ...values, ...format }),
            );
      },
      handle: (plan, call, bot) => openPoll(bot, call, plan),
    }),
    command({
      name: 'custom',
      description: say.customCommand,
      options: { ...customOptions, duration: pollOptions.duration, scoring: pollOptions.scoring },
      example: own.customExample,
      settle: (values) => ({
        question: customQuestion(values),
        format: { scoring: values.scoring, durationMs: values.duration },
      }),
      handle: ({ question, format }, call, bot) => openCustomPoll(bot, call, question, format),
    }),
    ...withOwnCommands.map(pollOn),
  ],
};

function peeking(kind: 'run' | 'sweep', peek: 'out' | 'lock') {
  return (run: UnplannedRun, call: Call, bot: Bot) =>
    askForAnswer(bot, call, { kind, run, peek }, true);
}

export const pollHandlers = [
  on(answerControls.quizTheChannel, ({ puzzle: name, key, answer }, call, bot) =>
    openSurprise(bot, call, [puzzleNamed(name)], USUAL_FORMAT, {
      keys: [key],
      answers: answer ? [Number(answer)] : [],
    }),
  ),

  on(pollControls.nextRound, async ({ poll: id }, call, bot) => {
    const last = bot.store.polls.get(id);
    const { scoring, durationMs } = last && last.origin.kind !== 'daily' ? last : USUAL_FORMAT;
    const style = last?.asks.kind === 'choice' ? 'choice' : 'number';
    await openSurprise(bot, call, puzzles, { style, scoring, durationMs });
  }),

  on(pollControls.doctor, async () => {}),

  on(pollControls.peek, peeking('run', 'out')),

  on(pollControls.lock, peeking('run', 'lock')),

  on(pollControls.peekSweep, peeking('sweep', 'out')),

  on(pollControls.lockSweep, peeking('sweep', 'lock')),
];
