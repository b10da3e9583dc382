import type { Table } from '../../../store/store.js';
import { type Lesson, lessonsPassed } from '../model/purpose.js';

/** The lessons that a user has won, by user id. */
export const lessonRecords: Table<Lesson[]> = { name: 'lessons', version: 1, schema: lessonsPassed };
