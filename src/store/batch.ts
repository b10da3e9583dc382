import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Runs one batch at a time, gathering the calls that arrive meanwhile into the next.
 * `run` returns a result for each item, in order; if it throws, every call in that batch does.
 */
export function batched<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  let gathering: { items: Item[]; results: Promise<Result[]> } | undefined;
  let idle: Promise<void> = Promise.resolve();

  async function runWhenIdle(items: Item[]): Promise<Result[]> {
    await idle;
    await nextTurn();
    gathering = undefined;
    return run(items);
  }

  return (item) => {
    if (!gathering) {
      const items: Item[] = [];
      gathering = { items, results: runWhenIdle(items) };
      idle = gathering.results.then(ignore, ignore);
    }
    const index = gathering.items.push(item) - 1;
    return gathering.results.then((results) => results[index] as Result);
  };
}

export function ignore(): void {}
