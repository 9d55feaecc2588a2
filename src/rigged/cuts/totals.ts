// Many tallies in one table, as a class's: a line for each person, and one across it for each outcome.
import { MAX_OUTCOMES, refuseTooMany } from '../../language/sheets/limits.ts';
import type { Row } from '../../language/sheets/rows.ts';
import { at, sum } from '../../odds/math/lists.ts';
import { isCounter, SAMPLE, TOTAL } from '../clues.ts';
import {
  countsOf,
  distinct,
  gameOf,
  isNumber,
  MAX_SIDES,
  MOSTLY,
  normalise,
} from '../vocabulary.ts';
import { say } from '../words.ts';
import { type Asked, type Cut } from './cut.ts';
import { MAX_GROUPS } from './groups.ts';
import { turned } from './lines.ts';
import { aboveFoot, filled, setAside, textOf } from './table.ts';
import { facesIn } from './spoken.ts';
import { amountOf, areNoThrows, COUNT, tallyOf } from './tallies.ts';

type Line = readonly string[];

const isTotal = (label = ''): boolean => TOTAL.test(normalise(label));

/** The places of the outcomes among some headings, each with its face. */
function facesAmong(top: Line, lines: readonly Line[], asked: Asked) {
  const columns = top.flatMap((heading, place) => {
    const cells = lines.map((line) => line[place] ?? '').filter((cell) => /\d/.test(cell));
    const isCounts = 2 * cells.length > lines.length && cells.every((cell) => COUNT.test(cell));
    if (!heading || isTotal(heading) || !isCounts) return [];
    const [face, ...others] = facesIn(normalise(heading), asked);
    const isKnown = face !== undefined && others.length === 0;
    return { place, cells, isKnown, face: isKnown ? face : normalise(heading) };
  });
  const isVaried = ({ cells }: { cells: string[] }): boolean => !isCounter(cells);
  const known = columns.filter(({ isKnown }) => isKnown);
  // Running totals count up, and are not to be added again.
  return known.length > 1 && known.some(isVaried) ? known : columns.filter(isVaried);
}

/** `isTurned` is for a face to each row, where a log with a counter has the same look. */
function addedUp(
  [top = [], ...below]: readonly Line[],
  isTurned: boolean,
  asked: Asked,
): Cut | undefined {
  const named = below.filter(([name]) => !isTotal(name));
  const columns = facesAmong(top, named, asked);
  const faces = columns.map(({ face }) => face);
  if (faces.length < 2 || (faces.some(isNumber) && (faces.length < 3 || !isCounter(faces))))
    return undefined;
  const all = named
    .map((line) => ({ line, counts: columns.map(({ place }) => amountOf(line[place] ?? '')) }))
    .filter(({ counts }) => sum(counts) > 0);
  const totalsIn = (some: typeof all): number[] =>
    faces.map((_, face) => sum(some.map(({ counts }) => at(counts, face))));
  // The last line may be their total, under any name.
  const isFooted =
    all.length > 2 && totalsIn(all.slice(0, -1)).join() === at(all, -1).counts.join();
  const tallies = isFooted ? all.slice(0, -1) : all;
  if (distinct(tallies.map(({ counts }) => counts.join())) < (isTurned ? 3 : 2)) return undefined;

  const sizes = countsOf(tallies.map(({ counts }) => sum(counts)));
  const areEqual = Math.max(...sizes.values()) >= MOSTLY * tallies.length && !sizes.has(1);
  const isKnown = columns.every((column) => column.isKnown);
  const counts = tallies.flatMap((each) => each.counts.map(String));
  const areCounts =
    isKnown &&
    !sizes.has(1) &&
    !isTurned &&
    (gameOf(faces) !== undefined || areNoThrows(counts, { sides: faces.length }));
  const whole = tallyOf(faces, totalsIn(tallies).map(String), asked);
  if (!whole?.isWhole || !(areEqual || areCounts)) return undefined;

  const addsUp = isKnown && sizes.size === 1;
  const cellsOf = ({ line, counts: own }: (typeof all)[number]) =>
    (tallyOf(faces, own.map(String), asked)?.cells() ?? []).map((cell) => ({
      ...cell,
      tags: line,
    }));
  return {
    ...whole,
    cells: () =>
      sum(totalsIn(tallies)) > MAX_OUTCOMES ? refuseTooMany() : tallies.flatMap(cellsOf),
    label: say.totals,
    addsUp,
    tags: top.slice(0, at(columns, 0).place).map((heading, index) => ({
      index,
      name: !isTurned && /^\p{L}+$/u.test(heading) ? heading : String(index + 1),
    })),
    notes: asked.rows ? [] : [say.readTotals(tallies.length)],
    // A few tallies may be of as many dice, and their total could hide a loaded one.
    doubt: addsUp && tallies.length > MAX_GROUPS ? undefined : say.mayBeTallies,
  };
}

export function totalOf(all: readonly Row[], asked: Asked): Cut | undefined {
  if (all.length > SAMPLE || all.some(({ cells }) => cells.length > MAX_SIDES + 2))
    return undefined;
  const rows = aboveFoot(all).filter((row) => filled(row) > 1);
  const columns = turned(rows.map(({ cells }) => cells)).filter((cells) => cells.some(Boolean));
  const cut = addedUp(turned(columns), false, asked) ?? addedUp(columns, true, asked);
  const aside = setAside(all.filter((row) => !rows.includes(row)).map(textOf));
  return cut && { ...cut, notes: [...cut.notes, ...aside] };
}
