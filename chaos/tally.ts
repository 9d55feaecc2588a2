/** Counts by name. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(name: string, count = 1) {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + count);
  }

  has(name: string) {
    return this.#counts.has(name);
  }

  toString() {
    return [...this.#counts]
      .toSorted(([a], [b]) => a.localeCompare(b))
      .map(([name, count]) => `${String(count).padStart(7)}  ${name}`)
      .join('\n');
  }
}
