import { queryCard } from './query-card.ts';
import { meaningOf, type Typed } from '../language/input/doubt.ts';
import {
  type Options,
  readOptions,
  type Suggestion,
  type Values,
} from '../language/input/options.ts';
import type { Language, Phrase } from '../language/language.ts';
import type { Call } from './call.ts';

interface Named {
  readonly name: string;
  /** 100 characters at most. */
  readonly description: Phrase;
  /**
   * For a top-level command. Left out, anyone may use it anywhere. Discord itself keeps others from
   * a managers' command, unless an admin has allowed them under Integrations.
   */
  readonly audience?: 'server' | 'managers';
}

/** A command while one of its options is being typed. */
export interface Typing {
  readonly option: string;
  readonly text: string;
  readonly others: Typed;
  readonly guildId: string | null;
  readonly language: Language;
}

/** A slash command or subcommand: its definition and its handler, in one object. */
export interface Command<Context, O extends Options = Options, Meant = unknown> extends Named {
  readonly options: O;
  /** Options in the slash syntax, for help. A phrase, if they hold words or a place. */
  readonly example: string | Phrase;
  /** More for its own page of help. */
  readonly guide?: Phrase;
  /** Suggestions that depend on the server. Given nothing, the option's own are used. */
  suggest?(typing: Typing, context: Context): Suggestion[] | undefined;
  /** Comes before what was typed is read, and may change it, or answer in its own way. */
  around?(
    typed: Typed,
    call: Call,
    context: Context,
    run: (typed: Typed) => Promise<void>,
  ): Promise<void>;
  /** May refuse the call before its options are read, which for a long script is work in itself. */
  admit?(call: Call, context: Context): void;
  /**
   * Works out what the options mean together, and may throw a `Doubt`. It is tried on each reading,
   * so it must change nothing. Without it, `handle` gets the values.
   */
  settle?(values: Values<O>, context: Context): Meant;
  handle(meant: Meant, call: Call, context: Context): Promise<void>;
}

export interface CommandGroup<Context> extends Named {
  readonly subcommands: readonly Command<Context>[];
}

export type AnyCommand<Context> = Command<Context> | CommandGroup<Context>;

/** Each command that can be run, under its full name. */
export function runnable<Context>(command: AnyCommand<Context>): Command<Context>[] {
  if (!('subcommands' in command)) return [command];
  return command.subcommands.map((subcommand) => ({
    ...subcommand,
    name: `${command.name} ${subcommand.name}`,
  }));
}

async function readAndHandle<Context>(
  command: Command<Context>,
  typed: Typed,
  call: Call,
  context: Context,
): Promise<void> {
  command.admit?.(call, context);
  const meaning = meaningOf(
    (options) => {
      const values = readOptions(command.options, options);
      return command.settle ? command.settle(values, context) : values;
    },
    typed,
    call.privateLanguage,
  );
  await ('query' in meaning
    ? call.reply((language) => queryCard(meaning.query, command.name, typed, language), true)
    : command.handle(meaning.meant, call, context));
}

/** Carries out what was typed or, if that could mean several things, asks which in private. */
export function runCommand<Context>(
  command: Command<Context>,
  typed: Typed,
  call: Call,
  context: Context,
): Promise<void> {
  const run = (options: Typed): Promise<void> =>
    call.inTurn(() => readAndHandle(command, options, call, context));
  return command.around ? command.around(typed, call, context, run) : run(typed);
}

export function exampleOf({ name, example }: Command<never>, language: Language): string {
  return `/${name} ${typeof example === 'string' ? example : example.in(language)}`.trim();
}

/** What a message's Apps menu hands over. */
export interface ChosenMessage {
  readonly text: string;
  readonly files: readonly { readonly name: string; readonly url: string; readonly size: number }[];
}

export interface MessageCommand<Context> {
  /** As the menu shows it, in 32 characters. Interactions bring the English one. */
  readonly name: Phrase;
  handle(message: ChosenMessage, call: Call, context: Context): Promise<void>;
}
