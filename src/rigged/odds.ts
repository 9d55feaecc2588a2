// Unequal chances, given as a roll or as rates.
import { solveRoll } from '../odds/dice/exact/solve.ts';
import { isCondition } from '../odds/dice/syntax.ts';
import { readRoll } from '../language/dice/roll.ts';
import { bareNumber, parseChance } from '../language/input/chances.ts';
import { Ambiguity } from '../language/input/doubt.ts';
import { Refusal, refusalIn } from '../language/input/refusal.ts';
import { toNumber } from '../odds/math/fraction.ts';
import { sum } from '../odds/math/lists.ts';
import { asWritten } from '../language/language.ts';
import { quote } from '../language/text/quoting.ts';
import { distinct, normalise } from './vocabulary.ts';
import { say } from './words.ts';

export interface Odds {
  /** As it is shown. */
  readonly name: string;
  readonly names: readonly string[];
  readonly chances: readonly number[];
  /** Each outcome as a number, for a roll. */
  readonly values?: readonly number[];
  /** The sides of each die, for a roll of several. */
  readonly die?: number | undefined;
}

const MAX_TOTALS = 1000;
/** Published rates are rounded, as in three of 33.3%. */
const SLACK = 0.005;
const REST = /^(the )?(rest|remainder|others?|else|\*|残り|その他|其[他余餘它]|剩[下余餘])$/i;
/** A comma parts two rates, unless it is the decimal mark of "1,6%". */
const BETWEEN_RATES = /[;、，\n]|,(?!\d+ ?(?:%|$|[,;]))|(?<=%|rest) (?=[^,;=:]+[=:])/;

function oddsOfRoll(typed: string): Odds {
  const { expression, spelling } = readRoll(typed);
  if (isCondition(expression)) throw new Refusal(say.rollHasTest);
  const { totals, chances } = solveRoll(expression).spread;
  if (totals.length < 2 || totals.length > MAX_TOTALS)
    throw new Refusal(say.totalsOutOfRange(MAX_TOTALS));
  const die = Number(/^(?!1d)\d+d(100|[1-9]\d|[2-9])(?!\d)/.exec(spelling)?.[1]) || undefined;
  return { name: spelling, names: totals.map(String), chances, values: totals, die };
}

function ratesIn(typed: string): (readonly [name: string, rate: string])[] {
  const parts = typed.split(BETWEEN_RATES).filter((part) => part.trim());
  return parts.map((part) => {
    const [, name = '', rate = ''] =
      /^([^=:：＝]+)[=:：＝](.+)$/.exec(part) ??
      /^\s*(.+) (\S+)$/.exec(part.trim().replace(/ %$/, '%')) ??
      [];
    if (!name.trim()) throw new Refusal(say.namelessRate(part));
    return [name.trim(), rate.trim()];
  });
}

function chanceOf(rate: string): number {
  try {
    return toNumber(parseChance(rate));
  } catch (error) {
    // Its spellings are of this one rate, and not of the whole option.
    throw error instanceof Ambiguity ? new Refusal(error.reason) : error;
  }
}

/** Bare numbers are all shares or all percentages: whichever adds up. With `rest`, both may. */
function oddsOfRates(typed: string): Odds {
  const written = ratesIn(typed);
  const bare = written.flatMap(([, rate]) => bareNumber(rate) ?? []);
  const asPercentages = (scale: number): (readonly [string, string])[] =>
    written.map(([name, rate]) => {
      const value = bareNumber(rate);
      return [name, value === undefined ? rate : `${Number((scale * value).toPrecision(14))}%`];
    });
  const hasRest = written.some(([, rate]) => REST.test(rate));
  if (hasRest && sum(bare) >= 0.01 && sum(bare) < 1) {
    const spellings = [1, 100].map((scale) =>
      asPercentages(scale)
        .map((pair) => pair.join('='))
        .join(', '),
    );
    throw new Ambiguity(
      say.bareRate,
      spellings.map((text) => ({ reads: asWritten(quote(text, 100)), text })),
    );
  }
  const isShares = sum(bare) <= 1 + SLACK && (hasRest ? sum(bare) < 1 : !typed.includes('%'));
  const rates = asPercentages(isShares ? 100 : 1).map(([name, rate]) => {
    return { name: normalise(name), chance: REST.test(rate) ? undefined : chanceOf(rate) };
  });
  const names = rates.map(({ name }) => name);
  const given = sum(rates.map(({ chance }) => chance ?? 0));
  const rests = rates.filter(({ chance }) => chance === undefined).length;
  if (distinct(names) < names.length) throw new Refusal(say.namedTwice);
  if (names.length < 2 || rests > 1) throw new Refusal(say.tooFewRates);
  if (rests === 1 && given > 1 - 1e-12) throw new Refusal(say.nothingForRest);
  if (rests === 0 && !(Math.abs(given - 1) <= SLACK))
    throw new Refusal(say.ratesOffTotal(100 * given));
  const chances = rates.map(({ chance }) =>
    rests === 1 ? (chance ?? 1 - given) : (chance ?? 0) / given,
  );
  if (!chances.every((chance) => chance > 0)) throw new Refusal(say.rateOfZero);
  return { name: typed, names, chances };
}

export function readOdds(typed: string): Odds {
  const isRates =
    /%|[=:：＝] ?(rest|\d*[./]\d)/i.test(typed.replaceAll(/d%/gi, '')) ||
    !/(?<!\p{L})d[\d%f{[(]/iu.test(typed);
  try {
    return isRates ? oddsOfRates(typed) : oddsOfRoll(typed);
  } catch (error) {
    if (error instanceof Ambiguity) throw error.of('odds');
    const refusal = refusalIn(error);
    if (!refusal) throw error;
    throw new Refusal(say.unfitOdds(refusal.reason));
  }
}
