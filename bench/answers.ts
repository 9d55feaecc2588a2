import { setTimeout as sleep } from 'node:timers/promises';
import { lacks, type Rig } from '../test/support/rig.ts';
import {
  medianTime,
  numpyNanos,
  onEachQueue,
  show,
  skipWithoutRedis,
  timed,
  withRig,
} from './measure.ts';

export async function answers() {
  // Half of what NumPy takes for the card's trials alone.
  const limit = (numpyNanos('snap') * 14_000_605) / 2e6;
  await onEachQueue(async (rig) => {
    const snap = () => rig.ask(rig.person(), '/snap avengers:6');
    await medianTime(5, snap);
    const warm = await medianTime(21, snap);
    show(`${rig.queue}: /snap, command to card`, `${Math.round(warm)} ms`, {
      text: `${Math.round(limit)} ms`,
      isMet: warm < limit,
    });

    const owner = rig.person();
    const long = await rig.ask(owner, '/janken hands:4 trials:1000000000', /So far/);
    let slowest = 0;
    for (let count = 0; count < 8; count++) slowest = Math.max(slowest, await timed(snap));
    show(`${rig.queue}: slowest of 8 during a billion trials`, `${Math.round(slowest)} ms`, {
      text: '2 s',
      isMet: slowest < 2000,
    });
    show(
      `${rig.queue}: Stop to card`,
      `${Math.round(await timed(() => rig.click(owner, long, 'Stop', /Simulated/)))} ms`,
    );

    await rig.ask(owner, '/janken hands:4 trials:1000000000', /So far/);
    const exit = await timed(() =>
      Promise.all([rig.bot, ...rig.workers].map((child) => child.stop('SIGTERM'))),
    );
    show(`${rig.queue}: SIGTERM to exit, during a billion trials`, `${Math.round(exit)} ms`, {
      text: '10 s',
      isMet: exit < 10_000,
    });
  });
}

async function onTwoWorkers(rig: Rig) {
  await rig.startAll();
  const run = (count: number) =>
    rig.ask(rig.person(), `/janken hands:4 trials:${count} seed:1`, /Simulated/);
  await run(3e7);
  const one = await timed(() => run(1e9));
  const spare = await rig.startWorker();
  await run(3e7);
  const two = await timed(() => run(1e9));
  show(
    'a billion janken trials on one worker, then two',
    `${(one / 1000).toFixed(1)} s, ${(two / 1000).toFixed(1)} s: ${(one / two).toFixed(2)}×`,
    { text: '1.7×', isMet: one / two >= 1.7 },
  );

  // Short, so that the wait for the lost shard is not hidden behind other work.
  const calm = await timed(() => run(2e8));
  const extra =
    (await timed(() => Promise.all([run(2e8), sleep(500).then(() => spare.stop())]))) - calm;
  show('extra time when one of two workers is killed', `${(extra / 1000).toFixed(1)} s`, {
    text: '15 s',
    isMet: extra < 15_000,
  });
}

export const workers = async () =>
  lacks('redis') ? skipWithoutRedis() : withRig('redis', onTwoWorkers);
