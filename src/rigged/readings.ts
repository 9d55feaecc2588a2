// A cut held against the die. It gives no reading, or one, or several that only a person can choose from.
import type { Phrase } from '../language/language.ts';
import { at, groupsOf, range } from '../odds/math/lists.ts';
import { MAX_OUTCOMES, refuseTooMany } from '../language/sheets/limits.ts';
import { quote } from '../language/text/quoting.ts';
import { areSorted, COMMON_DICE, diceIn, isCounter, PLACEHOLDER, SAMPLE } from './clues.ts';
import { type Asked, type Cell, type Cut, orAsFile } from './cuts/cut.ts';
import { COURT_CARD, type Faces, facesOf, rareWords } from './faces.ts';
import { type Odds, readOdds } from './odds.ts';
import type { RecordRequest } from './options.ts';
import { asTotals, rollsBehind } from './shapes.ts';
import { countsOf, distinct, gameOf, isNumber, normalise } from './vocabulary.ts';
import { say } from './words.ts';

export interface ThrowRecord {
  /** Each outcome as an index into `names`. */
  readonly outcomes: readonly number[];
  readonly names: readonly string[];
  readonly sides: number;
  /** The number on each face, where an average would mean something. */
  readonly values?: readonly number[] | undefined;
  /** Without these, every side is as likely as the next. */
  readonly odds?: Odds | undefined;
  /** A tally's outcomes are in no real order. */
  readonly isTally?: boolean | undefined;
  readonly column: string | null;
  /** Everything that was assumed or skipped. */
  readonly notes: readonly Phrase[];
}

export interface Reading {
  readonly record: ThrowRecord;
  /** What sets it apart from the cut's other readings, and the options that say so. */
  readonly label?: Phrase;
  readonly choice?: RecordRequest;
}

/** With a `problem`, none of the readings may be used unasked. */
export interface Readings {
  readonly readings: readonly Reading[];
  readonly problem?: Phrase | undefined;
}

const DICE_AND_WHEELS = [...COMMON_DICE, 37, 38].toSorted((a, b) => a - b);

/** So few values may be the words of a sentence. */
const FEW = 10;

const REPEAT = /^(.*?) ?[x×]([2-9])$/;

const someOf = (values: readonly string[]): string[] => [...new Set(values)].slice(0, 100);

/** Such rows have lost the order of their throws, which leaves only the counts to test. */
function hasSortedRows(cut: Cut, faces: Faces): boolean {
  const placesOf = ({ text }: Cell): number[] => {
    const name = faces.nameOf(normalise(text));
    return name === undefined ? [] : [faces.names.indexOf(name)];
  };
  const rows = groupsOf(cut.cells().slice(0, SAMPLE), ({ row }) => row);
  return areSorted([...rows.values()].map((cells) => cells.flatMap(placesOf)));
}

function recordOf(
  cut: Cut,
  values: readonly string[],
  faces: Faces,
  left: readonly string[],
): ThrowRecord {
  const places = new Map(faces.names.map((name, place) => [name, place]));
  const outcomes = values.map(
    (value) => places.get(value) ?? places.get(faces.nameOf(value) ?? '') ?? 0,
  );
  const isSorted = !cut.isTally && hasSortedRows(cut, faces);
  return {
    outcomes,
    names: faces.names,
    sides: faces.sides,
    values: faces.values,
    odds: faces.odds,
    isTally: isSorted || cut.isTally,
    column: cut.column ?? null,
    notes: [
      ...(faces.assumed ? [faces.assumed] : []),
      ...cut.notes,
      ...(isSorted ? [say.readSorted] : []),
      ...(left.length > 0 ? [say.leftOut(left.length, someOf(left))] : []),
    ],
  };
}

/** The dice that numbers with no `sides`, or the wrong ones, could be throws of. */
function likelyDice(cut: Cut, values: readonly string[], asked: Asked): Reading[] {
  const rolls =
    !asked.odds && values.every(isNumber) ? rollsBehind(countsOf(values.map(Number))) : [];
  const tried = (label: Phrase, choice: RecordRequest, die: Asked): Reading[] => {
    const faces = facesOf(values, die);
    const isFit = faces && values.every((value) => faces.nameOf(value) !== undefined);
    return isFit ? [{ record: recordOf(cut, values, faces, []), label, choice }] : [];
  };
  const dice: Reading[] = [];
  const game = gameOf(values);
  const likely = game
    ? [distinct(values.map((value) => game.names.get(value) ?? value))]
    : DICE_AND_WHEELS;
  // The dice of a roll may have been written down, and not its totals.
  const own = asked.odds?.die ? [asked.odds.die] : [];
  for (const sides of asked.odds || asked.sides ? own : likely) {
    const isWheel = sides === 37 || sides === 38;
    if (dice.length < 2 && (!isWheel || dice.length === 0))
      dice.push(...tried(say.withSides(sides), { sides, odds: undefined }, { sides }));
  }
  return [
    ...rolls.flatMap((roll) => {
      const { label, choice } = asTotals(roll);
      return tried(label, choice, { odds: readOdds(roll) });
    }),
    ...dice,
  ];
}

