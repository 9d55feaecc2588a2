import { expect, it } from 'vitest';
import { type Plant, PLANTS, whyStale } from '../chaos/build.ts';

it.for(Object.keys(PLANTS) as Plant[])('can still plant %s', (plant) =>
  expect(whyStale(plant)).toBeUndefined(),
);
