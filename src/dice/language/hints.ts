// Where dice tools disagree, the other reading and how to spell it here.
import { quote } from '../../text/phrases.ts';
import { keptCount, runsOf, split, topFace } from '../faces.ts';
import { explodesOnTop, spell } from './spell.ts';
import { type Expression, nodesOf, type Pool, type Test } from './syntax.ts';

const SHOWN = 60;

function otherReadings(pool: Pool, test: Test): string[] {
  const { count, die } = pool;
  if (pool.score !== 'total' || test.target > topFace(die.faces)) return [];
  const hints: string[] = [];
  if (count.kind !== 'number' || keptCount(pool.selections, count.value) > 1) {
    const counted = quote(spell({ ...pool, score: test }), SHOWN);
    hints.push(`This compares the total. To count the dice that pass, write ${counted}.`);
  }
  const { passing, failing } = split(runsOf(die.faces), test);
  if (explodesOnTop(die) && passing.length > 0 && failing.length > 0) {
    const exploding = quote(spell({ ...pool, die: { ...die, explode: test } }), SHOWN);
    const lead = hints.length > 0 ? '' : 'This compares the total. ';
    hints.push(`${lead}To explode on those faces, write ${exploding}.`);
  }
  return hints;
}

/** The pool that is written just before a comparison's sign, as in `d4 + d10! >= 9`. */
function lastPool(node: Expression): Pool | undefined {
  if (node.kind === 'pool') return node;
  const isInfix = node.kind === 'arithmetic' && node.operator !== 'min' && node.operator !== 'max';
  return isInfix ? lastPool(node.right) : undefined;
}

/** For the first comparison that has another reading. The rest would say the same. */
export function hintsFor(expression: Expression): string[] {
  for (const node of nodesOf(expression)) {
    if (node.kind !== 'comparison' || node.right.kind !== 'number') continue;
    const pool = lastPool(node.left);
    const hints = pool
      ? otherReadings(pool, { relation: node.operator, target: node.right.value })
      : [];
    if (hints.length > 0) return hints;
  }
  return [];
}
