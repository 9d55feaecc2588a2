import type { BackendClasses, IQueueBackend } from 'bullmq';

/** Where the queues live. Everything else in this folder is the same code on either kind. */
export interface Backend {
  readonly classes: BackendClasses<IQueueBackend, unknown>;
  /** For adding and inspecting jobs. It fails at once when the backend is down. */
  readonly producer: unknown;
  /** For taking jobs. It waits for the backend to return. */
  readonly consumer: unknown;
  /** Whether workers are always at hand. */
  readonly isEmbedded: boolean;
  isUp(): boolean;
  close(): Promise<void>;
}

/** With these, a killed worker's job is taken up again after about six seconds. */
export const WORKER_OPTIONS = {
  lockDuration: 5000,
  stalledInterval: 2000,
  maxStalledCount: 5,
  runRetryDelay: 1000,
};
