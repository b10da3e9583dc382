import { type GameIndex, gameIndex } from '../../model/game-index.js';
import type { Table } from '../store.js';

/** By user id. */
export const gameIndexes: Table<GameIndex> = { name: 'shelf', version: 1, schema: gameIndex };
