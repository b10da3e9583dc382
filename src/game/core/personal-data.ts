import type { Table } from '../../store/store.js';
import type { PersonalData } from './action.js';

/** For a table that is keyed by user id, and holds no secret from that user. */
export function recordByUser<T>(field: string, table: Table<T>): PersonalData {
  return {
    export: async ({ transaction, member }) => ({ [field]: (await transaction.get(table, member.id)) ?? null }),
    erase: async ({ transaction, member }) => transaction.delete(table, member.id),
  };
}
