import type { Row } from './database.js';
import type { Query } from './own-rows.js';

/** A connection of its own, for moving a whole database. Closing it rolls back whatever was not committed. */
export interface BulkConnection {
  query: Query;
  insert(rows: Row[]): Promise<void>;
  delete(keys: string[]): Promise<void>;
  close(): Promise<void>;
}

export interface BulkAccess {
  exists(): Promise<boolean>;
  /** Rejects if a database could not be made and written here. Leaves none behind. */
  tryCreating(): Promise<void>;
  /** Rejects if the storage beneath the rows is damaged. */
  checkPages(): Promise<void>;
  /** Inside a read transaction. Never creates a database. */
  openSnapshot(): Promise<BulkConnection>;
  /** Inside a write transaction, with bots kept out. Creates the database if need be. */
  openAlone(): Promise<BulkConnection>;
}
