// The slash syntax, `name:value name:value`, as typed in a terminal or a form.
import { quote } from '../text/phrases.ts';
import type { Typed } from './options.ts';
import { Refusal } from './refusal.ts';

/** A value runs to the next name, so it may hold spaces: `dust:1 in 4`. */
const NAME = /(?:^|[,;]?\s)([a-z][a-z_-]+) ?[:：=]/i;

export function parseSlashOptions(text: string): Typed {
  const [stray = '', ...pairs] = text.trim().split(NAME);
  if (stray !== '') {
    throw new Refusal(
      `${quote(stray)} needs a name before it. Write each option as \`name:value\`.`,
    );
  }
  const typed = new Map<string, string>();
  for (let index = 0; index < pairs.length; index += 2) {
    const name = (pairs[index] ?? '').toLowerCase().replaceAll('-', '_');
    if (typed.has(name)) throw new Refusal(`${quote(name)} is given twice. Give it once.`);
    typed.set(name, (pairs[index + 1] ?? '').trim());
  }
  return Object.fromEntries(typed);
}

export function spellSlashOptions(
  values: Readonly<Record<string, string | number | undefined>>,
): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}:${value}`))
    .join(' ');
}
