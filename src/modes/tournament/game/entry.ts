import type { Action, PlayerAction } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { Refusal } from '../../../game/core/refusal.js';
import { requireEligible } from '../../../game/moderation/eligibility.js';
import { seatOf } from '../../../model/seat.js';
import { isActive, isStillIn, MOST_PLAYERS, pairingOf, seedOf } from '../model/tournament.js';
import { eventNow } from './clock.js';
import { indexTournaments } from './data.js';
import { type Event, loadTournaments, saveAndRedraw } from './record.js';
import { liveBattleOf, removePlayer, withdraw } from './rounds.js';

export async function join(action: PlayerAction, id: string): Promise<Event> {
  const event = await eventNow(action, id);
  const { record, tournament } = event;
  const { member } = action;
  if (tournament.stage !== 'open') throw new Refusal(isActive(tournament) ? 'tournament-started' : 'tournament-over');
  if (seedOf(tournament, member.id) !== undefined) throw new Refusal('already-entered');
  await requireEligible(action, record.serverId, member.id, 'competitive');
  if (tournament.barred.includes(member.id)) throw new Refusal('disqualified');
  if (tournament.players.length >= MOST_PLAYERS) throw new Refusal({ code: 'tournament-full', limit: MOST_PLAYERS });
  await indexTournaments(action, record.serverId);
  tournament.players.push(seatOf(member));
  saveAndRedraw(action, event);
  return event;
}

/** After the start there is no way back in, so leaving then has to be confirmed. */
export async function leave(action: PlayerAction, id: string, confirmed: boolean): Promise<Event & { left: boolean }> {
  const event = await eventNow(action, id);
  const { tournament } = event;
  if (!isActive(tournament)) throw new Refusal('tournament-over');
  const seed = seedOf(tournament, action.member.id);
  if (seed === undefined) throw new Refusal('not-entered');
  if (tournament.stage === 'running' && !isStillIn(tournament, seed)) throw new Refusal('out-of-tournament');
  const left = confirmed || tournament.stage === 'open';
  if (left) await removePlayer(action, event, { seed, reason: 'left' });
  return { ...event, left };
}

/** A ban lets a battle that is under way finish, but its player goes no further. */
export async function removeBanned(action: Action, serverId: string, userId: string): Promise<void> {
  const record = await unlessDamaged(action, loadTournaments(action, serverId));
  if (!record?.latest || !isActive(record.latest)) return;
  const event = { record, tournament: record.latest };
  const seed = seedOf(event.tournament, userId);
  if (seed === undefined) return;
  const withdrawal = { seed, reason: 'disqualified' } as const;
  const pairing = pairingOf(event.tournament, seed);
  const game = pairing && (await liveBattleOf(action, pairing));
  if (game && !game.purpose.underWay) game.purpose.decidedBy = 'disqualification';
  if (!game?.purpose.underWay) return removePlayer(action, event, withdrawal);
  withdraw(event.tournament, withdrawal);
  saveAndRedraw(action, event);
}
