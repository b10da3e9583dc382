import { type Side, SIDES } from '../../engine/sides.js';
import { type Game, games, type MessageAddress, type Seat, timedGames } from '../../store/tables/game.js';
import { unlessDamaged } from './damaged.js';
import { afterOutages } from './outages.js';
import { type Reason, Refusal } from './refusal.js';
import type { Action, Member, PlayerAction } from './service.js';

/** A game as it stands after a click, and why the click changed nothing, if it did not. */
export interface Played<G extends Game = Game> {
  game: G;
  notice?: Reason;
}

const TIME_DIGITS = 9;
const GAME_ID = /^[0-9a-z]{17}$/;

/** Ids start with their time, so that they sort by age and old games are found without being read. */
export function newGameId(action: Action): string {
  return action.now.toString(36).padStart(TIME_DIGITS, '0') + action.newSeed().slice(-8).padStart(8, '0');
}

export function createdAt(gameId: string): number {
  return Number.parseInt(gameId.slice(0, TIME_DIGITS), 36);
}

export function isLive(game: Game): boolean {
  return game.kind === 'challenge' ? game.closed === undefined : game.result === undefined;
}

export function seatOf(member: Member): Seat {
  return { name: member.name, userId: member.id };
}

/** The member who plays in a seat. Undefined for the computer, and for someone whose data is gone. */
export function playerIn(seat: Seat): Member | undefined {
  return seat.userId === undefined || seat.pilot ? undefined : { id: seat.userId, name: seat.name };
}

export function sideOf(game: Game, userId: string): Side | undefined {
  return SIDES.find((side) => playerIn(game.seats[side])?.id === userId);
}

export function ownSide(action: PlayerAction, game: Game): Side {
  const side = sideOf(game, action.member.id);
  if (side === undefined) throw new Refusal('spectator');
  return side;
}

export async function findGame(action: Action, id: string): Promise<Game | undefined> {
  return GAME_ID.test(id) ? action.transaction.get(games, id) : undefined;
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
