import type { Logger } from 'pino';
import { type Backend, WORKER_OPTIONS } from './backend.ts';
import { QUEUES, type WorkerSettings } from './tasks.ts';

/** Enough for the largest record. A thread that wants more fails alone. */
const THREAD_HEAP_MB = 512;

/** Takes work from the queue on up to `cores` threads. */
export function startWorkers(
  backend: Backend,
  cores: number,
  settings: WorkerSettings,
  log: Logger,
): { close(): Promise<void> } {
  const worker = new backend.classes.Worker(QUEUES.work, new URL('processor.js', import.meta.url), {
    ...WORKER_OPTIONS,
    connection: backend.consumer,
    concurrency: cores,
    useWorkerThreads: true,
    workerThreadsOptions: {
      workerData: settings,
      env: {},
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB, maxYoungGenerationSizeMb: 8 },
    },
  });
  worker.on('error', (error) => {
    if (backend.isUp()) log.warn({ err: error }, 'A worker reported an error');
  });
  worker.on('failed', (job, error) => log.error({ err: error, job: job?.id }, 'A job failed'));
  return { close: () => worker.close(!backend.isUp()) };
}
