import { defineConfig } from 'vitest/config';

const patient = { testTimeout: 120_000, hookTimeout: 120_000 };

const inProcess = {
  ...patient,
  // Loading the library takes longer than most files' tests, so a worker does it once.
  isolate: false,
  // The solvers make much short-lived garbage, which a larger nursery collects less often.
  execArgv: ['--min-semi-space-size=64'],
};

const main = {
  ...inProcess,
  name: 'main',
  include: ['test/**/*.test.ts'],
  exclude: ['test/packaging'],
};

/** These install packages, so they need the network and more time. */
const packaging = {
  ...patient,
  name: 'packaging',
  include: ['test/packaging/*.test.ts'],
  testTimeout: 900_000,
};

/** The pure areas, less the files that play a great many games. It is all a part of `main` too. */
const quick = {
  ...inProcess,
  name: 'quick',
  include: ['test/*.test.ts', 'test/{odds,language,charts,puzzles,rigged,contests}/**/*.test.ts'],
  exclude: [
    'test/contests/games.test.ts',
    'test/language/script/reading.test.ts',
    'test/odds/{dice/properties,script/agreement}.test.ts',
    'test/puzzles/calculators/{cards,dice,drop,gacha*,recipe*}.test.ts',
    'test/puzzles/library/{coincidences,coins,evidence,games,survival}.test.ts',
    'test/puzzles/stories.test.ts',
    'test/rigged/{everyday,innocent,layouts,mixed,odds,reading,verdict}.test.ts',
  ],
  env: { DRAWS: '1' },
};

export default defineConfig(({ mode }) => ({
  test:
    // A mode of its own, or naming a file would run it in two projects.
    mode === 'quick'
      ? { maxWorkers: '100%', projects: [{ test: quick }] }
      : {
          globalSetup: 'test/support/setup.ts',
          // End-to-end tests mostly wait on timers, so several can share a small machine.
          maxWorkers: 4,
          projects: [{ test: main }, { test: packaging }],
        },
}));
