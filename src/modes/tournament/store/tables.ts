import { z } from 'zod';
import type { Table } from '../../../store/store.js';
import { serverTournaments, type ServerTournaments } from '../model/server-tournaments.js';
import { tournamentsFromVersion1 } from './migrations.js';

/** By server id. */
export const tournamentRecords: Table<ServerTournaments> = {
  name: 'circuit',
  version: 2,
  schema: serverTournaments,
  migrations: { 1: tournamentsFromVersion1 },
};

/** By user id: every server whose record may name them, oldest first, so that erasure needs no scan. */
export const tournamentIndexes: Table<string[]> = { name: 'circuit-index', version: 1, schema: z.array(z.string()) };
