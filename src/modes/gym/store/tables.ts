import type { Table } from '../../../store/store.js';
import { type Career, careers, type ServerGyms, serverGyms } from '../model/records.js';

/** By server id. The three share a record, so that one lock keeps a member to one gym. */
export const gymTable: Table<ServerGyms> = { name: 'gyms', version: 1, schema: serverGyms };

/** By user id. It lists every server where they may hold a gym, which is how erasure finds those. */
export const gymCareers: Table<Career[]> = { name: 'gym-career', version: 1, schema: careers };
