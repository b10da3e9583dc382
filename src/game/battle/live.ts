import { type BattleOf, isBattleOf } from '../../model/battle.js';
import { type BattleGame, isLive } from '../../model/game.js';
import type { Member } from '../../model/seat.js';
import { factsOf, type ModeName } from '../../modes/records.js';
import type { Action, PlayerAction } from '../core/action.js';
import { findIntactGame, ownSide } from '../core/games.js';
import type { Started } from '../core/played.js';
import { Refusal } from '../core/refusal.js';
import { loadTrainer } from '../players/trainers.js';
import { concedeBattle, enforceBattleDeadline } from './play.js';

/** The battles that a user has yet to finish, oldest first, once any deadline that has passed is enforced. */
export async function liveBattlesOf(action: Action, userId: string): Promise<BattleGame[]> {
  const live: BattleGame[] = [];
  for (const id of (await loadTrainer(action, userId)).liveBattles) {
    const game = await findIntactGame(action, id);
    if (game?.kind !== 'battle') continue;
    await enforceBattleDeadline(action, game);
    if (isLive(game)) live.push(game);
  }
  return live;
}

/** The caller's live battle in a mode. A solo mode asks before it starts another. */
export async function liveBattleIn<M extends ModeName>(
  action: PlayerAction,
  mode: M,
): Promise<BattleOf<M> | undefined> {
  return (await liveBattlesOf(action, action.member.id)).find((game) => isBattleOf(mode, game));
}

export async function blockingBattleOf(action: Action, userId: string): Promise<BattleGame | undefined> {
  return (await liveBattlesOf(action, userId)).find(({ purpose }) => factsOf(purpose).blocksOthers);
}

/** Call before reading a team: settling an abandoned battle may change its levels. */
export async function requireFree(action: PlayerAction, member: Member = action.member): Promise<void> {
  const isCaller = member.id === action.member.id;
  const game = await blockingBattleOf(action, member.id);
  if (!game) return;
  throw new Refusal({ code: 'busy', who: isCaller ? undefined : member.name, message: game.messages[0] });
}

export interface SoloRequest<M extends ModeName> {
  mode: M;
  /** Whether a live battle is the very one that is being asked for. */
  isWanted: (live: BattleOf<M>) => boolean;
  /** The id of a live battle that the player has agreed to forfeit. */
  replacing?: string;
}

/** A player has one live battle in a solo mode, so `start` is called only if there is none, or it is being replaced. */
export async function resumeOrStart<M extends ModeName>(
  action: PlayerAction,
  { mode, isWanted, replacing }: SoloRequest<M>,
  start: () => Promise<BattleGame>,
): Promise<Started> {
  await requireFree(action);
  const live = await liveBattleIn(action, mode);
  if (live && live.id !== replacing)
    return isWanted(live) ? { game: live, notice: { code: 'resumed' } } : { game: live, isInTheWay: true };
  if (live) await concedeBattle(action, live, ownSide(action, live));
  return { game: await start() };
}
