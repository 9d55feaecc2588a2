// Unequal chances, given as a roll or as rates.
import { solveRoll } from '../dice/exact/solve.ts';
import { isCondition } from '../dice/language/syntax.ts';
import { readRoll } from '../dice/roll.ts';
import { parseChance } from '../input/chances.ts';
import { Refusal } from '../input/refusal.ts';
import { at, maxBy, sum } from '../math/lists.ts';
import { formatNumber } from '../text/numbers.ts';
import { quote } from '../text/phrases.ts';
import { distinct, isNumber, normalise } from './vocabulary.ts';

export interface Odds {
  /** As it is shown. */
  readonly name: string;
  readonly names: readonly string[];
  readonly chances: readonly number[];
  /** Each outcome as a number, for a roll. */
  readonly values?: readonly number[];
}

const MAX_TOTALS = 1000;
/** Published rates are rounded, as in three of 33.3%. */
const SLACK = 0.005;
const REST = /^(the )?(rest|remainder|others?|else|\*)$/i;
/** A comma parts two rates, unless it is the decimal mark of "1,6%". */
const BETWEEN_RATES = /[;、，\n]|,(?!\d+ ?(?:%|$|[,;]))|(?<=%|rest) (?=[^,;=:]+[=:])/;

function oddsOfRoll(typed: string): Odds {
  const { expression, spelling } = readRoll(typed);
  if (isCondition(expression)) throw new Refusal('Give the roll alone, with no test of its total.');
  const { totals, chances } = solveRoll(expression).spread;
  if (totals.length < 2 || totals.length > MAX_TOTALS)
    throw new Refusal(`The roll must have from 2 to ${formatNumber(MAX_TOTALS)} totals.`);
  return { name: spelling, names: totals.map(String), chances, values: totals };
}

function oddsOfRates(typed: string): Odds {
  const rates = typed
    .split(BETWEEN_RATES)
    .filter((part) => part.trim())
    .map((part) => {
      const [, name = '', rate = ''] =
        /^([^=:：＝]+)[=:：＝](.+)$/.exec(part) ??
        /^\s*(.+) (\S+)$/.exec(part.trim().replace(/ %$/, '%')) ??
        [];
      if (!name.trim())
        throw new Refusal(`${quote(part)} needs a name and a rate, as in \`SR=13%\`.`);
      const chance = REST.test(rate.trim()) ? undefined : parseChance(rate);
      return {
        name: normalise(name.trim()),
        chance: chance && Number(chance.n) / Number(chance.d),
      };
    });
  const names = rates.map(({ name }) => name);
  const given = sum(rates.map(({ chance }) => chance ?? 0));
  const rests = rates.filter(({ chance }) => chance === undefined).length;
  if (distinct(names) < names.length) throw new Refusal('An outcome is named twice.');
  if (names.length < 2 || rests > 1)
    throw new Refusal('Name at least two outcomes, of which one may be `rest`.');
  if (rests === 1 && given > 1 - 1e-12) throw new Refusal('The rates leave nothing for `rest`.');
  if (rests === 0 && !(Math.abs(given - 1) <= SLACK))
    throw new Refusal(`The rates add up to ${formatNumber(100 * given, 3)}%, and must make 100%.`);
  const chances = rates.map(({ chance }) =>
    rests === 1 ? (chance ?? 1 - given) : (chance ?? 0) / given,
  );
  if (!chances.every((chance) => chance > 0))
    throw new Refusal('Leave out an outcome whose rate is 0.');
  return { name: typed, names, chances };
}

export function readOdds(typed: string): Odds {
  const isRates =
    /%|[=:：＝] ?(rest|\d*[./]\d)/i.test(typed.replaceAll(/d%/gi, '')) ||
    !/(?<!\p{L})d[\d%f{[(]/iu.test(typed);
  try {
    return isRates ? oddsOfRates(typed) : oddsOfRoll(typed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      `\`odds\` takes a roll such as \`2d6\`, or rates such as \`SSR=1.6%, SR=13%, R=rest\`. ${error.message}`,
    );
  }
}

const COMMON_ROLLS = ['2d4', '2d6', '3d6', '4d6', '2d8', '2d10', '2d12', '2d20'];
let commonOdds: readonly Odds[] | undefined;

/** The roll whose totals these look like, if it makes them 20 times as likely as one die would. */
export function rollBehind(values: readonly string[]): string | undefined {
  if (!values.every(isNumber)) return undefined;
  const sample = values.slice(0, 1000).map(Number);
  const span = Math.max(...sample) - Math.min(...sample) + 1;
  const fits = (commonOdds ??= COMMON_ROLLS.map(oddsOfRoll)).map(
    ({ name, chances, values: totals = [] }) => ({
      name,
      evidence: sum(sample.map((value) => Math.log((chances[value - at(totals, 0)] ?? 0) * span))),
    }),
  );
  const best = maxBy(fits, ({ evidence }) => evidence);
  return best.evidence > Math.log(20) ? best.name : undefined;
}
