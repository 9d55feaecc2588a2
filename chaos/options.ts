import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { needs } from '../test/support/needs.ts';
import { type Plant, PLANTS } from './build.ts';

const schema = z.object({
  kills: z.coerce.number().int().min(0).default(100),
  seed: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .default(randomInt(1_000_000)),
  plant: z.enum(Object.keys(PLANTS) as Plant[]).optional(),
});

export function refuse(cause: string): never {
  console.error(`${cause}\nUsage: npm run chaos -- [--kills N] [--seed S] [--plant FAULT]`);
  process.exit(2);
}

export function readOptions() {
  if (!needs.redis) refuse('This needs redis-server on the PATH.');
  const text = { type: 'string' } as const;
  try {
    return schema.parse(parseArgs({ options: { kills: text, seed: text, plant: text } }).values);
  } catch (error) {
    return refuse(error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message);
  }
}
