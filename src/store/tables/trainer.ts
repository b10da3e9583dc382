import { z } from 'zod';
import { provenCollection } from '../../model/collection/record.js';
import { trainer, type Trainer } from '../../model/trainer.js';
import type { Table } from '../store.js';

/** By user id. */
export const trainers: Table<Trainer> = {
  name: 'trainer',
  version: 3,
  schema: trainer,
  // Version 3 only adds badges and optional fields.
  migrations: { 1: fromFormat1, 2: (stored) => stored },
};

const formerTrainer = z.looseObject({ liveBattle: z.string().optional() });

/** Format 1 allowed one live battle, and had no badges. */
function fromFormat1(stored: unknown): unknown {
  const { liveBattle, ...rest } = formerTrainer.parse(stored);
  const migrated = trainer.parse({ ...rest, liveBattles: liveBattle === undefined ? [] : [liveBattle] });
  const hasBattled = migrated.pokedex.length > 0 || liveBattle !== undefined || migrated.daily.tried !== undefined;
  return { ...migrated, hasBattled, collection: provenCollection(migrated) };
}
