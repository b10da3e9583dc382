import type { Table } from '../../../store/store.js';
import { unanswered, type Unanswered } from '../model/purpose.js';

/** By the id of the user who was challenged, so that a challenger cannot erase it. */
export const unansweredChallenges: Table<Unanswered> = { name: 'unanswered', version: 1, schema: unanswered };
