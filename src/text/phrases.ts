import { formatNumber } from './numbers.ts';

/** "1 round", "1,000 rounds" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

const ORDINAL_RULES = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number): string {
  return formatNumber(place) + (ORDINAL_ENDINGS[ORDINAL_RULES.select(place)] ?? 'th');
}

export function listAll(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function listAny(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}

/** "Thor, Hulk and 40 more", naming at most `most`. */
export function listSome(items: readonly string[], most: number): string {
  if (items.length <= most) return listAll(items);
  return listAll([...items.slice(0, most - 1), `${formatNumber(items.length - most + 1)} more`]);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Someone's own text, made short and put in a code span, where no markdown, link or mention is
 * live. Control and direction characters and half emoji are dropped.
 */
export function quote(text: string, most = 40): string {
  const visible = text
    .slice(0, 4 * most)
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replaceAll('`', "'");
  const characters = Array.from(visible.trim());
  const shown = characters.slice(0, most).join('') + (characters.length > most ? '…' : '');
  return `\`${shown || ' '}\``;
}
