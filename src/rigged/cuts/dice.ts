// The throws of each die, in a record that names several.
import type { Sheet } from '../../language/sheets/rows.ts';
import { at, groupsOf } from '../../odds/math/lists.ts';
import { diceIn, SAMPLE } from '../clues.ts';
import type { RecordRequest } from '../options.ts';
import { isNumber, mostly, normalise } from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, type Cell, choosing, type Cut, isChosen } from './cut.ts';
import { textOf } from './table.ts';

export const rollAsked = ({ sides, odds }: Asked): string =>
  odds?.name.replace(/^1d/, 'd') ?? (sides ? `d${sides}` : '');

export const choiceOf = (roll: string): RecordRequest =>
  roll.startsWith('d')
    ? { sides: Number(roll.slice(1)), odds: undefined }
    : { sides: undefined, odds: roll };

const theOne = (dice: readonly string[]): string => (dice.length === 1 ? at(dice, 0) : '');

/** A throw's die is the one beside it. Else it may be the last one named above, which is asked about. */
export function byDie(cuts: readonly Cut[], { rows }: Sheet, asked: Asked): readonly Cut[] {
  let last = '';
  const above = new Map<number, string>();
  const named = new Set<string>();
  for (const row of rows) {
    const dice = diceIn(textOf(row));
    for (const die of dice) named.add(die);
    if (dice.length > 0) last = theOne(dice);
    if (last) above.set(row.number, last);
  }
  const wanted = rollAsked(asked);
  if (named.size < (wanted ? 2 : 1)) return cuts;
  // The cells of a row share their tags.
  const known = new Map<Cell['tags'], string>();
  const beside = ({ tags }: Cell): string =>
    known.get(tags) ?? known.set(tags, theOne(diceIn(tags?.join(', ') ?? ''))).get(tags) ?? '';

  return cuts.flatMap((cut) => {
    const cells = cut.tags && (cut.fit === 'likely' || cut.fit === 'misfit') ? cut.cells() : [];
    if (!mostly(cells.slice(0, SAMPLE), ({ text }) => isNumber(normalise(text)))) return cut;
    const groups = groupsOf(cells, (cell) => beside(cell) || (above.get(cell.row) ?? ''));
    const isStated = cells.every(beside);
    const rolls = [...groups.keys()].filter(Boolean);
    if (isStated && rolls.length === 1) return { ...cut, sides: choiceOf(at(rolls, 0)).sides };
    if (named.size < 2 || (asked.rows && !isStated)) return cut;
    if (rolls.length < 2) return { ...cut, doubt: cut.doubt ?? say.severalDice };
    const absence = wanted && !groups.has(wanted) ? say.noRollsOf(wanted) : undefined;
    const parts = rolls.map((roll): Cut => {
      const [some = [], choice] = [groups.get(roll), choiceOf(roll)];
      const fits = mostly(
        some.slice(0, SAMPLE),
        ({ text }) => Number(normalise(text)) <= (choice.sides ?? Infinity),
      );
      return {
        ...choosing(cut, choice),
        cells: () => some,
        fit: groups.has(wanted) && roll !== wanted ? 'spare' : fits ? 'likely' : 'misfit',
        label: say.partOfDie(cut.label, roll),
        notes: [...cut.notes, say.readDie(roll)],
        doubt: cut.doubt ?? absence ?? (isStated ? undefined : say.severalDice),
      };
    });
    return isStated || isChosen(asked) ? parts : [...parts, choosing(cut, { rows: 'all' })];
  });
}
