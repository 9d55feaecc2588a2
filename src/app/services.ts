// The commands that keep running. Each loads only what it needs, which keeps a worker small.
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { Refusal } from '../input/refusal.ts';
import { JobQueue } from '../jobs/queue.ts';
import { startWorkers } from '../jobs/workers.ts';
import { lockDataDir, storePath } from '../store/files.ts';
import { Store } from '../store/store.ts';
import { openBackend } from './backend.ts';
import { checkQueue, serveHealth } from './health.ts';
import { Lifetime } from './lifetime.ts';
import { createLog } from './log.ts';
import type { Settings } from './settings.ts';

export type Service = 'start' | 'bot' | 'worker' | 'playground';

const PORTAL = 'https://discord.com/developers/applications';

function needRedis({ redisUrl }: Settings, service: Service): void {
  if (redisUrl) return;
  throw new Refusal(
    `\`longodds ${service}\` needs REDIS_URL, so set it, or use \`longodds start\` to run everything in one process.`,
  );
}

function openStore(dataDir: string): Store {
  try {
    return new Store(storePath(dataDir));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `The store at ${storePath(dataDir)} does not open (${(error as Error).message}), so check its permissions and disk, or restore a backup.`,
    );
  }
}

async function runBot(
  service: 'start' | 'bot',
  settings: Settings,
  lifetime: Lifetime,
  log: Logger,
): Promise<void> {
  const { token, dataDir } = settings;
  if (token === undefined)
    throw new Refusal(
      `DISCORD_TOKEN is not set, so copy one from your application’s Bot page at ${PORTAL} into .env.`,
    );
  if (service === 'bot') {
    needRedis(settings, service);
    // On a roomy machine V8 lets garbage grow to several times the live heap, and the bot has CPU to spare.
    setFlagsFromString('--heap-growing-percent=25');
  }
  lifetime.onClose(lockDataDir(dataDir));
  const store = openStore(dataDir);
  lifetime.onClose(() => store.close());
  const { startBot } = await import('./run-bot.ts');
  await startBot(
    { token, settings, store, withWorkers: service === 'start', say: console.log },
    lifetime,
    log,
  );
}

async function runWorker(settings: Settings, lifetime: Lifetime, log: Logger): Promise<void> {
  const { workers, quickChartUrl, healthPort } = settings;
  needRedis(settings, 'worker');
  const backend = await openBackend(settings, lifetime, log);
  const pool = startWorkers(backend, workers, { quickChartUrl }, log);
  lifetime.onClose(() => pool.close());
  if (healthPort !== undefined) {
    const queue = new JobQueue(backend, log);
    await serveHealth(healthPort, { queue: () => checkQueue(queue) }, lifetime);
  }
  log.info({ cores: workers }, 'The worker is ready');
}

export async function runService(service: Service, settings: Settings): Promise<void> {
  const lacksToken = service === 'start' && settings.token === undefined && !settings.isProduction;
  const isPlayground = lacksToken || service === 'playground';
  const log = createLog(settings.secrets, isPlayground ? 'warn' : 'info');
  const lifetime = new Lifetime(log);
  if (lacksToken) {
    console.log(`No DISCORD_TOKEN is set. To get one, make an application at ${PORTAL},`);
    console.log('press Reset Token on its Bot page, and put the token in .env (see .env.example).');
  }
  try {
    await lifetime.run(async () => {
      if (isPlayground)
        return (await import('./run-playground.ts')).startPlayground(settings, lifetime, log);
      return service === 'worker'
        ? runWorker(settings, lifetime, log)
        : runBot(service, settings, lifetime, log);
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    log.fatal({ err: error }, 'Stopping after a fault');
    process.exitCode = 1;
  }
}
