// Many games of a script, and what they cost.
import { MAX_TOTALS } from '../../dice/limits.ts';
import { addGames, type Tally } from '../../engine/outcome.ts';
import type { Cost } from '../../engine/probe.ts';
import { Fault } from '../../fault.ts';
import { Random } from '../../math/random.ts';
import { ASIDE, outcomeOf } from '../outcomes.ts';
import type { Script } from '../syntax.ts';
import { NANOS_PER_STEP } from './calls.ts';
import { playerOf } from './player.ts';
import { Table } from './table.ts';

/** About 3 ms. */
const PROBE_STEPS = 100_000;
const PROBE_GAMES = 200;
const STEPS_PER_GAME = 4;
/** Reading a script, and V8's optimising of the functions that it becomes. */
const NANOS_TO_WARM = 5e7;
/** A game that outlasts the probe is taken to be this many times as long. */
const UNFINISHED = 10;
/** Games may take this many times the steps that the probe led a run to expect, and a few more. */
const OVERRUN = { times: 3, steps: 5e6 };

/** The same games on every machine, so a seed's shards are too. */
function stepsPerGame(script: Script): number {
  const table = new Table(script, new Random(0, 'probe'));
  const play = playerOf(script, table);
  let [games, steps] = [0, 0];
  try {
    for (; games < PROBE_GAMES; games++) {
      table.stepLimit = PROBE_STEPS - steps;
      play();
      steps += table.steps + STEPS_PER_GAME;
    }
    return steps / games;
  } catch (error) {
    // The run will meet any other fault for itself.
    if (!(error instanceof Fault)) throw error;
    return games === 0 ? UNFINISHED * PROBE_STEPS : PROBE_STEPS / games;
  }
}

export function costOf(script: Script): Cost {
  return { nanosPerTrial: NANOS_PER_STEP * stepsPerGame(script), nanosPerShard: NANOS_TO_WARM };
}

/** Stops short where rare games turn out far longer than the rest, or the totals too many to keep. */
export function playGames(script: Script, trials: number, random: Random): Tally {
  const table = new Table(script, random);
  const play = playerOf(script, table);
  const seen = new Map<number | undefined, { games: number }>();
  let allowance = OVERRUN.times * trials * stepsPerGame(script) + OVERRUN.steps;
  for (let left = trials; left > 0 && allowance > 0 && seen.size < MAX_TOTALS; left--) {
    const value = play();
    allowance -= table.steps;
    const count = seen.get(value);
    if (count) count.games++;
    else seen.set(value, { games: 1 });
  }
  const tally: Tally = {};
  for (const [value, { games }] of seen)
    addGames(tally, value === undefined ? { name: ASIDE } : outcomeOf(script, value), games);
  return tally;
}
