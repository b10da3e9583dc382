import { canDeal } from '../../../ai/deal.js';
import { replayBattle } from '../../../engine/turn.js';
import type { Member } from '../../../model/seat.js';
import type { Circuit } from '../../../model/tournament/circuit.js';
import {
  canStart,
  isActive,
  isInContention,
  latestRound,
  MOST_PLAYERS,
  pairingOf,
  type Plan,
  seedOf,
  type Tournament,
} from '../../../model/tournament/tournament.js';
import { Refusal } from '../../core/refusal.js';
import type { PlayerAction } from '../../core/service.js';
import { settle, voidResult } from '../../core/settle.js';
import { requireServer } from '../../servers/settings.js';
import { enqueue, type Event, saveCircuit } from './circuit.js';
import { circuitNow, eventNow } from './clock.js';
import { indexCircuit } from './data.js';
import { begin, callOff, openTournament, WEEK_MS } from './opening.js';
import { liveBattleOf, removePlayer } from './rounds.js';

/** Where the bot may not post, the answer to the command has to be the announcement. */
export async function createTournament(action: PlayerAction, plan: Plan, mayPost: boolean): Promise<Event> {
  if (plan.weekly && plan.start.kind === 'by-hand') throw new Refusal('weekly-needs-start');
  if (plan.teams === 'dealt' && !canDeal(action.pack, plan.battle)) throw new Refusal('tournament-no-deal');
  const circuit = await circuitNow(action, requireServer(action));
  if (isActive(circuit.latest)) throw new Refusal({ code: 'tournament-exists', name: circuit.latest!.plan.name });
  const event = await openTournament(action, circuit, plan);
  if (plan.weekly) circuit.weekly = { plan, opensAt: action.now + WEEK_MS, emptyWeeks: 0 };
  if (plan.prize) await indexCircuit(action, circuit.serverId);
  if (mayPost) enqueue(action, circuit.serverId, { kind: 'announce', tournamentId: event.tournament.id });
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
  const circuit = await circuitNow(action, requireServer(action));
  const tournament = isActive(circuit.latest) ? circuit.latest : undefined;
  if (confirmedId !== undefined && tournament?.id !== confirmedId) throw new Refusal('tournament-over');
  if (!tournament) return stopSeries(action, circuit);
  if (tournament.stage === 'running' && confirmedId === undefined) return { outcome: 'unconfirmed', tournament };
  if (tournament.plan.weekly) delete circuit.weekly;
  callOff(action, { circuit, tournament }, 'cancelled');
  for (const pairing of latestRound(tournament)) {
    const game = await liveBattleOf(action, pairing);
    if (!game) continue;
    game.purpose.decidedBy = 'cancellation';
    game.pending = [null, null];
    await settle(action, { game, battle: replayBattle(game.setup, game.choices), result: voidResult() });
  }
  return { outcome: 'cancelled', plan: tournament.plan };
}

function stopSeries(action: PlayerAction, circuit: Circuit): Cancellation {
  if (!circuit.weekly) throw new Refusal('no-tournament');
  const { plan } = circuit.weekly;
  delete circuit.weekly;
  saveCircuit(action, circuit);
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
