import { type SavedTeam, savedTeams } from '../../model/saved-teams.js';
import type { Table } from '../store.js';

/** By user id. Apart from the trainer, which every battle rewrites. */
export const teamLists: Table<SavedTeam[]> = { name: 'teams', version: 1, schema: savedTeams };
