import type { Side } from '../../engine/sides.js';
import { type Game, isLive, type MessageAddress, sideOf } from '../../model/game.js';
import { gameId, isGameId } from '../../model/game-id.js';
import type { Reason } from '../../model/reasons.js';
import { games, timedGames } from '../../store/tables/game.js';
import { unlessDamaged } from './damaged.js';
import { afterOutages } from './outages.js';
import { Refusal } from './refusal.js';
import type { Action, PlayerAction } from './service.js';

/** A game as it stands after a click, and why the click changed nothing, if it did not. */
export interface Played<G extends Game = Game> {
  game: G;
  notice?: Reason;
}

export function newGameId(action: Action): string {
  return gameId(action.now, action.newSeed());
}

export function ownSide(action: PlayerAction, game: Game): Side {
  const side = sideOf(game, action.member.id);
  if (side === undefined) throw new Refusal('spectator');
  return side;
}

export async function findGame(action: Action, id: string): Promise<Game | undefined> {
  return isGameId(id) ? action.transaction.get(games, id) : undefined;
}

export async function loadGame<K extends Game['kind']>(
  action: Action,
  id: string,
  ...kinds: K[]
): Promise<Extract<Game, { kind: K }>> {
  const game = await findGame(action, id);
  if (!game || !(kinds as string[]).includes(game.kind)) throw new Refusal('game-gone');
  return game as Extract<Game, { kind: K }>;
}

export function findIntactGame(action: Action, id: string): Promise<Game | undefined> {
  return unlessDamaged(action, findGame(action, id));
}

export function saveGame(action: Action, game: Game): void {
  action.transaction.set(games, game.id, game);
  action.changed.set(game.id, game);
}

/** Call once for a new game, so that its deadlines are kept after a restart. */
export function markIfTimed(action: Action, game: Game): void {
  if (game.deadline !== undefined) action.transaction.set(timedGames, game.id, { serverId: game.serverId });
}

export function restartClock(action: Action, game: { deadline?: number; turnSeconds?: number }): void {
  if (game.turnSeconds !== undefined) game.deadline = action.now + game.turnSeconds * 1000;
}

/** When a game's deadline takes effect. */
export function dueAt({ outageEnds }: Action, game: Game): number | undefined {
  const { deadline } = game;
  if (deadline === undefined || game.kind === 'challenge') return deadline;
  return afterOutages(deadline, (game.turnSeconds ?? 0) * 1000, outageEnds);
}

export function isOverdue(action: Action, game: Game): boolean {
  return action.now >= (dueAt(action, game) ?? Infinity);
}

/** Records where a live game is shown, for links to it and for edits with no click behind them. */
export async function noteMessage(action: Action, id: string, address: MessageAddress): Promise<void> {
  const game = await findGame(action, id);
  if (!game || !isLive(game) || game.messages.some(({ messageId }) => messageId === address.messageId)) return;
  game.messages = [...game.messages.slice(0, 1), address];
  action.transaction.set(games, id, game);
}
