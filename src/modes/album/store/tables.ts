import type { Table } from '../../../store/store.js';
import { type Album, album } from '../model/album.js';

/** By user id. */
export const albums: Table<Album> = { name: 'album', version: 1, schema: album };
