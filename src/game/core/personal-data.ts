import type { Table } from '../../store/store.js';
import type { PlayerAction } from './service.js';

/** One feature's part in a user's export and erasure. */
export interface PersonalData {
  /** Its fields of the caller's export. */
  export(action: PlayerAction): Promise<Record<string, unknown>>;
  /** `serverIds` holds every server that the caller may have played in. */
  erase(action: PlayerAction, serverIds: readonly string[]): Promise<void>;
}

/** For a table that is keyed by user id, and holds no secret from that user. */
export function recordByUser<T>(field: string, table: Table<T>): PersonalData {
  return {
    export: async ({ transaction, member }) => ({ [field]: (await transaction.get(table, member.id)) ?? null }),
    erase: async ({ transaction, member }) => transaction.delete(table, member.id),
  };
}
