import { type Lesson, lessonsPassed } from '../../model/modes/lesson.js';
import type { Table } from '../store.js';

/** The lessons that a user has won, by user id. */
export const lessonRecords: Table<Lesson[]> = { name: 'lessons', version: 1, schema: lessonsPassed };
