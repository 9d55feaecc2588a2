// How long someone else's `/snap` takes while one person sends the dearest things that they may.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor, Interaction } from '../src/app/playground/stand-in/interactions.ts';
import { range } from '../src/odds/math/lists.ts';
import { lacks, QUEUE_KINDS, type Rig } from '../test/support/rig.ts';
import { sheetData, workbook } from '../test/support/workbooks.ts';
import { show, slowestResponse, timed, withRig } from './measure.ts';

const WATCH_MS = 2500;
const RUIN = 'start:198 goal:200 win:4999/9999';

let book: Buffer | undefined;

function largeWorkbook() {
  const rolls = (row: number) =>
    range(1, 12).map((column) => 1 + ((((row * row) % 997) * column) % 20));
  book ??= workbook(sheetData(range(1, 1e5).map(rolls)));
  return { name: 'rolls.xlsx', bytes: book };
}

function dearQuiz() {
  const rows = range(1, 30).map(
    (row) => `"dice roll:max(6, 8d%) * (8d% - 5d{-3,1,1,7}) <= ${1e5 + row}"`,
  );
  return { name: 'quiz.csv', bytes: Buffer.from(rows.join('\n')) };
}

type Load = (rig: Rig, sender: Actor) => Interaction[] | Promise<Interaction[]>;

const typing =
  (count: number, line: (turn: number) => string): Load =>
  (rig, sender) =>
    range(1, count).map((turn) => rig.discord.type(sender, line(turn)));

/** Each differs a little from the last, so that no answer is cached. */
const ruin = (turn: number) =>
  `/puzzle name:ruin settings:start:${199 - turn} goal:200 win:4999/9999`;

/** Each way to settle the doubts at its end means reading all of it again. */
const doubtfulScript = (turn: number) =>
  `/odds script:let a = ${turn}; ${'a += d6;'.repeat(480)} a += d6r1; a += d8r1; a`;

const LOADS: Record<string, Load> = {
  'four ordinary rolls': typing(4, (turn) => `/dice roll:4d6 drop lowest >= ${12 + turn}`),
  'four of the dearest ruin': typing(4, ruin),
  'a quiz file of 30 dear rolls': (rig, sender) => [
    rig.discord.type(sender, '/quiz start file:', dearQuiz()),
  ],
  'twenty truels, 16 over the quota': typing(
    20,
    (turn) => `/puzzle name:truel settings:you:0% second:0% third:1/${10_001 - turn} aim:best`,
  ),
  'twenty of the longest script, with doubts': typing(20, doubtfulScript),
  'four of the largest workbook': (rig, sender) =>
    range(1, 4).map(() => rig.discord.type(sender, '/rigged file: sides:20', largeWorkbook())),
  async 'a reveal, sweep, working and long run'(rig, sender) {
    const card = await rig.ask(sender, `${ruin(2)} trials:1 private:true`, /Simulated/);
    await rig.ask(sender, `/poll puzzle name:ruin settings:${RUIN}`, /guess the odds/);
    return [
      rig.discord.type(sender, '/reveal'),
      rig.press(sender, card, 'Sweep'),
      rig.press(sender, card, 'Show the working'),
      rig.discord.type(sender, '/janken hands:4 trials:1000000000'),
    ];
  },
};

/** On a bot that has just started, so that a spare thread's start is a part of the wait. */
async function during(rig: Rig, name: string, load: Load) {
  rig.env.WORKERS = '1';
  await rig.startAll();
  const other = rig.person();
  await rig.ask(other, '/snap', /Thanos dies/);
  const sent = await load(rig, rig.person());
  let slowest = 0;
  for (const end = performance.now() + WATCH_MS; performance.now() < end; await sleep(100))
    slowest = Math.max(slowest, await timed(() => rig.ask(other, '/snap', /Thanos dies/)));
  const response = slowestResponse(sent);
  show(`${rig.queue}: ${name}`, `${Math.round(slowest)} ms; slowest response ${response} ms`, {
    text: '1.5 s, 3 s',
    isMet: slowest < 1500 && response < 3000,
  });
}

export async function fairness() {
  for (const queue of QUEUE_KINDS.filter((kind) => !lacks(kind)))
    for (const [name, load] of Object.entries(LOADS))
      await withRig(queue, (rig) => during(rig, name, load));
}
