import { type GameIndex, gameIndex } from '../../model/game-index.js';
import type { Table } from '../store.js';

/** By user id. */
export const gameIndexes: Table<GameIndex> = {
  name: 'shelf',
  version: 2,
  schema: gameIndex,
  // Format 1 had a fixed set of lists.
  migrations: { 1: (stored) => stored },
};
