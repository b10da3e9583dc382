import { type ServerSettings, serverSettings } from '../../model/server.js';
import type { Table } from '../store.js';

/** By server id. */
export const servers: Table<ServerSettings> = {
  name: 'server',
  version: 3,
  schema: serverSettings,
  migrations: { 1: (stored) => stored, 2: (stored) => stored },
};
