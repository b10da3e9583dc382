import { z } from 'zod';
import { type Circuit, circuit } from '../../model/tournament/circuit.js';
import type { Table } from '../store.js';

/** By server id. */
export const circuits: Table<Circuit> = {
  name: 'circuit',
  version: 2,
  schema: circuit,
  migrations: { 1: fromVersion1 },
};

/** By user id: every server whose circuit may name them, oldest first, so that erasure needs no scan. */
export const circuitIndexes: Table<string[]> = { name: 'circuit-index', version: 1, schema: z.array(z.string()) };

interface TournamentV1 {
  stage: string;
  barred: string[];
  withdrawn: number[];
}

function fromVersion1(stored: unknown): unknown {
  const { latest, previous, ...rest } = stored as { latest?: TournamentV1; previous?: TournamentV1 };
  return {
    ...rest,
    latest: latest && tournamentFromVersion1(latest),
    previous: previous && tournamentFromVersion1(previous),
  };
}

function tournamentFromVersion1(old: TournamentV1): unknown {
  return {
    ...old,
    barred: old.stage === 'open' ? old.barred : [],
    withdrawn: old.withdrawn.map((seed) => ({ seed, reason: 'unrecorded' })),
  };
}
