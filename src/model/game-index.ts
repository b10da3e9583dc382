import { z } from 'zod';
import { factsOf } from '../modes/records.js';
import type { BattleGame, RiskGame } from './game.js';
import type { GameList } from './mode-facts.js';
import { playerIn } from './seat.js';

/** Every stored game that names a user, in named lists, oldest first. */
export const gameIndex = z.record(z.string(), z.array(z.string()));
export type GameIndex = z.infer<typeof gameIndex>;

export const LISTS = {
  solo: { name: 'solo', limit: 30 },
  shared: { name: 'shared', limit: 50 },
  /** Other people's battles against this user's team. */
  lent: { name: 'cameos', limit: 20 },
  sent: { name: 'sent', limit: 10 },
  received: { name: 'received', limit: 25 },
  // Duels wait for days, and must not use up the room for live challenges.
  duelsSent: { name: 'duels-sent', limit: 10 },
  duelsReceived: { name: 'duels-received', limit: 25 },
  /** Duels that are yet to be sealed, by this user or against them. */
  drafts: { name: 'duel-drafts', limit: 25 },
} satisfies Record<string, GameList>;

export const SENT_LISTS = [LISTS.sent, LISTS.duelsSent];
export const RECEIVED_LISTS = [LISTS.received, LISTS.duelsReceived];

/** The list that holds a game for those who play in it. */
export function listOf(game: BattleGame | RiskGame): GameList {
  const own = game.kind === 'battle' ? factsOf(game.purpose).list : undefined;
  return own ?? (game.seats.every(playerIn) ? LISTS.shared : LISTS.solo);
}

export function idsIn(index: GameIndex, list: GameList): string[] {
  return index[list.name] ?? [];
}

/** The ids in every list but those given, newest first. */
export function idsBesides(index: GameIndex, ...lists: GameList[]): string[] {
  return Object.entries(index)
    .flatMap(([name, ids]) => (lists.some((list) => list.name === name) ? [] : ids))
    .sort()
    .reverse();
}
