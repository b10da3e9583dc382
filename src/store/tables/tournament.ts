import { z } from 'zod';
import { type Circuit, circuit } from '../../model/tournament/circuit.js';
import type { Table } from '../store.js';
import { circuitFromVersion1 } from './tournament-migrations.js';

/** By server id. */
export const circuits: Table<Circuit> = {
  name: 'circuit',
  version: 2,
  schema: circuit,
  migrations: { 1: circuitFromVersion1 },
};

/** By user id: every server whose circuit may name them, oldest first, so that erasure needs no scan. */
export const circuitIndexes: Table<string[]> = { name: 'circuit-index', version: 1, schema: z.array(z.string()) };
