// `longodds doctor`. It may run beside the bot, so it never registers a command, writes to the store
// or touches a job. It logs in to the gateway only for `press`.
import { SetupRefusal } from '../../language/input/refusal.ts';
import { chartConfig } from '../../charts/pictures/config.ts';
import { drawFigure } from '../../charts/pictures/draw.ts';
import { drawRemotely } from '../../charts/pictures/quickchart.ts';
import { counted } from '../../language/text/en.ts';
import type { Settings } from '../settings.ts';
import { checkApplication } from './application.ts';
import { checkChannel } from './channel.ts';
import { Checkup } from './checkup.ts';
import type { DoctorRequest } from './options.ts';
import { checkRedis } from './redis.ts';
import { sampleReport } from './samples.ts';
import { checkStore } from './store.ts';
import { DEFAULT_LANGUAGE } from '../../language/language.ts';

/** Reading a setting is what checks it. */
function checkNumbers({ workers, runLimits, healthPort }: Settings): string {
  const health = healthPort === undefined ? 'no health check' : `health on port ${healthPort}`;
  return `${counted(workers, 'thread')}, up to ${counted(runLimits.maxTrials, 'trial')}, and ${health}.`;
}

async function checkCharts({ quickChartUrl }: Settings): Promise<string> {
  const { chart } = sampleReport();
  await drawFigure(chart, undefined, DEFAULT_LANGUAGE);
  if (quickChartUrl === undefined) return 'They are drawn here, as QUICKCHART_URL is not set.';
  await drawRemotely(chartConfig(chart, DEFAULT_LANGUAGE), quickChartUrl).catch(
    ({ message, cause }: Error) => {
      throw new SetupRefusal(
        `QuickChart drew nothing (${(cause as Error | undefined)?.message || message}), so correct QUICKCHART_URL, or leave it empty to draw here.`,
      );
    },
  );
  return 'QuickChart drew one in time.';
}

/** Says whether every check passed. It posts only in `channel`, if that is given. */
export async function runDoctor(
  settings: Settings,
  { channel, press }: DoctorRequest,
  print: (line: string) => void,
): Promise<boolean> {
  const checkup = new Checkup(settings.secrets, print);
  const account = await checkApplication(checkup, settings);
  await checkup.check('Settings', () => checkNumbers(settings));
  await checkup.check('Store', () => checkStore(settings.dataDir, account?.application.id));
  await checkup.check('Redis', () =>
    settings.redisUrl
      ? checkRedis(settings.redisUrl)
      : 'REDIS_URL is not set, so `longodds start` uses its own queue.',
  );
  await checkup.check('Charts', () => checkCharts(settings));
  if (channel === undefined)
    checkup.skip('Channel', 'Add `channel:ID` to try each kind of message in one.');
  else if (account) await checkChannel(checkup, account, channel, press ? settings : undefined);
  else checkup.skip('Channel', 'That needs a token that works.');
  checkup.skip('Commands in use', 'Only a person can use one. docs/hosting.md lists those to try.');
  print(`\n${checkup.summary}`);
  return checkup.hasPassed;
}
