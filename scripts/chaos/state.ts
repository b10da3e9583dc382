import { snapshot } from '../../src/store/bulk.js';
import { keyOf } from '../../src/store/keys.js';
import { locate } from '../../src/store/location.js';
import type { Table } from '../../src/store/store.js';
import { decode } from '../../src/store/values.js';

/** The whole database at one instant. */
export class State {
  readonly #tables = new Map<string, Map<string, unknown>>();
  /** By key. Most rows are the same from one reading to the next, and decoding them is most of an audit's cost. */
  readonly #decoded = new Map<string, unknown>();

  constructor(
    readonly rows: ReadonlyMap<string, string>,
    /** No earlier than the instant itself, by the bot's clock. */
    readonly readAt: number,
    earlier?: State,
  ) {
    if (!earlier) return;
    for (const [key, value] of earlier.#decoded)
      if (earlier.rows.get(key) === rows.get(key)) this.#decoded.set(key, value);
  }

  /** A table's values by id. Throws if one is damaged. */
  all<T>(table: Table<T>): Map<string, T> {
    let values = this.#tables.get(table.name);
    if (!values) {
      const prefix = keyOf(table, '');
      this.#tables.set(table.name, (values = new Map()));
      for (const [key, text] of this.rows) {
        if (!key.startsWith(prefix)) continue;
        if (!this.#decoded.has(key)) this.#decoded.set(key, decode(table, key, text));
        values.set(key.slice(prefix.length), this.#decoded.get(key));
      }
    }
    return values as Map<string, T>;
  }
}

export async function readState(databaseUrl: string, now = Date.now, earlier?: State): Promise<State> {
  const rows = new Map<string, string>();
  for await (const page of snapshot(locate(databaseUrl))) for (const [key, text] of page) rows.set(key, text ?? '');
  return new State(rows, now(), earlier);
}
