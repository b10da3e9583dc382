import { unanswered, type Unanswered } from '../../model/unanswered.js';
import type { Table } from '../store.js';

/** By the id of the user who was challenged, so that a challenger cannot erase it. */
export const unansweredChallenges: Table<Unanswered> = { name: 'unanswered', version: 1, schema: unanswered };
