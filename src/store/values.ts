import { compile, type ZodError, type ZodSafeParseResult, type ZodType } from 'zod';
import { DamagedValueError, ForeignValueError, NewerFormatError, oneLine } from './errors.js';
import { isOurs } from './keys.js';
import type { Table } from './store.js';

const compiledSchemas = new WeakMap<ZodType, ZodType>();

/** The text of a row: keyv's envelope around the format version and the data. */
export function encode<T>(table: Table<T>, key: string, value: T): string {
  const data = table.toStored ? table.toStored(value) : value;
  const checked = check(table, data);
  if (!checked.success) throw new TypeError(`Refusing to store an invalid ${key} (${firstIssue(checked.error)}).`);
  return JSON.stringify({ value: { version: table.version, data } });
}

export function decode<T>(table: Table<T>, key: string, text: string | undefined): T | undefined {
  if (text === undefined) return undefined;
  let { version, data } = unwrap(key, text);
  if (version > table.version) throw new NewerFormatError(key);
  for (; version < table.version; version++) {
    const migrate = table.migrations?.[version];
    if (!migrate) throw new DamagedValueError(key, `unknown format ${version}`);
    try {
      data = migrate(data);
    } catch (error) {
      throw new DamagedValueError(key, `not valid in format ${version}: ${oneLine(error)}`);
    }
  }
  const checked = check(table, data);
  if (!checked.success) throw new DamagedValueError(key, firstIssue(checked.error));
  return checked.data;
}

/** Every read and write is checked, so each schema is compiled the first time that it is needed. */
function check<T>({ schema }: Table<T>, data: unknown): ZodSafeParseResult<T> {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, compile(schema));
  return (compiledSchemas.get(schema) as ZodType<T>).safeParse(data);
}

function unwrap(key: string, text: string): { version: number; data: unknown } {
  let envelope: { value?: { version?: unknown; data?: unknown } | null } | null;
  try {
    envelope = JSON.parse(text);
  } catch {
    throw new DamagedValueError(key, 'not JSON');
  }
  const version = envelope?.value?.version;
  if (typeof version === 'number' && Number.isInteger(version)) return { version, data: envelope?.value?.data };
  throw isOurs([key, text]) ? new DamagedValueError(key, 'no format version') : new ForeignValueError(key);
}

function firstIssue({ issues: [issue] }: ZodError): string {
  return `${issue?.path.map(String).join('.') || 'value'}: ${issue?.message}`;
}
