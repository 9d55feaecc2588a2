// Numbers and chances as people type them, read exactly.
import { type Fraction, fraction, multiply, power } from '../math/fraction.ts';
import { Refusal } from './refusal.ts';

const MAX_LENGTH = 60;
const MAX_EXPONENT = 99_999;
const SCALES: Record<string, number> = {
  hundred: 2,
  k: 3,
  thousand: 3,
  m: 6,
  million: 6,
  b: 9,
  bn: 9,
  billion: 9,
  trillion: 12,
};

/** Plain lower-case ASCII where there is one: full-width digits, odd spaces, "½". */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll('⁄', '/')
    .replaceAll('。', '.')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Where a lone comma could mark either, `prefer` says whether "1,500" is 1500 or 1.5. */
type Comma = 'thousands' | 'decimal';

function withoutGrouping(digits: string, prefer: Comma): string {
  if (/^[1-9]\d{0,2}(\.\d{3}){2,}$/.test(digits)) return digits.replaceAll('.', '');
  const grouped = /^[1-9]\d{0,2}([,_ '’]\d{3})+(\.\d+)?$/.test(digits);
  if (grouped && prefer === 'thousands') return digits.replaceAll(/[,_ '’]/g, '');
  return digits.replace(',', '.');
}

/** "1,000", "2,5", "1e9", "3×10^8", "14 million", "a billion". Undefined if it is no number. */
export function parseNumber(text: string, prefer: Comma = 'thousands'): Fraction | undefined {
  const spelled = tidy(text)
    .replace(/^(an?|one)\b/, '1')
    .replace(/^10\^/, '1e')
    .replace(/ ?[x×*] ?10\^/, 'e');
  const match = /^\+?([\d.,_ '’]+?)(?:e([+-]?\d+))? ?([a-z]+)?$/.exec(spelled);
  if (!match || spelled.length > MAX_LENGTH) return undefined;
  const [, digits = '', exponent = '0', word] = match;
  const parts = /^(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(withoutGrouping(digits, prefer));
  const scale = word === undefined ? 0 : SCALES[word];
  if (!parts || typeof scale !== 'number' || Math.abs(Number(exponent)) > MAX_EXPONENT) {
    return undefined;
  }
  const [, whole = '', decimals = ''] = parts;
  const shift = Number(exponent) + scale - decimals.length;
  const step = shift < 0 ? fraction(1, 10) : fraction(10);
  return multiply(fraction(BigInt(whole + decimals)), power(step, Math.abs(shift)));
}

/** Drops the hedge from "~80%" and "about 7?". */
export function withoutHedge(text: string): string {
  return tidy(text)
    .replace(/^([~≈〜]|about|around|roughly|approx\.?|maybe) ?/, '')
    .replace(/ ?(-?ish|[?!.]+)$/, '');
}

function parseRatio(text: string): Fraction | undefined {
  const [top, bottom, extra] = text.split(/ ?(?:\/|(?<![a-z])(?:in|out of)(?![a-z])) ?/);
  if (top === undefined || bottom === undefined || extra !== undefined) return undefined;
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(bottom)) {
    throw new Refusal(
      `\`${bottom}\` is ambiguous: write \`${bottom.replace('.', '')}\` or \`${bottom}0\`.`,
    );
  }
  const [hits, tries] = [parseNumber(top), parseNumber(bottom)];
  if (!hits || !tries || tries.n === 0n) return undefined;
  return fraction(hits.n * tries.d, hits.d * tries.n);
}

function parseShare(text: string): Fraction | undefined {
  const bare = text.replace(/^% ?| ?(%|per ?cent|pct)$/, '');
  const value = parseNumber(bare, 'decimal');
  if (!value) return undefined;
  if (bare === text && value.n === value.d) {
    throw new Refusal('A bare 1 is ambiguous: write `1%` or `100%`.');
  }
  return bare === text && value.n < value.d ? value : multiply(value, fraction(1, 100));
}

/** "25%", "25", "0.25", "0,25", "1/4" and "1 in 4" are the same chance. */
export function parseChance(typed: string): Fraction {
  const text = withoutHedge(typed);
  if (/^(50 ?[/:-] ?50|fifty.fifty|half|evens?)$/.test(text)) return fraction(1, 2);
  if (/^[-−] ?[\d.]/.test(text)) throw new Refusal('A chance cannot be below 0%.');
  const chance = parseRatio(text) ?? parseShare(text);
  if (!chance) throw new Refusal('That does not read as a chance.');
  if (chance.n > chance.d) throw new Refusal('A chance cannot be above 100%.');
  return chance;
}
