/** A stretch of equal values. `end` is the position of its last one, counted from 1. */
export interface Run {
  readonly value: number;
  readonly length: number;
  readonly end: number;
}

export function runsOf(values: readonly number[]): Run[] {
  const runs: Run[] = [];
  values.forEach((value, index) => {
    if (value === values[index + 1]) return;
    runs.push({ value, length: index + 1 - (runs.at(-1)?.end ?? 0), end: index + 1 });
  });
  return runs;
}
