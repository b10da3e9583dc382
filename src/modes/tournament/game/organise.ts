import { canDeal } from '../../../ai/deal.js';
import { replayBattle } from '../../../engine/turn.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { Refusal } from '../../../game/core/refusal.js';
import { settle, voidResult } from '../../../game/core/settle.js';
import { requireServer, timeZoneIn } from '../../../game/servers/settings.js';
import type { Member } from '../../../model/seat.js';
import type { ServerTournaments } from '../model/server-tournaments.js';
import {
  canStart,
  discardLine,
  isActive,
  isInContention,
  latestRound,
  MOST_PLAYERS,
  pairingOf,
  type Plan,
  seedOf,
  type Tournament,
} from '../model/tournament.js';
import { eventNow, tournamentsNow } from './clock.js';
import { indexTournaments } from './data.js';
import { newWeekly } from '../model/weekly.js';
import { begin, callOff, openTournament } from './opening.js';
import { enqueue, type Event, saveTournaments } from './record.js';
import { liveBattleOf, removePlayer } from './rounds.js';

/** Where the bot may not post, the answer to the command has to be the announcement. */
export async function createTournament(action: PlayerAction, plan: Plan, mayPost: boolean): Promise<Event> {
  if (plan.weekly && plan.start.kind === 'by-hand') throw new Refusal('weekly-needs-start');
  if (plan.play === 'turns' && plan.teams === 'dealt' && !canDeal(action.pack, plan.battle))
    throw new Refusal('tournament-no-deal');
  const record = await tournamentsNow(action, requireServer(action));
  if (isActive(record.latest)) throw new Refusal({ code: 'tournament-exists', name: record.latest!.plan.name });
  const event = await openTournament(action, record, plan);
  if (plan.weekly) record.weekly = newWeekly(plan, action.now, await timeZoneIn(action, record.serverId));
  if (plan.prize) await indexTournaments(action, record.serverId);
  if (mayPost) enqueue(action, record.serverId, { kind: 'announce', tournamentId: event.tournament.id });
  else event.tournament.silenced = true;
  return event;
}

export async function startTournament(action: PlayerAction): Promise<Event> {
  const event = await eventNow(action);
  const { tournament } = event;
  if (tournament.stage !== 'open') throw new Refusal(isActive(tournament) ? 'tournament-started' : 'no-tournament');
  if (!canStart(tournament)) throw new Refusal('too-few-entrants');
  await begin(action, event);
  return event;
}

export type Cancellation =
  { outcome: 'unconfirmed'; tournament: Tournament } | { outcome: 'cancelled' | 'series-stopped'; plan: Plan };

/** One that has started has results to lose, so it is cancelled only by its id, which the question's button carries. */
export async function cancelTournament(action: PlayerAction, confirmedId?: string): Promise<Cancellation> {
  const record = await tournamentsNow(action, requireServer(action));
  const tournament = isActive(record.latest) ? record.latest : undefined;
  if (confirmedId !== undefined && tournament?.id !== confirmedId) throw new Refusal('tournament-over');
  if (!tournament) return stopSeries(action, record);
  if (tournament.stage === 'running' && confirmedId === undefined) return { outcome: 'unconfirmed', tournament };
  if (tournament.plan.weekly) delete record.weekly;
  callOff(action, { record, tournament }, 'cancelled');
  for (const pairing of latestRound(tournament)) {
    discardLine(pairing);
    const game = await liveBattleOf(action, pairing);
    if (!game) continue;
    game.purpose.decidedBy = 'cancellation';
    game.pending = [null, null];
    await settle(action, {
      kind: 'battle',
      game,
      battle: replayBattle(game.setup, game.choices),
      result: voidResult(),
    });
  }
  return { outcome: 'cancelled', plan: tournament.plan };
}

function stopSeries(action: PlayerAction, record: ServerTournaments): Cancellation {
  if (!record.weekly) throw new Refusal('no-tournament');
  const { plan } = record.weekly;
  delete record.weekly;
  saveTournaments(action, record);
  return { outcome: 'series-stopped', plan };
}

export async function disqualify(action: PlayerAction, member: Member): Promise<Event> {
  const event = await eventNow(action);
  const { tournament } = event;
  if (!isActive(tournament)) throw new Refusal('no-tournament');
  const seed = seedOf(tournament, member.id);
  if (seed === undefined || (tournament.stage === 'running' && !isInContention(tournament, seed))) {
    throw new Refusal({ code: 'not-a-player', who: member.name });
  }
  if (tournament.stage === 'open') tournament.barred = [...tournament.barred, member.id].slice(-MOST_PLAYERS);
  const pairing = pairingOf(tournament, seed);
  const game = pairing && (await liveBattleOf(action, pairing));
  if (game) game.purpose.decidedBy = 'disqualification';
  await removePlayer(action, event, { seed, reason: 'disqualified' });
  return event;
}
