import { bold } from '../text.js';

/** User names by id. */
export type Names = ReadonlyMap<string, string>;

/** A mention that pings nobody may show as a bare id, so the name goes with it. */
export function identify(userId: string, names: Names): string {
  const name = names.get(userId);
  return name === undefined ? `<@${userId}>` : `${bold(name)} (<@${userId}>)`;
}

export interface Page<T> {
  items: T[];
  page: number;
  last: number;
}

/** The last page, if the list has shrunk below the one wanted. */
export function pageOf<T>(all: T[], size: number, wanted: number): Page<T> {
  const last = Math.max(0, Math.ceil(all.length / size) - 1);
  const page = Math.min(wanted, last);
  return { items: all.slice(page * size, (page + 1) * size), page, last };
}
