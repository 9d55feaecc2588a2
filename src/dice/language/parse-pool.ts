// A pool of dice, from its `d` to the last of its modifiers.
import { formatNumber } from '../../text/numbers.ts';
import { landings, runsOf, split, topFace } from '../faces.ts';
import { MAX_SIDES } from '../limits.ts';
import type { Cursor } from './cursor.ts';
import { OPEN_ENDED, parseTest } from './parse-relation.ts';
import {
  arithmetic,
  type Die,
  type Expression,
  literal,
  type Pool,
  type Selection,
  type Test,
} from './syntax.ts';

type End = Selection['end'];

const SELECTIONS: readonly (readonly [RegExp, Omit<Selection, 'count'>])[] = [
  [/keep(ing)? ?(the )?(lowest|worst)|kl/y, { action: 'keep', end: 'lowest' }],
  [/keep(ing)? ?(the )?(highest|best)|kh|k(?!e[ep])/y, { action: 'keep', end: 'highest' }],
  [/drop(ping)? ?(the )?(lowest|worst)|dl/y, { action: 'drop', end: 'lowest' }],
  [/drop(ping)? ?(the )?(highest|best)|dh/y, { action: 'drop', end: 'highest' }],
];

const EDGES: readonly (readonly [RegExp, End])[] = [
  [/(with ?|at )?adv(antage)?\b/y, 'highest'],
  [/(with ?|at )?dis(adv(antage)?)?\b/y, 'lowest'],
];

/** Matches just after one of those. */
export const AFTER_EDGE = /(?<=(adv(antage)?|dis) ?)/y;

/** Advantage or disadvantage, as the end that it keeps. */
export function takeEdge(cursor: Cursor): End | undefined {
  return cursor.choose(EDGES);
}

export function plainPool(count: Expression, die: Die): Pool {
  return { kind: 'pool', count, die, selections: [], score: 'total' };
}

/** The better or worse of two rolls of the pool. */
export function withEdge(cursor: Cursor, pool: Pool, end: End): Expression {
  // Copying a count that is itself a roll would double the tree at each level.
  if (pool.count.kind !== 'number') cursor.refuse('advantage needs a fixed number of dice.');
  if (pool.count.value === 1 && pool.selections.length === 0 && pool.score === 'total') {
    return { ...pool, count: literal(2), selections: [{ action: 'keep', end, count: 1 }] };
  }
  if (pool.die.faces === 20)
    cursor.refuse('advantage adds the second die. Write `d20 with advantage`.');
  return arithmetic(end === 'highest' ? 'max' : 'min', pool, pool);
}

function parseFaces(cursor: Cursor): Die['faces'] {
  if (cursor.take(/%/y)) return 100;
  if (cursor.take(/f/y)) return 'fudge';
  if (cursor.take(/\{/y)) {
    const faces: number[] = [];
    do faces.push(cursor.needSignedNumber('a face, as in `d{0,0,1,2}`'));
    while (cursor.take(/,/y));
    cursor.need(/\}/y, 'a comma and another face, or `}`');
    return faces.toSorted((a, b) => a - b);
  }
  const sides = cursor.takeNumber() ?? cursor.expected('a number of sides, `%`, `F` or `{1,2,3}`');
  if (sides < 1 || sides > MAX_SIDES) {
    cursor.refuse(`a die has from 1 to ${formatNumber(MAX_SIDES)} sides.`);
  }
  return sides;
}

function takeSelection(cursor: Cursor): Selection | undefined {
  const selection = cursor.choose(SELECTIONS);
  if (!selection) {
    if (cursor.take(/(keep|drop)(p?ing)?/y)) cursor.expected('`highest` or `lowest`');
    if (cursor.take(/(?<! )d\d+/y)) cursor.refuse('write `dl` to drop dice, or `+` to add more.');
    return undefined;
  }
  // In "drop lowest 16 or more", the number belongs to the comparison.
  const compared = cursor.atSpace && cursor.peek(OPEN_ENDED);
  return { ...selection, count: (compared ? undefined : cursor.takeNumber()) ?? 1 };
}

function takeReroll(cursor: Cursor): Die['reroll'] {
  const word = cursor.take(/re-?roll(ing)?|r[or]?/y)?.[0];
  if (word === undefined) return undefined;
  if (word === 'ro' || word === 'rr') return { ...parseTest(cursor), once: word === 'ro' };
  if (word !== 'r') {
    const test = parseTest(cursor);
    if (cursor.take(/once/y)) return { ...test, once: true };
  }
  return cursor.refuse('write `ro` to reroll once, or `rr` to reroll without limit, as in `ro1`.');
}

function onTopFace(faces: Die['faces']): Test {
  return { relation: '=', target: topFace(faces) };
}

function takeExplosion(cursor: Cursor, faces: Die['faces']): Test | undefined {
  if (cursor.take(/explod(ing|es?) on|e(?![lxq])/y)) return parseTest(cursor);
  return cursor.take(/!(?!=)|explod(ing|es?)/y) && onTopFace(faces);
}

function checkEnds(cursor: Cursor, die: Die): void {
  if (die.reroll?.once === false && split(runsOf(die.faces), die.reroll).failing.length === 0) {
    cursor.refuse('every face is rerolled, so the roll cannot end.');
  }
  if (landings(die).stopping.length === 0) {
    cursor.refuse('the die explodes every time, so the roll cannot end.');
  }
}

/** Reads what follows the `d`. `exploding` says that the word came before the dice. */
export function parsePool(cursor: Cursor, count: Expression, exploding: boolean): Expression {
  const faces = parseFaces(cursor);
  let die: Die = exploding ? { faces, explode: onTopFace(faces) } : { faces };
  let score: Pool['score'] = 'total';
  let edge: End | undefined;
  const selections: Selection[] = [];

  const takeModifier = (): boolean => {
    const selection = takeSelection(cursor);
    if (selection) {
      if (score !== 'total')
        cursor.refuse('keep or drop dice before counting, as in `5d6kh3cs>=4`.');
      selections.push(selection);
      return true;
    }
    const reroll = takeReroll(cursor);
    if (reroll) {
      if (die.reroll) cursor.refuse('a die takes one reroll. For several faces, write `ro<=2`.');
      die = { ...die, reroll };
      return true;
    }
    const explode = takeExplosion(cursor, faces);
    if (explode) {
      if (die.explode) cursor.refuse('one `!` or `e>=9` is enough: it explodes without limit.');
      die = { ...die, explode };
      return true;
    }
    if (score === 'total' && cursor.take(/cs|count(ing)?/y)) {
      score = parseTest(cursor);
      return true;
    }
    if (edge) return false;
    edge = takeEdge(cursor);
    return edge !== undefined;
  };

  while (takeModifier());
  checkEnds(cursor, die);
  const pool: Pool = { kind: 'pool', count, die, selections, score };
  return edge ? withEdge(cursor, pool, edge) : pool;
}
