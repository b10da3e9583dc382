/** A stored value cannot be read. It stays as it is, for the host to repair. */
export class DamagedValueError extends Error {
  override readonly name = 'DamagedValueError';

  constructor(
    readonly key: string,
    reason: string,
  ) {
    super(`The stored value ${key} is damaged (${reason}). It has been kept: repair it, or restore a backup.`);
  }
}

/** Another application has stored a value under a key that we use. It is never changed or deleted. */
export class ForeignValueError extends DamagedValueError {
  constructor(key: string) {
    super(key, 'no format version');
    this.message = `The stored value ${key} seems to be another application's, and has been kept: give Tallgrass a database of its own, or delete that row.`;
  }
}

export class NewerFormatError extends Error {
  override readonly name = 'NewerFormatError';

  constructor(readonly key: string) {
    super(`The stored value ${key} was written by a newer release. It has been left alone: upgrade Tallgrass.`);
  }
}

/** The database is locked, full or out of reach. The message is one line, and holds no password. */
export class StoreUnavailableError extends Error {
  override readonly name = 'StoreUnavailableError';
}

/** A running bot, or a restore, needs the database to itself. */
export class StoreInUseError extends Error {
  override readonly name = 'StoreInUseError';
}

/** The code that Node, SQLite or PostgreSQL gave an error. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function oneLine(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/\s+/g, ' ').trim() || codeOf(error);
}
