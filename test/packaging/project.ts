import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '../support/processes.ts';

/** A build empties `dist`, which other tests are using, so a test that builds does it in a copy. */
export function copyProject() {
  const copy = scratchFolder();
  cpSync(ROOT, copy, {
    recursive: true,
    filter: (path) => !/[\\/](node_modules|dist|data|\.git|\.env)$/.test(path.slice(ROOT.length)),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}
