import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { afterAll, expect, it } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import { Random } from '../../src/odds/math/random.ts';
import { strangersIn, TRANSLATIONS } from '../support/languages.ts';
import { cleanUp, run, scratchFolder } from '../support/processes.ts';

afterAll(cleanUp);

it('prints JSON alone, and writes the chart', async () => {
  const folder = scratchFolder();
  const { stdout, stderr } = await run(
    ['snap', 'avengers:2', 'dust:1', 'in', '2', 'seed:5', '--json', '--chart', 'c.png'],
    {},
    folder,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    puzzle: 'snap',
    params: { avengers: 2, dust: '1/2', counter: '1/2', first: 'thanos' },
    seed: 5,
    trials: 14_000_605,
    exact: { value: 11 / 21, fraction: '11/21' },
    simulated: {
      value: expect.closeTo(11 / 21, 3),
      low: expect.any(Number),
      high: expect.any(Number),
    },
    chart: { title: 'Who wins in which round' },
  });
  expect([stderr, readFileSync(join(folder, 'c.png')).toString('latin1', 1, 4)]).toEqual([
    '',
    'PNG',
  ]);
});

it('gives one result on any number of cores', async () => {
  const outputs = await Promise.all(
    ['1', '3'].map((WORKERS) => run(['janken', 'seed:1', '--json'], { WORKERS })),
  );
  expect(outputs[0]!.stdout).toContain('"tally"');
  expect(outputs[0]).toEqual(outputs[1]);
});

it('prints every fact, with no markdown', async () => {
  const { stdout } = await run(['/bridge', 'trials:100']);
  expect(stdout).toMatch(/10th[^]*nobody crosses[^]*median/);
  expect(stdout).not.toMatch(/\*|#/);
});

it('judges a file', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'my rolls.txt'), '1\n2\n2\n6\n');
  const { stdout } = await run(['rigged', 'file:my rolls.txt', 'sides:6', '--json'], {}, folder);
  expect(JSON.parse(stdout)).toMatchObject({
    count: 4,
    sides: 6,
    longestStreak: 2,
    repeats: 1,
    verdict: 'too-short',
  });
});

