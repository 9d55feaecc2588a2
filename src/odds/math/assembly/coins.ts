// The loop in which every simulation spends its time. This is AssemblyScript, compiled to
// WebAssembly for 64-bit words and the processor's own count of one-bits. An instance is one stream.

// The state of xoshiro256++ (Blackman and Vigna, 2019).
let s0: u64 = 0;
let s1: u64 = 0;
let s2: u64 = 0;
let s3: u64 = 0;
let lastWord: u64 = 0;

export function seed(a: u64, b: u64, c: u64, d: u64): void {
  s0 = a;
  s1 = b;
  s2 = c;
  s3 = d;
}

/** Draws at least one word, and counts the ones in `bits` bits. The state stays in registers. */
function onesIn(bits: u32): u32 {
  let a = s0;
  let b = s1;
  let c = s2;
  let d = s3;
  let word: u64 = 0;
  let ones: u64 = 0;
  let words = (bits + 63) >> 6;
  do {
    ones += popcnt(word);
    word = rotl(a + d, 23) + a;
    const shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotl(d, 45);
  } while (--words);
  seed(a, b, c, d);
  lastWord = word;
  const unused = <u64>(-bits & 63);
  return <u32>(ones + popcnt(word >> unused));
}

export function nextWord(): u64 {
  onesIn(64);
  return lastWord;
}

/** The upper half of the next word, which JavaScript can take without a BigInt. */
export function nextHalf(): u32 {
  return <u32>(nextWord() >> 32);
}

// A large batch is served by three SFC64 generators (Doty-Humphrey's, as in NumPy), which take fewer
// instructions. Two share vectors, and the third keeps the processor's other units busy meanwhile.
// They are seeded from the stream above when they are first needed.
let pairA = i64x2.splat(0);
let pairB = i64x2.splat(0);
let pairC = i64x2.splat(0);
let thirdA: u64 = 0;
let thirdB: u64 = 0;
let thirdC: u64 = 0;
let counter: u64 = 0;

const BITS_PER_ROUND: u32 = 192;
/** A byte can count the ones of this many bytes. */
const ROUNDS_PER_SUM: u32 = 31;
const FEWEST_BITS_IN_ROUNDS: u32 = 1024;

function nextPair(): v128 {
  return i64x2.replace_lane(i64x2.splat(nextWord()), 1, nextWord());
}

function seedBatches(): void {
  pairA = nextPair();
  pairB = nextPair();
  pairC = nextPair();
  thirdA = nextWord();
  thirdB = nextWord();
  thirdC = nextWord();
  counter = 1;
}

/** Counts the ones in a word from each generator, `rounds` times. */
function onesInRounds(rounds: u32): u32 {
  if (counter === 0) seedBatches();
  let a = pairA;
  let b = pairB;
  let c = pairC;
  let x = thirdA;
  let y = thirdB;
  let z = thirdC;
  let step = counter;
  let steps = i64x2.splat(step);
  const one = i64x2.splat(1);
  let inPair = i32x4.splat(0);
  let inThird: u64 = 0;
  while (rounds > 0) {
    let left = min(rounds, ROUNDS_PER_SUM);
    rounds -= left;
    let byByte = i8x16.splat(0);
    do {
      const words = i64x2.add(i64x2.add(a, b), steps);
      steps = i64x2.add(steps, one);
      a = v128.xor(b, i64x2.shr_u(b, 11));
      b = i64x2.add(c, i64x2.shl(c, 3));
      c = i64x2.add(v128.or(i64x2.shl(c, 24), i64x2.shr_u(c, 40)), words);
      byByte = i8x16.add(byByte, i8x16.popcnt(words));

      const word = x + y + step++;
      x = y ^ (y >> 11);
      y = z + (z << 3);
      z = rotl(z, 24) + word;
      inThird += popcnt(word);
    } while (--left);
    inPair = i32x4.add(
      inPair,
      i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(byByte)),
    );
  }
  pairA = a;
  pairB = b;
  pairC = c;
  thirdA = x;
  thirdB = y;
  thirdC = z;
  counter = step;
  const halves = i64x2.extract_lane(inPair, 0) + i64x2.extract_lane(inPair, 1);
  return <u32>(halves + (halves >> 32)) + <u32>inThird;
}

function onesInMany(bits: u32): u32 {
  if (bits < FEWEST_BITS_IN_ROUNDS) return onesIn(bits);
  // That leaves from 1 to 192 bits.
  const rounds = (bits - 1) / BITS_PER_ROUND;
  return onesInRounds(rounds) + onesIn(bits - rounds * BITS_PER_ROUND);
}

/**
 * Flips `flips` separate coins and counts the heads, with no bias for any n/d below one. Each coin
 * reads random bits against the binary digits of n/d and is settled by the first that differs, so
 * every pass settles about half of those left (Knuth and Yao, 1976).
 */
export function heads(flips: u32, n: f64, d: f64): u32 {
  let count: u32 = 0;
  let unsettled = flips;
  let remainder = n;
  while (unsettled > 0 && remainder > 0) {
    const differing = onesInMany(unsettled);
    unsettled -= differing;
    remainder *= 2;
    if (remainder >= d) {
      remainder -= d;
      count += differing;
    }
  }
  return count;
}
