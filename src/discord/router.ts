import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionResponseType,
  type MessageContextMenuCommandInteraction,
} from 'discord.js';
import type { Logger } from 'pino';
import { type Handler, parseControlId } from './controls.ts';
import type { Typed } from '../language/input/doubt.ts';
import { MAX_SUGGESTIONS, maxLengthOf, type Suggestion } from '../language/input/options.ts';
import { Refusal, refusalIn } from '../language/input/refusal.ts';
import type { DiscordApi } from './api.ts';
import { Call } from './call.ts';
import {
  type AnyCommand,
  type Command,
  type MessageCommand,
  runCommand,
  runnable,
} from './command.ts';
import { isDiscordError, whyRefused } from './errors.ts';
import { ReadingTurns } from './reading-turns.ts';
import type { Scene } from './servers.ts';
import { say } from './words.ts';
import { DEFAULT_LANGUAGE, type Language, languageOf } from '../language/language.ts';

/** Discord may repeat an event. This many ids cover minutes of the heaviest traffic. */
const IDS_REMEMBERED = 5000;

function typedOptions({ options }: ChatInputCommandInteraction | AutocompleteInteraction): Typed {
  const given =
    options.getSubcommand(false) === null ? options.data : (options.data[0]?.options ?? []);
  return Object.fromEntries(
    given.map(({ name, value, attachment }) => [name, attachment?.url ?? String(value)]),
  );
}

export interface Handlers<Context> {
  readonly commands: readonly AnyCommand<Context>[];
  readonly messageCommands: readonly MessageCommand<Context>[];
  readonly controls: readonly Handler<Context>[];
  /** A button's id in full, from what was sent in its place. */
  idNamed(name: string): string;
  /** The language that a server has chosen, if it has. */
  languageIn(guildId: string | null): Language | undefined;
  /** Sees each call before its handler does. */
  notice(call: Call): void;
}

/** Hands each interaction to its handler. It is the one place where their errors are caught. */
export class Router<Context> {
  readonly #handlers: Handlers<Context>;
  readonly #context: Context;
  readonly #api: DiscordApi;
  readonly #log: Logger;
  readonly #seen = new Set<string>();
  readonly #turns = new ReadingTurns();

  constructor(handlers: Handlers<Context>, context: Context, api: DiscordApi, log: Logger) {
    this.#handlers = handlers;
    this.#context = context;
    this.#api = api;
    this.#log = log;
  }

  async handle(interaction: Interaction, scene: Scene): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.add(interaction.id);
    if (this.#seen.size > IDS_REMEMBERED) this.#seen.delete(this.#seen.values().next().value ?? '');

    if (interaction.isAutocomplete()) return this.#suggest(interaction);
    if (
      !interaction.isChatInputCommand() &&
      !interaction.isMessageContextMenuCommand() &&
      !interaction.isButton() &&
      !interaction.isStringSelectMenu() &&
      !interaction.isModalSubmit()
    )
      return;
    const call = new Call(
      interaction,
      scene,
      this.#api,
      this.#turns,
      this.#handlers.languageIn(interaction.guildId),
    );
    try {
      this.#handlers.notice(call);
      if (interaction.isChatInputCommand()) return await this.#runCommand(interaction, call);
      if (interaction.isMessageContextMenuCommand())
        return await this.#runOnMessage(interaction, call);
      const { action, args } = parseControlId(this.#handlers.idNamed(interaction.customId));
      const control = this.#handlers.controls.find((each) => each.action === action);
      if (!control) throw new Refusal(say.expired);
      await control.handle(args, call, this.#context);
    } catch (error) {
      const refusal = refusalIn(error);
      if (refusal) return call.tell(refusal.reason);
      this.#log.error({ err: error, interaction: call.id }, 'An interaction failed');
      if (!isDiscordError(error, 'never-answered')) await call.tell(whyRefused(error) ?? say.fault);
    }
  }

  #find(interaction: ChatInputCommandInteraction | AutocompleteInteraction): {
    command: Command<Context> | undefined;
    audience: string | undefined;
  } {
    const top = this.#handlers.commands.find(({ name }) => name === interaction.commandName);
    const fullName =
      `${interaction.commandName} ${interaction.options.getSubcommand(false) ?? ''}`.trim();
    return {
      command: top && runnable(top).find(({ name }) => name === fullName),
      audience: top?.audience,
    };
  }

  async #runCommand(interaction: ChatInputCommandInteraction, call: Call): Promise<void> {
    const { command, audience } = this.#find(interaction);
    if (!command) throw new Refusal(say.unknown);
    if (audience && call.guildId === null) throw new Refusal(say.serversOnly);
    await runCommand(command, typedOptions(interaction), call, this.#context);
  }

  async #runOnMessage(
    { commandName, targetMessage }: MessageContextMenuCommandInteraction,
    call: Call,
  ): Promise<void> {
    const command = this.#handlers.messageCommands.find(
      ({ name }) => name.in(DEFAULT_LANGUAGE) === commandName,
    );
    if (!command) throw new Refusal(say.unknown);
    const files = targetMessage.attachments.map(({ name, url, size }) => ({ name, url, size }));
    await command.handle({ text: targetMessage.content, files }, call, this.#context);
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    const { command } = this.#find(interaction);
    const widget = command?.options[name]?.widget;
    const isShort = widget?.type === 'text' && value.length <= maxLengthOf(widget);
    const others = typedOptions(interaction);
    const language = languageOf(interaction.locale);
    const typing = { option: name, text: value, others, guildId: interaction.guildId, language };
    const suggest = (): readonly Suggestion[] =>
      isShort
        ? (command?.suggest?.(typing, this.#context) ??
          widget.suggest?.(value, others, language) ??
          [])
        : [];
    const suggestions = await this.#turns
      .take(interaction.user.id, suggest)
      .catch((error: unknown) => {
        if (refusalIn(error)) return [];
        throw error;
      });
    await this.#api.respond(
      interaction.id,
      interaction.token,
      InteractionResponseType.ApplicationCommandAutocompleteResult,
      {
        body: {
          choices: suggestions
            .slice(0, MAX_SUGGESTIONS)
            .map(({ label, value: text }) => ({ name: label, value: text })),
        },
      },
    );
  }
}