it.for([
  [['snap', 'seed:4294967296'], /`seed` takes a whole number from 0 to 4,294,967,295/],
  [['snap', '--jsn'], /Unknown option '--jsn'/],
  [['snp'], /no command `snp`/],
  [['rigged'], /either `history` or `file`/],
  [['rigged', 'file:nowhere.csv'], /nowhere\.csv is not one/],
  [['backup', 'copy'], /There is no store/],
] as const)('refuses %j with status 2', async ([args, message]) => {
  expect(await run([...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('keeps tokens and passwords out of logged errors', () => {
  let written = '';
  const stream = new Writable({
    write: (chunk, _encoding, done) => ((written += String(chunk)), done()),
  });
  const error = Object.assign(new Error('PATCH /webhooks/1/s3cret/messages failed for hunter2'), {
    url: 's3cret',
    command: { args: ['hunter2'] },
  });
  createLog(['hunter2'], 'info', stream).error({ err: error }, 'Failed');
  expect(JSON.parse(written).err.message).toBe(
    'PATCH /webhooks/1/[redacted]/messages failed for [redacted]',
  );
  expect(written).not.toMatch(/s3cret|hunter2/);
});

it('runs any puzzle or calculator, and prints its table', async () => {
  const outputs = await Promise.all([
    run(['birthday', 'people:30', 'trials:1000', '--json']),
    run(['puzzle', 'name:goat', 'settings:doors:4', 'trials:1000', '--json']),
    run(['dice', 'roll:let r = d6; r*r >= 25', 'trials:1000', '--json']),
  ]);
  expect(outputs.map(({ stdout }) => JSON.parse(stdout))).toMatchObject([
    {
      exact: { decimal: '7.063162427e-1' },
      table: expect.arrayContaining([
        expect.objectContaining({ name: 'match', from: 2, fraction: '1/365' }),
      ]),
    },
    { exact: { fraction: '3/8' } },
    { exact: { fraction: '1/3' } },
  ]);
  expect((await run(['knights', '--table'])).stdout).toMatch(
    /round 1 +14\.29% \(1\/7\) +[\d,]+ +14\.\d+%\n.*1\/14.*\n.*1\/28/,
  );
  expect((await run(['puzzle'])).stdout).toMatch(/Coincidences\n  birthday /);
});

it.for([
  [
    ['drop', 'rate:0.75', 'tries:200'],
    [0.778127699183, 1],
  ],
  [
    ['puzzle', 'name:screening', 'settings:sick:0.1', 'catches:99', 'alarms:5'],
    [0.0194346289753, 0.6875],
  ],
] as const)('gives the readings of %j, each of which then runs', async ([args, answers]) => {
  const asked = await run([...args, 'trials:10', '--json']);
  expect([asked.status, asked.stderr]).toEqual([2, expect.stringContaining('choose a reading')]);
  const { readings } = JSON.parse(asked.stdout) as { readings: { options: object }[] };
  const reports = await Promise.all(
    readings.map(({ options }) =>
      run([args[0], ...Object.entries(options).map((option) => option.join(':')), '--json']),
    ),
  );
  expect(reports.map(({ stdout }) => JSON.parse(stdout))).toMatchObject(
    answers.map((value) => ({ trials: 10, exact: { value: expect.closeTo(value, 9) } })),
  );
});

it('prints each choice about a record whole, and quoted for a shell', async () => {
  const [folder, kinds] = [scratchFolder(), ['hit', 'save', "Jo's dagger"]];
  const random = new Random(1, 'kinds');
  const rows = Array.from({ length: 60 }, (_, row) => [
    kinds[row % 3],
    random.between(1, row % 3 < 2 ? 20 : 4),
  ]);
  writeFileSync(join(folder, 'rolls.csv'), ['Kind,Roll', ...rows].join('\n'));
  const { stderr } = await run(['rigged', 'file:rolls.csv', 'sides:20'], {}, folder);
  expect(stderr).toContain(String.raw`  column:Roll sides:20 'rows:Kind!=jo'\''s dagger'`);
});

it.for(TRANSLATIONS)('speaks %s, with the same numbers and keys', async (language) => {
  const line = 'monty doors:７ trials:3万 seed:1';
  const [folder, lang] = [scratchFolder(), ['--lang', language]];
  const [english, json] = [
    await run([line, '--json', '--chart', 'en.png'], {}, folder),
    await run([line, '--json', '--chart', 'own.png', ...lang], {}, folder),
  ].map(({ stdout }) => JSON.parse(stdout));
  expect(Object.keys(json)).toEqual(Object.keys(english));
  expect([json.trials, json.exact, json.simulated, json.tally]).toEqual([
    30_000,
    english.exact,
    english.simulated,
    english.tally,
  ]);
  expect(json.chart.title).toMatch(/\p{sc=Han}/u);
  expect(readFileSync(join(folder, 'own.png')).equals(readFileSync(join(folder, 'en.png')))).toBe(
    false,
  );
  const cases = [
    [line, '--table'],
    ['monty doors:2'],
    ['drop rate:0.5'],
    ['rigged file:none.csv'],
    ['montey'],
    ['monty', '--help'],
    ['puzzle'],
  ];
  for (const args of cases) {
    const { stdout, stderr } = await run([...args, ...lang]);
    // A list begins each line with a name.
    const prose = (stdout + stderr).replaceAll(/^ {2}[a-z_]+ /gm, '');
    expect(prose).toMatch(/\p{sc=Han}|\p{sc=Hiragana}/u);
    expect(strangersIn(prose, language, args.join(' ')), prose).toEqual([]);
  }
});

it('refuses a language that it does not speak, and keeps the doctor in English', async () => {
  expect(await run(['monty', '--lang', 'zh'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('`zh-CN` or `zh-TW`'),
  });
  expect((await run(['doctor', 'colour:red', '--lang', 'JA'])).stderr).toContain(
    'There is no option',
  );
});
