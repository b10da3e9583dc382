import { z } from 'zod';

const gameIds = z.array(z.string());

/** Every stored game that names a user, oldest first. Lists are capped apart, so one kind cannot push out another. */
export const gameIndex = z.object({
  solo: gameIds,
  shared: gameIds,
  puzzles: gameIds,
  /** Other people's practice against this user's team. */
  cameos: gameIds,
  sent: gameIds,
  received: gameIds,
});

export type GameIndex = z.infer<typeof gameIndex>;

export type GameList = keyof GameIndex;

export const GAME_LISTS: readonly GameList[] = gameIndex.keyof().options;

export const LIST_LIMITS: Record<GameList, number> = {
  solo: 30,
  shared: 50,
  puzzles: 5,
  cameos: 20,
  sent: 10,
  received: 25,
};
