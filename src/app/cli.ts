import { parseArgs } from 'node:util';
import { calculators } from '../puzzles/calculators/index.ts';
import { odds } from '../puzzles/calculators/odds/index.ts';
import { fileOption } from '../puzzles/calculators/odds/options.ts';
import { headerIn, recipes } from '../puzzles/calculators/odds/recipes.ts';
import { lines } from '../discord/card.ts';
import { meaningOf, type Typed, typedOf } from '../language/input/doubt.ts';
import { type Options, readOptions } from '../language/input/options.ts';
import { Refusal, SetupRefusal, refusalIn } from '../language/input/refusal.ts';
import { knownOf, parseSlashOptions, readSlashOptions } from '../language/input/slash.ts';
import { themes } from '../puzzles/library/index.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { askables } from '../puzzles/question.ts';
import { find, isRecipe, withSettingsApart } from '../puzzles/search.ts';
import { recordOptions } from '../rigged/options.ts';
import { type Asking, libraryOptions, settleAsking, settleByName } from '../puzzles/runs/asking.ts';
import { optionsToRun } from '../puzzles/runs/plan.ts';
import { listAny } from '../language/text/en.ts';
import { quote } from '../language/text/quoting.ts';
import { doctorOptions } from './doctor/options.ts';
import { readEnvironment, Settings } from './settings.ts';
import { needSqlite } from './sqlite.ts';
import { type Output, printQuery, runPuzzle, runRigged, withScriptRead } from './terminal.ts';
import { DEFAULT_LANGUAGE, type Language, LANGUAGES, phraseOf } from '../language/language.ts';
import { say } from './words.ts';

const SERVICES = ['start', 'bot', 'worker', 'playground'] as const;

const OTHER_OPTIONS = new Map<string, Options>([
  ['rigged', recordOptions],
  ['doctor', doctorOptions],
]);

const USAGE = `Usage: longodds COMMAND

  birthday people:30          Any puzzle in the library, with its own options
  puzzle                      List the library
  odds                        List the recipes
  odds script:'…'             Your own game (or file:PATH)
${calculators.map(({ name, example }) => `  ${name} '${example}'\n`).join('')}  rigged file:PATH            Test a record of throws against chance (or history:HTTH…)
      --chart FILE            Also write the chart, as a PNG
      --table                 Also print the numbers behind the chart
      --lang LANGUAGE         Answer in ${listAny(LANGUAGES)} (default ${DEFAULT_LANGUAGE})
      --json                  Print JSON alone
      --help                  List that command’s options

  start                       The bot and its workers, or the playground if there is no token
  bot                         The bot alone, over Redis
  worker                      Workers alone, over Redis
  playground                  The bot in a browser, with no Discord account
  doctor [channel:ID]         Check the token, the portal, the store, Redis and a channel
  backup FILE                 Copy the store, even while the bot runs`;

function describeLibrary(language: Language): string {
  const listed = ({ name, words: { [language]: words } }: Puzzle): string =>
    `  ${name.padEnd(12)}${words.description}`;
  return themes
    .map(({ title, puzzles }) => lines(title.in(language), ...puzzles.map(listed)))
    .join('\n\n');
}

function describeRecipes(language: Language): string {
  return lines(
    ...recipes.map((each) => `  ${each.name.padEnd(18)}${headerIn(each, language).title}`),
  );
}

const optionsOf = (puzzle: Puzzle): ReturnType<typeof optionsToRun> => ({
  ...(puzzle === odds && { file: fileOption }),
  ...optionsToRun(puzzle),
});

/** As in Discord, or more loosely: `puzzle birthday people:30`. */
function typedForLibrary(line: string): Typed {
  return withSettingsApart(typedOf({ name: line.replace(/^name: ?/i, '') }));
}

function describeOptions(options: Options, language: Language): string {
  return Object.entries(options)
    .map(
      ([name, { description, takes }]) =>
        `  ${name.padEnd(12)}${say.option(description, takes).in(language)}`,
    )
    .join('\n');
}

function languageNamed(typed: string = DEFAULT_LANGUAGE): Language {
  const language = LANGUAGES.find((each) => each.toLowerCase() === typed.toLowerCase());
  if (language) return language;
  throw new SetupRefusal(
    `\`--lang\` takes ${listAny(LANGUAGES.map((each) => quote(each)))}. You gave ${quote(typed)}.`,
  );
}

interface Arguments extends Output {
  /** The first word as it was typed, and as a command's name. */
  readonly first: string;
  readonly name: string;
  readonly rest: readonly string[];
  readonly help?: boolean | undefined;
}

