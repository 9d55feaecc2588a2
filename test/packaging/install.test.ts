import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { Child, cleanUp, ROOT, scratchFolder } from '../support/processes.ts';
import { copyProject } from './project.ts';
import { shell } from './shell.ts';

afterAll(cleanUp);

async function tarball() {
  const copy = copyProject();
  const printed = await shell('npm pack --silent', copy);
  return join(copy, printed.trim().split('\n').at(-1)!);
}

it.for([
  ['the tarball', tarball],
  ['a git URL', async () => `git+${pathToFileURL(ROOT).href}`],
] as const)('installed from %s, it draws a chart and serves the playground', async ([, source]) => {
  const folder = scratchFolder();
  await shell(`npm init -y && npm install ${await source()}`, folder);
  const command = join(folder, 'node_modules/.bin/longodds');

  const puzzle = new Child(command, ['janken', '--chart', 'chart.png'], {}, folder);
  expect([await puzzle.exited, puzzle.output]).toEqual([
    0,
    expect.stringContaining('1 in 604,789'),
  ]);
  expect(readFileSync(join(folder, 'chart.png')).toString('latin1', 1, 4)).toBe('PNG');

  const [address] = await new Child(command, ['playground'], { PORT: '0' }, folder).says(
    /http:\/\/127\.0\.0\.1:\d+/,
  );
  expect(await (await fetch(address)).text()).toContain('Long Odds playground');
  expect((await fetch(`${address}/main.js`)).status).toBe(200);
});

it('names no registry in its lock file', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
