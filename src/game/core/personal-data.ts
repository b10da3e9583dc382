import type { Store, Table } from '../../store/store.js';
import type { PlayerAction } from './service.js';

/** One feature's part in a user's export and erasure. */
export interface PersonalData {
  /** Its fields of the caller's export. */
  export(action: PlayerAction): Promise<Record<string, unknown>>;
  /** `serverIds` holds every server that the caller may have played in. */
  erase(action: PlayerAction, serverIds: readonly string[]): Promise<void>;
  /** Its tables that `erase` reaches only through an index, which may be damaged or lost. */
  strays?: readonly Strays[];
}

/** What to do with a record in which the scan after an erasure has found the caller's id. */
export interface Strays {
  table: Table<unknown>;
  /** The caller may have come back since, so whatever their indexes lead to must stay. */
  erase(action: PlayerAction, id: string, store: Store): Promise<void>;
  /** For a record that cannot be read. Without this, it is deleted. */
  eraseDamaged?(action: PlayerAction, id: string, store: Store): Promise<void>;
}

/** For a table that is keyed by user id, and holds no secret from that user. */
export function recordByUser<T>(field: string, table: Table<T>): PersonalData {
  return {
    export: async ({ transaction, member }) => ({ [field]: (await transaction.get(table, member.id)) ?? null }),
    erase: async ({ transaction, member }) => transaction.delete(table, member.id),
  };
}
