import { type ServerSettings, serverSettings } from '../../model/server.js';
import { standing, type Standing } from '../../model/standing.js';
import type { Table } from '../store.js';

/** By server id. */
export const servers: Table<ServerSettings> = {
  name: 'server',
  version: 2,
  schema: serverSettings,
  migrations: { 1: (stored) => stored },
};

/** By `<server id>:<user id>`. */
export const standings: Table<Standing> = { name: 'standing', version: 1, schema: standing };
