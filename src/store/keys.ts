import type { Row } from './database.js';
import type { Table } from './store.js';

// `keyv` is the table that keyv gives every application by default, so it may hold another's rows beside ours.

const NAMESPACE = 'tallgrass';
/** Format 1's tables have no namespace. This list is closed: any other table's keys are in ours. */
const BARE_TABLES = ['game', 'ranking', 'server', 'shelf', 'standing', 'timed', 'tower', 'trainer'];
const MAX_KEY_LENGTH = 255;

/** Every key of ours starts with one of these. */
export const KEY_PREFIXES = [NAMESPACE, ...BARE_TABLES].map((name) => `${name}:`);

export function keyOf({ name }: Pick<Table<unknown>, 'name'>, id: string): string {
  return BARE_TABLES.includes(name) ? `${name}:${id}` : `${NAMESPACE}:${name}:${id}`;
}

export function isBare(key: string): boolean {
  return !key.startsWith(`${NAMESPACE}:`);
}

/** PostgreSQL's limits hold for both databases, so that data can always move between them. */
export function isStorable(key: string): boolean {
  return key.length <= MAX_KEY_LENGTH && !key.includes('\0') && !/\p{Surrogate}/u.test(key);
}

/** A damaged row of ours is still ours. */
export function isOurs([key, text]: Row): boolean {
  if (!isBare(key)) return true;
  return KEY_PREFIXES.some((prefix) => key.startsWith(prefix)) && !isUnversionedKeyvValue(text);
}

/** What another application stores, should it have a namespace such as `game` or `server`. */
function isUnversionedKeyvValue(text: string | null): boolean {
  try {
    const { value } = JSON.parse(text ?? '');
    return value !== undefined && !(Number.isInteger(value?.version) && 'data' in value);
  } catch {
    return false;
  }
}
