import { trainer, type Trainer } from '../../model/trainer.js';
import type { Table } from '../store.js';

/** By user id. */
export const trainers: Table<Trainer> = { name: 'trainer', version: 1, schema: trainer };