function parseFlags(args: string[]) {
  try {
    const options = {
      json: { type: 'boolean' },
      table: { type: 'boolean' },
      chart: { type: 'string' },
      lang: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    } as const;
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new SetupRefusal(
      `${(error as Error).message.split(/\.\s/)[0]}. Options are written name:value, and \`longodds --help\` lists the flags.`,
    );
  }
}

function readArguments(args: string[]): Arguments {
  const {
    values: { lang, ...flags },
    positionals,
  } = parseFlags(args);
  // A whole command may come as one argument, pasted from Discord.
  const [first = 'help', ...rest] = positionals.flatMap((word, index) =>
    index === 0 ? word.trim().split(/\s(.*)/s, 2) : word,
  );
  const [name, language] = [first.replace(/^\//, '').toLowerCase(), languageNamed(lang)];
  return { ...flags, first, name, rest, language: name === 'doctor' ? DEFAULT_LANGUAGE : language };
}

async function dispatch({ first, name, rest, help, ...output }: Arguments): Promise<void> {
  const [{ language }, line] = [output, rest.join(' ')];
  const puzzle = askables.find((candidate) => candidate.name === name);
  if (name === 'puzzle' && line === '') return console.log(describeLibrary(language));
  if (puzzle === odds && line === '' && !help) return console.log(describeRecipes(language));
  if (help || name === 'help') {
    const found = name === 'puzzle' ? find(typedForLibrary(line).name ?? '').all[0] : puzzle;
    const named = found && isRecipe(found) ? odds : found;
    const options = named ? optionsOf(named) : OTHER_OPTIONS.get(name);
    return console.log(options ? describeOptions(options, language) : USAGE);
  }

  const settings = new Settings(readEnvironment());
  const ask = async (typed: Typed, read: (typed: Typed) => Asking | undefined): Promise<void> => {
    const meaning = meaningOf(read, typed, language);
    if ('query' in meaning) printQuery(meaning.query, typed, output);
    else if (meaning.meant) await runPuzzle(meaning.meant, output, settings);
  };
  if (name === 'puzzle')
    return ask(typedForLibrary(line), (typed) => settleByName(readOptions(libraryOptions, typed)));
  if (puzzle) {
    const options = optionsOf(puzzle);
    const given = parseSlashOptions(line, knownOf(options));
    return ask(puzzle === odds ? await withScriptRead(given) : given, (typed) =>
      settleAsking(puzzle, readOptions(options, typed)),
    );
  }
  if (name === 'rigged')
    return runRigged(parseSlashOptions(line, knownOf(recordOptions)), output, settings);
  if (name === 'doctor') {
    const request = readSlashOptions(doctorOptions, line);
    const { runDoctor } = await import('./doctor/index.ts');
    if (!(await runDoctor(settings, request, console.log))) process.exitCode = 1;
    return;
  }
  if (name === 'backup') {
    const [file] = rest;
    if (file === undefined || rest.length > 1)
      throw new SetupRefusal('Name one file for the copy: `longodds backup FILE`.');
    await needSqlite();
    (await import('../bot/store/files.ts')).backUpStore(settings.dataDir, file);
    return console.log(`Copied the store to ${file}.`);
  }
  const service = SERVICES.find((candidate) => candidate === name);
  if (!service) {
    const near = find(name)
      .all.slice(0, 5)
      .map((each) => (isRecipe(each) ? `odds name:${each.name}` : each.name));
    const usage = near.length > 0 ? '' : `\n\n${USAGE}`;
    throw new Refusal(phraseOf((each) => say.noSuchCommand(first, near).in(each) + usage));
  }
  if (rest.length > 0)
    throw new SetupRefusal(
      `\`longodds ${service}\` takes its settings from the environment or .env, not from arguments.`,
    );
  try {
    await (await import('./services.ts')).runService(service, settings);
  } finally {
    // A connection that is still retrying must not keep a stopped service alive.
    setTimeout(() => process.exit(), 50).unref();
  }
}

/** Exit status 2 means bad input or a bad setting, and 1 a fault or a failed check. */
export async function main(args: string[]): Promise<void> {
  let language = DEFAULT_LANGUAGE;
  try {
    const given = readArguments(args);
    ({ language } = given);
    await dispatch(given);
  } catch (error) {
    const refusal = refusalIn(error);
    if (!refusal) throw error;
    console.error(refusal.reason.in(language));
    process.exitCode = 2;
  }
}
