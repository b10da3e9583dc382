import type { Side } from '../../engine/sides.js';
import { type BattleGame, type Challenge, type Game, isLive, type RiskGame, sideOf } from '../../model/game.js';
import { gameId, isGameId } from '../../model/game-id.js';
import { isKeptCurrent, type MessageAddress, MESSAGES_KEPT } from '../../model/message-address.js';
import type { Site } from '../../model/place.js';
import { games } from '../../store/tables/game.js';
import { timers } from '../../store/tables/timers.js';
import { siteOf } from '../servers/places.js';
import type { Action, PlayerAction } from './action.js';
import { unlessDamaged } from './damaged.js';
import { Refusal } from './refusal.js';

export function newGameId(action: Action): string {
  return gameId(action.now, action.newSeed());
}

/** Where a game comes from. A challenge hands on its id, messages and language. */
export type Origin =
  | { from: 'challenge'; challenge: Challenge }
  | {
      from: 'player';
      /** For a mode that has noted the id in a record of its own. */
      id?: string;
      /** The caller's public language unless given. */
      language?: string;
      /** Where the caller is unless given. */
      site?: Site;
    };

/** What every new game starts with. */
export function newGame(
  action: PlayerAction,
  origin: Origin,
): Pick<Game, 'id' | 'serverId' | 'outside' | 'messages' | 'language'> {
  if (origin.from === 'challenge') {
    const { id, serverId, outside, messages, language } = origin.challenge;
    return { id, serverId, outside, messages, language };
  }
  const { id = newGameId(action), language = action.publicLanguage, site = siteOf(action) } = origin;
  return { id, ...site, messages: [], language };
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

/** The mark lets a restart find the deadline. */
export function setDeadline(action: Action, game: Game, seconds: number): void {
  if (game.deadline === undefined)
    action.transaction.set(timers, game.id, { serverId: game.serverId, shard: game.outside?.shard });
  game.deadline = action.now + seconds * 1000;
}

export function restartClock(action: Action, game: BattleGame | RiskGame): void {
  if (game.turnSeconds !== undefined) setDeadline(action, game, game.turnSeconds);
}

/** Records where a live game is shown, for links to it and for edits with no click behind them. Returns it as it stands. */
export async function noteMessage(action: Action, id: string, address: MessageAddress): Promise<Game | undefined> {
  const game = await findGame(action, id);
  if (!game || !isLive(game) || isKeptCurrent(game, address)) return game;
  const later = game.messages.slice(1).filter(({ messageId }) => messageId !== address.messageId);
  game.messages = [...game.messages.slice(0, 1), ...[...later, address].slice(1 - MESSAGES_KEPT)];
  action.transaction.set(games, id, game);
  return game;
}
