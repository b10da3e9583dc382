import { z } from 'zod';
import { type ServerTournaments, serverTournaments } from '../../model/tournament/server-tournaments.js';
import type { Table } from '../store.js';
import { tournamentsFromVersion1 } from './tournament-migrations.js';

/** By server id. */
export const tournamentRecords: Table<ServerTournaments> = {
  name: 'circuit',
  version: 2,
  schema: serverTournaments,
  migrations: { 1: tournamentsFromVersion1 },
};

/** By user id: every server whose record may name them, oldest first, so that erasure needs no scan. */
export const tournamentIndexes: Table<string[]> = { name: 'circuit-index', version: 1, schema: z.array(z.string()) };
