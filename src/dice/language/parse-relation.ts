// Comparisons, in signs or in words.
import type { Cursor } from './cursor.ts';
import type { Relation, Test } from './syntax.ts';

const BEFORE: readonly (readonly [RegExp, Relation])[] = [
  [/>=|[≥≧]|(is )?at ?least/y, '>='],
  [/<=|[≤≦]|(is )?at ?most/y, '<='],
  [/!=|≠|is not\b/y, '!='],
  [/>|(is )?((more|greater|higher) than|over|above)/y, '>'],
  [/<|(is )?((less|fewer|lower) than|under|below)/y, '<'],
  [/==?|(is )?exactly|equals|is(?![a-z])/y, '='],
];

const OR_MORE = /or ?(more|higher|above|over|better)\b/y;
const OR_LESS = /or ?(less|fewer|lower|below|under)\b/y;
const AFTER: readonly (readonly [RegExp, Relation])[] = [
  [OR_MORE, '>='],
  [OR_LESS, '<='],
];

/** "16 or more", which needs no sign before it. */
export const OPEN_ENDED = new RegExp(`\\d+ ?(${OR_MORE.source}|${OR_LESS.source})`, 'y');

export function takeRelation(cursor: Cursor): Relation | undefined {
  return cursor.choose(BEFORE);
}

/** The relation, as changed by any "or more" or "or less" after its number. */
export function finishRelation(cursor: Cursor, relation: Relation): Relation {
  const after = cursor.choose(AFTER) ?? relation;
  if (relation !== '=' && relation !== after) {
    cursor.refuse('that compares in two ways at once. Use a sign or the words, not both.');
  }
  return after;
}

/** The faces that a reroll, an explosion or a count applies to. */
export function parseTest(cursor: Cursor): Test {
  const relation = takeRelation(cursor) ?? '=';
  const target = cursor.needSignedNumber('a face such as `1`, or faces such as `<=2` or `>=8`');
  cursor.take(/(?<=\d)['’]?s\b/y);
  return { relation: finishRelation(cursor, relation), target };
}
