import { exec } from 'node:child_process';
import { promisify } from 'node:util';

/** With the developer's own environment, which npm needs to reach its registry. */
export async function shell(command: string, cwd: string, env: Record<string, string> = {}) {
  const outsideNpm = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^NODE_ENV$/.test(name),
  );
  const { stdout } = await promisify(exec)(command, {
    cwd,
    env: { ...Object.fromEntries(outsideNpm), ...env },
  });
  return stdout;
}
