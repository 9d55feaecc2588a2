import { flag, type Option, optional, type Values } from '../../language/input/options.ts';
import { asWritten } from '../../language/language.ts';

/** An id, a mention, or the address of a channel or of a message in it. */
const CHANNEL =
  /^(?:(\d{15,20})|<#(\d{15,20})>|https:\/\/[\w.]+\/channels\/\d+\/(\d{15,20})(?:\/\d*)?)$/;

const channel: Option<string> = {
  description: asWritten('Post one of each kind of message there, and delete them'),
  takes: asWritten('a channel’s id or link, from Copy Link on its menu in Discord'),
  widget: { type: 'text', isFree: true, maxLength: 200 },
  read: (text) => CHANNEL.exec(text)?.slice(1).find(Boolean),
};

export const doctorOptions = {
  channel: optional(channel),
  press: flag(asWritten('Wait for you to press a button there, to try a poll in a reply')),
};

export type DoctorRequest = Partial<Values<typeof doctorOptions>>;
