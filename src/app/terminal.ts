// Puzzles and records in the terminal: the same functions as in Discord, with no queue or store.

import { readFile, stat, writeFile } from 'node:fs/promises';
import { styleText } from 'node:util';
import { type Card, cardAsText, lines } from '../discord/card.ts';
import { progressLines, puzzleCard } from '../bot/answers/puzzle-card.ts';
import { recordCard } from '../bot/rigged/verdict-card.ts';
import { tableAsText } from '../bot/answers/table.ts';
import { mergeTallies, type Tally } from '../odds/engine/outcome.ts';
import type { Figure } from '../charts/figure.ts';
import { changesTo, type Query, type Typed, typedOf } from '../language/input/doubt.ts';
import { readOptions } from '../language/input/options.ts';
import { Refusal } from '../language/input/refusal.ts';
import { checkOneSource, recordOptions } from '../rigged/options.ts';
import { recordIn, sheetsOfPaste } from '../rigged/record.ts';
import { judgeRecord } from '../rigged/verdict/judge.ts';
import { checkOneScript } from '../puzzles/calculators/odds/options.ts';
import type { Asking } from '../puzzles/runs/asking.ts';
import { planRun, type Run, shardSizes } from '../puzzles/runs/plan.ts';
import { buildReport } from '../puzzles/runs/report.ts';
import { checkSolvable, playShard } from '../puzzles/runs/simulate.ts';
import { checkFileSize } from '../language/sheets/limits.ts';
import type { Settings } from './settings.ts';
import type { Language } from '../language/language.ts';
import { Threads } from '../bot/jobs/threads.ts';
import { widthOf } from '../language/text/width.ts';
import { say, words } from './words.ts';

export interface Output {
  readonly language: Language;
  readonly json?: boolean | undefined;
  readonly table?: boolean | undefined;
  readonly chart?: string | undefined;
}

/** Cut short of the terminal's edge, since a line that wraps cannot be drawn over. */
function withinColumns(line: string): string {
  const characters = Array.from(line);
  while (widthOf(characters.join('')) >= (process.stderr.columns || 80)) characters.pop();
  return characters.join('');
}

async function playOnAllCores(run: Run, cores: number, language: Language): Promise<Tally> {
  const shards = shardSizes(run);
  if (shards.length === 1) return playShard(run, 0);
  // A refusal from another thread would arrive as a plain error.
  checkSolvable(run);
  const threads = new Threads<{ run: Run; shard: number }, Tally>(
    new URL('shard-thread.js', import.meta.url),
    Math.min(cores, shards.length),
  );
  const draw = (line: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${withinColumns(line)}`);
  };
  let tally: Tally = {};
  try {
    await Promise.all(
      shards.map(async (_, shard) => {
        const played = await threads.run({ run, shard });
        tally = mergeTallies([tally, played]);
        draw(progressLines(run, tally, language).join('  '));
      }),
    );
    return tally;
  } finally {
    draw('');
    await threads.close();
  }
}

/** Discord's markdown as terminal styles. Code spans hold people's own text, and stay as they are. */
function styled(markdown: string): string {
  const style = (format: 'bold' | 'dim' | 'italic', text: string): string =>
    process.stdout.isTTY ? styleText(format, text) : text;
  return markdown
    .replaceAll(
      /(```[^]*?```|`[^`\n]*`)|\\([^\w\s]|_)|\*\*((?:\\.|.)+?)\*\*|\*(.+?)\*/g,
      (_, code?: string, escaped?: string, bold?: string, italic?: string) =>
        code ?? escaped ?? style(bold ? 'bold' : 'italic', styled(bold ?? italic ?? '')),
    )
    .replaceAll(/^## (.*)$/gm, (_, text: string) => `\n${style('bold', text)}`)
    .replaceAll(/^-# (.*)$/gm, (_, text: string) => style('dim', text));
}

async function print(
  result: { chart: Figure },
  card: Card,
  { json, chart, language }: Output,
  settings: Settings,
): Promise<void> {
  console.log(json ? JSON.stringify(result, null, 2) : styled(cardAsText(card)));
  if (chart === undefined) return;
  const { drawFigure } = await import('../charts/pictures/draw.ts');
  const { png, fallbackReason } = await drawFigure(result.chart, settings.quickChartUrl, language);
  if (fallbackReason) console.error(`Drew the chart locally: ${fallbackReason}`);
  await writeFile(chart, png).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(say.chartNotWritten(chart, String(error.code)));
  });
}

/** Quoted where a shell would act on them. Spaces need none, since the arguments are joined again. */
const asArguments = (options: Typed): string =>
  Object.entries(options)
    .map((option) => option.join(':'))
    .map((each) =>
      /[!"#$&'()*;<>?[\\\]`{|}~]/.test(each) ? `'${each.replaceAll("'", `'\\''`)}'` : each,
    )
    .join(' ');

/** Exits with 2, as for any input that cannot be used. */
export function printQuery(
  { problem, readings }: Query,
  typed: Typed,
  { json, language }: Output,
): void {
  if (json) console.log(JSON.stringify({ readings }, null, 2));
  const listed = readings.map(
    ({ reads, options }) => `  ${asArguments(changesTo(typed, options))}\n      ${styled(reads)}`,
  );
  console.error(lines(styled(problem), words[language].chooseAReading, ...listed));
  process.exitCode = 2;
}

export async function runPuzzle(asking: Asking, output: Output, settings: Settings): Promise<void> {
  const { language } = output;
  const run = planRun(asking.question, asking, settings.runLimits);
  const report = buildReport(
    run,
    await playOnAllCores(run, settings.workers, language),
    false,
    language,
  );
  await print(report, puzzleCard(report, language, Infinity), output, settings);
  if (output.table && !output.json) console.log(`\n${tableAsText(report.table, language)}`);
}

async function bytesAt(path: string, checkSize = checkFileSize): Promise<Buffer> {
  const refuse = (error: NodeJS.ErrnoException): never => {
    throw new Refusal(say.fileNotRead(path, String(error.code)));
  };
  checkSize((await stat(path).catch(refuse)).size);
  return readFile(path).catch(refuse);
}

/** With the text of any `file` as its `script`. */
export async function withScriptRead({ file, ...typed }: Typed): Promise<Typed> {
  if (file === undefined) return typed;
  checkOneScript({ ...typed, file });
  const { checkScriptSize, scriptOfFile } = await import('../language/script/file.ts');
  return { ...typed, script: scriptOfFile(await bytesAt(file, checkScriptSize)) };
}

export async function runRigged(typed: Typed, output: Output, settings: Settings): Promise<void> {
  const { language } = output;
  const request = readOptions(recordOptions, typed);
  checkOneSource(request);
  const { file } = request;
  const sheets =
    file === undefined
      ? sheetsOfPaste(request)
      : (await import('../rigged/file.ts')).sheetsOfRecord(await bytesAt(file), request.encoding);
  const meaning = recordIn(sheets, request, language);
  // A choice may drop `sides` or `odds`, so it is given whole, but for the record itself.
  if ('query' in meaning)
    return printQuery(meaning.query, typedOf({ file, history: request.history }), output);
  const judgement = judgeRecord(meaning.meant, language);
  await print(judgement, recordCard(judgement, language), output, settings);
}