/** Why values that all fit the die may still be no record. */
function misgivingAbout(
  values: readonly string[],
  isOpen: boolean,
  asked: Asked,
): Phrase | undefined {
  const sample = values.slice(0, SAMPLE);
  const changesOfSort = sample.filter(
    (value, index) => isNumber(value) !== isNumber(sample[index - 1] ?? value),
  ).length;
  const isFew = values.length < FEW && !asked.odds;
  const isBlend =
    changesOfSort > (isFew ? 0 : isOpen ? 1 : Infinity) &&
    !sample.some((value) => COURT_CARD.test(value) || PLACEHOLDER.test(value));
  const namesSide = (value: string): boolean => value.length > 1 && gameOf([value]) !== undefined;
  // A few different words with numbers in them are likelier a sentence about the throws.
  const isPhrase = (value: string): boolean => /\d/.test(value) && /\p{L}{2}/u.test(value);
  const isWordy = isOpen || sample.every((value) => /\d/.test(value) && !isNumber(value));
  const isText =
    values.length < 5
      ? isOpen && (values.every(isPhrase) || values.some(namesSide))
      : (isWordy && distinct(values) > 0.8 * values.length) || changesOfSort > 0.6 * sample.length;
  const holdsList = values.length < FEW && values.some((value) => /\d\D+\d/.test(value));
  // "Player 2" is a name, and "so 14" or "you won 100" is a piece of a sentence.
  const pieces = [...new Set(sample)].filter((value) => /\d\D+\d|\d.* | .*\d/.test(value));
  const isSentences =
    !asked.odds && (pieces.length > 3 || pieces.some((value) => / .* /.test(value)));
  if (isBlend || isText || holdsList || isSentences)
    return (isOpen || isFew) && distinct(values) > 0.8 * values.length
      ? say.noRecordInText
      : orAsFile(say.likeText, asked);
  if (
    sample.length >= 8 &&
    sample.every(isNumber) &&
    distinct(sample) === sample.length &&
    (isCounter(sample) || sample.every((value) => Number(value) <= sample.length))
  )
    return say.likeRowNumbers;
  return undefined;
}

/** The reading that is left without the strays, if all the rest fit one die. */
function without(
  cut: Cut,
  values: readonly string[],
  asked: Asked,
  isStray: (value: string) => boolean,
): Reading[] {
  const [kept, strays] = [values.filter((value) => !isStray(value)), values.filter(isStray)];
  const faces = kept.length > 0 ? facesOf(kept, asked) : undefined;
  const isFace = (value: string): boolean => faces?.nameOf(value) !== undefined;
  if (!faces || faces.sides < 2 || ![...new Set(kept)].every(isFace)) return [];
  const label = say.without(someOf(strays));
  return [{ record: recordOf(cut, kept, faces, strays), label, choice: { strays: 'skip' } }];
}

/** The reading with every stray kept, if each repeats a face, as "6 x2" does, or is one with a mark on it, as "20crit" is. */
function withStrays(
  cut: Cut,
  values: readonly string[],
  faces: Faces,
  strays: readonly string[],
): Reading[] {
  const areRepeats = strays.every((stray) => REPEAT.test(stray));
  if (!(areRepeats || faces.values) || diceIn(strays.join()).length > 0) return [];
  const mended = values.flatMap((value, place) => {
    if (!areRepeats) return /^[^\d+-]*(\d+)\D*$/.exec(value)?.[1] ?? value;
    const [, face, times] = REPEAT.exec(value) ?? ['', value, '1'];
    return range(face ? 1 : 2, Number(times)).map(() => face || (values[place - 1] ?? ''));
  });
  if (!mended.every((value) => faces.nameOf(value))) return [];
  if (mended.length > MAX_OUTCOMES) refuseTooMany();
  const [label, note] = areRepeats
    ? [say.withRepeats, say.readRepeats]
    : [say.withNumbers, say.readNumbers];
  const noted = { ...cut, notes: [...cut.notes, note(someOf(strays))] };
  const record = recordOf(noted, mended, faces, []);
  return [{ record, label: label(someOf(strays)), choice: { strays: 'keep' } }];
}

