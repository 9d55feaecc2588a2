// The dearest files that `/rigged` may be sent, each through the command line with its heap capped.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/odds/math/lists.ts';
import { Random } from '../src/odds/math/random.ts';
import { sheetData, workbook } from '../test/support/workbooks.ts';
import { BIN, ROOT, scratchFolder } from '../test/support/processes.ts';
import { show } from './measure.ts';

const HEAP_MB = 256;
/** Linux's own record of the peak, which unlike maxRSS does not start from the parent's. */
const REPORT = `data:text/javascript,import{readFileSync}from'fs';process.on('exit',()=>{
  const{user,system}=process.cpuUsage();
  console.error('used',(user+system)/1000,readFileSync('/proc/self/status','utf8').match(/VmHWM:\\s*(\\d+)/)[1]/1024)})`;

const random = new Random(1, 'files');
const d = (sides: number) => random.between(1, sides);
const lines = (count: number, line: (row: number) => unknown, gap = '\n') =>
  range(1, count).map(line).join(gap);
const grid = (rows: number, columns: number) =>
  range(1, rows).map(() => range(1, columns).map(() => d(20)));
const fixture = (name: string) => readFileSync(join(ROOT, 'test/fixtures/records', name));

const FILES: Record<string, [content: () => string | Buffer, ...options: string[]]> = {
  '100,000 rolls of a d100': [() => lines(1e5, () => d(100)), 'sides:100'],
  '100,000 totals, with odds': [() => lines(1e5, () => d(6) + d(6)), 'odds:2d6'],
  '100,000 names on one line': [() => lines(1e5, () => `team ${'abcdefgh'[d(8) - 1]}`, ' ')],
  '100,000 lines of a dice bot': [
    () => lines(1e5, () => [d(20)].map((face) => `Eve: 1d20 (${face}) + 3 = ${face + 3}`)),
  ],
  '100,000 lines of words': [
    () => lines(1e5, (row) => `Game ${row}: Eve rolled a ${d(20)} é`),
    'sides:20',
  ],
  'a CSV of 100,000 rows and 12 columns': [() => grid(1e5, 12).join('\n'), 'sides:20'],
  'a CSV of 12,000 rows and 99 columns': [() => grid(12_000, 99).join('\n'), 'sides:20'],
  'the same, with a column of dice': [
    () =>
      grid(12_000, 98)
        .map((row) => [`d${random.pick([20, 100])}`, ...row].join())
        .join('\n'),
    'sides:20',
  ],
  'the same, with 70 columns of names': [
    () =>
      grid(12_000, 99)
        .map((row) => row.map((face, place) => (place < 29 ? face : `a${face}`)).join())
        .join('\n'),
    'sides:20',
  ],
  'a workbook of 100,000 rows and 12 columns': [
    () => workbook(sheetData(grid(1e5, 12))),
    'sides:20',
  ],
  'the same, with odds': [() => workbook(sheetData(grid(1e5, 12))), 'odds:d20', 'column:1'],
  'a workbook of 10 sheets': [
    () =>
      workbook(Object.fromEntries(range(1, 10).map((name) => [name, sheetData(grid(1e4, 12))]))),
    'sides:20',
  ],
  'a stray cell at D1048576': [() => fixture('stray3.xlsx'), 'sides:6'],
  'a sheet that claims to be tall': [() => fixture('tall.xlsx'), 'sides:6'],
  'one huge shared string in every cell': [
    () =>
      workbook('<row><c t="s"><v>0</v></c></row>'.repeat(1e5), {
        strings: `<si><t>${'jan'.repeat(5e5)}</t></si>`,
      }),
  ],
  'cells of “jan” 500,000 times': [() => lines(3, () => 'jan'.repeat(5e5))],
  'cells of “jan” 10,000 times': [
    () => lines(80, () => `1${'jan'.repeat(1e4)},1${' '.repeat(3e4)}x`),
  ],
  'two million combining marks': [() => `a${'\u0301\u0323'.repeat(1e6)}`],
  'five million digits': [() => '1'.repeat(5e6), 'sides:6'],
  'five million commas': [() => `H${','.repeat(5e6)}T`],
  'a paste’s worth of rows with no breaks': [() => lines(1800, (row) => `${row},a b,${d(6)}`, ' ')],
};

export function files() {
  const path = join(scratchFolder(), 'record');
  for (const [name, [content, ...options]] of Object.entries(FILES)) {
    writeFileSync(path, content());
    const flags = [`--max-old-space-size=${HEAP_MB}`, '--import', REPORT];
    const { status, stderr } = spawnSync(
      process.execPath,
      [...flags, BIN, 'rigged', `file:${path}`, ...options],
      { encoding: 'utf8' },
    );
    const [ms = NaN, megabytes = NaN] = (/^used (.*)$/m.exec(stderr)?.[1] ?? '')
      .split(' ')
      .map((figure) => Math.round(Number(figure)));
    const ending = { 0: 'a verdict', 2: 'a question or refusal' }[status ?? -1];
    show(name, `${ms} ms, ${megabytes} MB: ${ending ?? 'a crash'}`, {
      text: '5 s, 400 MB',
      isMet: ending !== undefined && ms < 5000 && megabytes < 400,
    });
  }
}
