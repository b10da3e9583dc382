import { snapshot } from '../../src/store/bulk.js';
import { keyOf } from '../../src/store/keys.js';
import { locate } from '../../src/store/location.js';
import type { Table } from '../../src/store/store.js';
import { decode } from '../../src/store/values.js';

/** The whole database at one instant. */
export class State {
  readonly #decoded = new Map<string, Map<string, unknown>>();

  constructor(
    readonly rows: ReadonlyMap<string, string>,
    /** No earlier than the instant itself. */
    readonly readAt: number,
  ) {}

  /** A table's values by id. Throws if one is damaged. */
  all<T>(table: Table<T>): Map<string, T> {
    let values = this.#decoded.get(table.name);
    if (!values) {
      const prefix = keyOf(table, '');
      const rows = [...this.rows].filter(([key]) => key.startsWith(prefix));
      values = new Map(rows.map(([key, text]) => [key.slice(prefix.length), decode(table, key, text)]));
      this.#decoded.set(table.name, values);
    }
    return values as Map<string, T>;
  }
}

export async function readState(databaseUrl: string): Promise<State> {
  const rows = new Map<string, string>();
  for await (const page of snapshot(locate(databaseUrl))) for (const [key, text] of page) rows.set(key, text ?? '');
  return new State(rows, Date.now());
}