/** `place` says where a cell is, for someone who would correct it. */
export function readingsOf(
  given: Cut,
  asked: Asked,
  place: (row: number, index: number) => Phrase,
): Readings {
  if (given.fault !== undefined) return { readings: [], problem: given.fault };
  const cut = asked.judge === 'counts' ? { ...given, isTally: true } : given;
  const cells = cut.cells();
  if (cells.length > MAX_OUTCOMES) refuseTooMany();
  if (cells.length === 0) return { readings: [] };
  const values = cells.map(({ text }) => normalise(text));
  const about = (index: number, complain: (cell: string) => Phrase): Phrase =>
    say.complaintAt(place(at(cells, index).row, index), complain(quote(at(cells, index).text)));

  const garbled = values.findIndex((value) => value.includes('\uFFFD'));
  if (garbled >= 0) return { readings: [], problem: about(garbled, say.garbled) };

  const faces = facesOf(values, asked);
  if (!faces) {
    const numbers = values.filter((value) => !PLACEHOLDER.test(value));
    return { readings: likelyDice(cut, numbers, asked), problem: say.needsSides };
  }

  // A value that is no face needs a word, but for "N/A" and the like, which can only be a gap.
  const misfits = new Set(
    [...new Set(values)].filter((value) => faces.nameOf(value) === undefined),
  );
  const isMisfit = (value: string): boolean => misfits.has(value);
  const fitting =
    misfits.size === 0 && faces.sides > 1
      ? [{ record: recordOf(cut, values, faces, []) }]
      : without(cut, values, asked, isMisfit);
  const misfit = values.findIndex((value) => isMisfit(value) && !PLACEHOLDER.test(value));
  if (misfit >= 0) {
    const mended = withStrays(cut, values, faces, [...misfits]);
    if (asked.strays === 'keep' && mended.length > 0) return { readings: mended };
    if (asked.strays === 'skip' && fitting.length > 0) return { readings: fitting };
    // Without many of its numbers, a larger die or a total would only look loaded.
    const oneIn = faces.values ? ([...misfits].some(isNumber) ? 20 : 2) : 5;
    const areFew = values.filter(isMisfit).length <= Math.max(1, values.length / oneIn);
    const misgiving = misgivingAbout(values, false, asked);
    const isNearly = areFew && (faces.values !== undefined || misgiving === undefined);
    const [dice, rest] = [likelyDice(cut, values, asked), isNearly ? fitting : []];
    return {
      readings: mended.concat(...(faces.values ? [dice, rest] : [rest, dice])),
      problem:
        (isNearly ? undefined : misgiving) ??
        about(misfit, (cell) => faces.complaint(cell, at(values, misfit))),
    };
  }
  if (fitting.length === 0) return { readings: [], problem: say.allTheSame };
  const whole = (label: Phrase): Reading[] =>
    fitting.map(({ record }) => ({ record, label, choice: { strays: 'keep' } }));

  // Where every word that appears makes a side, a rare one changes the die.
  const isOpen = !asked.odds && asked.sides === undefined && !gameOf(values);
  const mayStray = isOpen && asked.strays !== 'keep' && faces.sides === distinct(values);
  const rare = mayStray ? rareWords(values) : new Set<string>();
  const isRare = (value: string): boolean => rare.has(value);
  const common = rare.size > 0 ? without(cut, values, asked, isRare) : [];
  if (common.length > 0) {
    if (asked.strays === 'skip') return { readings: common };
    return {
      readings: [...common, ...whole(say.withSides(faces.sides))],
      problem: about(values.findIndex(isRare), say.tooRare),
    };
  }

  const isInsistedOn = (asked.strays ?? asked.column ?? asked.judge) !== undefined;
  const problem = isInsistedOn || cut.isTally ? undefined : misgivingAbout(values, isOpen, asked);
  if (problem === undefined) return { readings: fitting.map(({ record }) => ({ record })) };
  // A verdict on a sentence would be about its words.
  return { readings: problem === say.noRecordInText ? [] : whole(say.asItStands), problem };
}
