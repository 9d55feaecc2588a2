// The commands that ask a question: `/puzzle` for the library, and one each for a few.
import { showAnswer } from '../src/bot/seal.ts';
import { libraryCard } from '../src/cards/library.ts';
import { optional, readOptions } from '../src/input/options.ts';
import { Refusal } from '../src/input/refusal.ts';
import { readSlashOptions } from '../src/input/slash.ts';
import type { Puzzle } from '../src/puzzles/puzzle.ts';
import { puzzleNamed } from '../src/questions/question.ts';
import { nameOption, settingsOption } from '../src/questions/search.ts';
import { optionsToRun, runOptions, settleRun } from '../src/runs/plan.ts';
import { type BotCommand, type BotControl, command } from './define.ts';

export function commandFor(puzzle: Puzzle): BotCommand {
  return command({
    name: puzzle.name,
    description: puzzle.words.description,
    options: optionsToRun(puzzle),
    example: puzzle.example,
    handle: (values, call, bot) =>
      showAnswer(
        bot,
        call,
        { kind: 'run', run: settleRun(puzzle, values, bot.limits) },
        values.private,
      ),
  });
}

export const puzzle = command({
  name: 'puzzle',
  description: 'Birthdays, Monty Hall and many more. With no name, the library to pick from',
  options: { name: optional(nameOption), settings: settingsOption, ...runOptions },
  example: 'name:birthday settings:people:30',
  async handle({ name, settings, trials, seed, private: isPrivate }, call, bot) {
    const [stray] =
      Object.entries({ settings, trials, seed }).find(([, value]) => value !== undefined) ?? [];
    if (!name && stray)
      throw new Refusal(`\`${stray}\` needs a \`name\`, to say which puzzle is meant.`);
    if (!name) return call.reply(libraryCard(isPrivate), true);
    // On a phone, whatever is typed after the settings lands inside them.
    const inner = readSlashOptions(optionsToRun(name), settings ?? '');
    const values = { ...inner, trials: trials ?? inner.trials, seed: seed ?? inner.seed };
    const run = settleRun(name, values, bot.limits);
    return showAnswer(bot, call, { kind: 'run', run }, isPrivate || inner.private);
  },
});

export const puzzleControls = {
  pick([, isPrivate, name = ''], call, bot) {
    const picked = puzzleNamed(name);
    const run = settleRun(picked, readOptions(optionsToRun(picked), {}), bot.limits);
    return showAnswer(bot, call, { kind: 'run', run }, isPrivate === '1' || !call.maySend);
  },
} satisfies Record<string, BotControl>;
