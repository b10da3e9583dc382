import { z } from 'zod';
import type { Table } from '../store.js';

/** The language that a user chose, by user id. It is apart from the trainer, so that reading it is cheap. */
export const chosenLanguages: Table<string> = { name: 'language', version: 1, schema: z.string().max(20) };
