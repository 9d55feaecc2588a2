import {
  type APIMessage,
  type ButtonInteraction,
  ComponentType,
  type StringSelectMenuInteraction,
  type ChatInputCommandInteraction,
  InteractionResponseType,
  MessageFlags,
  type MessageContextMenuCommandInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import type { Card, Form } from './card.ts';
import type { Typed } from '../language/input/doubt.ts';
import { type Language, languageOf, type Phrase, type Wording } from '../language/language.ts';
import type { DiscordApi } from './api.ts';
import { Powers, type PermissionName } from './permissions.ts';
import type { ReadingTurns } from './reading-turns.ts';
import type { Scene } from './servers.ts';
import { say } from './words.ts';

type Answerable =
  | ChatInputCommandInteraction
  | ButtonInteraction
  | StringSelectMenuInteraction
  | MessageContextMenuCommandInteraction
  | ModalSubmitInteraction;

const flagsFor = (isPrivate: boolean): object =>
  isPrivate ? { flags: MessageFlags.Ephemeral } : {};

function nicknameOf({ member }: Answerable): string | null | undefined {
  // With no server in its cache, discord.js hands over the member as Discord sent it.
  return member && 'nick' in member ? member.nick : undefined;
}

function fieldsOf({ fields }: ModalSubmitInteraction): Typed {
  return Object.fromEntries(
    fields.fields.map((field, name) => [
      name,
      field.type === ComponentType.TextInput ? field.value : '',
    ]),
  );
}

/**
 * One command, button press or form, and the ways to give its first response. Those choose the
 * language themselves, by who will see it.
 */
export class Call {
  readonly id: string;
  readonly token: string;
  readonly userId: string;
  /** As this server shows it. */
  readonly userName: string;
  /** This person's own, for what they alone see. */
  readonly privateLanguage: Language;
  /** The server's, or else this person's. */
  readonly publicLanguage: Language;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly powers: Powers;
  /** False under a user install, and in direct messages. */
  readonly isBotPresent: boolean;
  readonly isManager: boolean;
  readonly isModerator: boolean;
  /** Whether this person may post in the channel themselves. */
  readonly maySend: boolean;
  /** What was typed into a form, by field. */
  readonly fields: Typed;
  /** What was picked from a menu. */
  readonly choice: string;
  /** The message whose button was pressed. */
  readonly sourceId: string | null;
  /** Whether it came from a button on a private message. */
  readonly isFromPrivate: boolean;
  /** In bytes, if a file came with it. */
  readonly fileSize: number | undefined;
  /** The first response's message, once there is one. */
  sent: APIMessage | undefined;
  readonly #api: DiscordApi;
  readonly #turns: ReadingTurns;
  #response: InteractionResponseType | undefined;
  #isDeferredPrivately = false;

  constructor(
    interaction: Answerable,
    scene: Scene,
    api: DiscordApi,
    turns: ReadingTurns,
    serverLanguage?: Language,
  ) {
    const { memberPermissions: member, guildId } = interaction;
    const isCommand = interaction.isCommand();
    this.id = interaction.id;
    this.token = interaction.token;
    this.userId = interaction.user.id;
    this.userName = nicknameOf(interaction) ?? interaction.user.displayName;
    this.privateLanguage = languageOf(interaction.locale);
    this.publicLanguage = serverLanguage ?? this.privateLanguage;
    this.guildId = guildId;
    this.channelId = interaction.channelId ?? '';
    this.powers = new Powers(interaction.appPermissions.bitfield, scene);
    this.isBotPresent = scene.isBotPresent;
    this.isManager = member?.has(PermissionFlagsBits.ManageGuild) ?? false;
    this.isModerator = this.isManager || (member?.has(PermissionFlagsBits.ManageMessages) ?? false);
    this.maySend = !member || new Powers(member.bitfield, scene).maySend;
    this.fields = interaction.isModalSubmit() ? fieldsOf(interaction) : {};
    this.choice = (interaction.isStringSelectMenu() && interaction.values[0]) || '';
    this.sourceId = isCommand ? null : (interaction.message?.id ?? null);
    this.isFromPrivate =
      !isCommand && (interaction.message?.flags.has(MessageFlags.Ephemeral) ?? false);
    this.fileSize = interaction.isChatInputCommand()
      ? interaction.options.resolved?.attachments?.first()?.size
      : undefined;
    this.#api = api;
    this.#turns = turns;
  }

  /** Reads what was typed, once it is this person's turn. */
  inTurn<T>(read: () => T | Promise<T>): Promise<T> {
    return this.#turns.take(this.userId, read);
  }

  /** Why the bot cannot post here on its own and use `extra`, as a clause for people to read. */
  obstacle(...extra: PermissionName[]): Phrase | undefined {
    return this.isBotPresent ? this.powers.obstacle(...extra) : say.notAMember;
  }

  languageFor(isPrivate: boolean): Language {
    return isPrivate ? this.privateLanguage : this.publicLanguage;
  }

  reply(word: Wording<Card>, isPrivate = false): Promise<void> {
    const card = word(this.languageFor(isPrivate));
    return this.#show(InteractionResponseType.ChannelMessageWithSource, card, flagsFor(isPrivate));
  }

  /** Shows "thinking…" until the reply is edited. */
  defer(isPrivate: boolean): Promise<void> {
    this.#isDeferredPrivately = isPrivate;
    return this.#respond(
      InteractionResponseType.DeferredChannelMessageWithSource,
      flagsFor(isPrivate),
    );
  }

  /** Replaces the message whose button was pressed. */
  update(word: Wording<Card>): Promise<void> {
    const card = word(this.languageFor(this.isFromPrivate));
    return this.#show(InteractionResponseType.UpdateMessage, card);
  }

  /** Takes a button press without showing anything. */
  acknowledge(): Promise<void> {
    return this.#respond(InteractionResponseType.DeferredMessageUpdate);
  }

  async showForm(word: Wording<Form>): Promise<void> {
    await this.#api.respondWithForm(this.id, this.token, word(this.privateLanguage));
    this.#response = InteractionResponseType.Modal;
  }

  get isAnswered(): boolean {
    return this.#response !== undefined;
  }

  /** Says something by whichever way is still open, privately where that is possible. */
  async tell(said: Phrase): Promise<void> {
    const word = (language: Language): Card => ({ text: said.in(language) });
    if (this.#response === undefined) await this.reply(word, true);
    else if (this.#response === InteractionResponseType.DeferredChannelMessageWithSource)
      await this.#api.editReply(this.token, word(this.languageFor(this.#isDeferredPrivately)));
    else await this.#api.followUp(this.token, said.in(this.privateLanguage), true);
  }

  async #show(type: InteractionResponseType, card: Card, extra: object = {}): Promise<void> {
    this.sent = await this.#api.respondWithCard(this.id, this.token, type, card, extra);
    this.#response = type;
  }

  async #respond(type: InteractionResponseType, body?: object): Promise<void> {
    this.sent = await this.#api.respond(this.id, this.token, type, body && { body });
    this.#response = type;
  }
}
