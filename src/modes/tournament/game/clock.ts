import { opposite, SIDES } from '../../../engine/sides.js';
import { enforceBattleDeadline } from '../../../game/battle/play.js';
import { isReady } from '../../../game/battle/turns.js';
import type { Action, PlayerAction } from '../../../game/core/action.js';
import { checkDeadline } from '../../../game/core/deadlines.js';
import { restartClock, saveGame } from '../../../game/core/games.js';
import { Refusal } from '../../../game/core/refusal.js';
import { requireServer } from '../../../game/servers/settings.js';
import { days } from '../../../model/days.js';
import { isPending } from '../model/draw.js';
import type { ServerTournaments } from '../model/server-tournaments.js';
import { canStart, latestRound, minutesOnClock, type Pairing, roundClock } from '../model/tournament.js';
import { begin, callOff, openWeeklyIfDue } from './opening.js';
import { type Event, hasUnsent, loadTournaments, saveAndRedraw } from './record.js';
import { advance, award, liveBattleOf, startTurnClock } from './rounds.js';

/** The most that is given again after an outage. */
const AGAIN_MS = { open: 15 * 60_000, running: days(1) };
/** Less than this is no chance to answer a ping. */
const LAST_MINUTE_MS = 60_000;

/** A server's record, once everything that has fallen due is done. */
export async function tournamentsNow(action: Action, serverId: string): Promise<ServerTournaments> {
  const record = await loadTournaments(action, serverId);
  if (record.latest) await enforceTournamentDeadline(action, { record, tournament: record.latest });
  await openWeeklyIfDue(action, record);
  return record;
}

/** The latest tournament on the caller's server. A button names its own, which may have been replaced. */
export async function eventNow(action: PlayerAction, id?: string): Promise<Event> {
  const record = await tournamentsNow(action, requireServer(action));
  const tournament = record.latest;
  if (id !== undefined && tournament?.id !== id) throw new Refusal('tournament-over');
  if (!tournament) throw new Refusal('no-tournament');
  return { record, tournament };
}

export async function checkTournamentClock(action: Action, serverId: string): Promise<number | undefined> {
  const record = await tournamentsNow(action, serverId);
  const { latest, weekly } = record;
  const due = [latest?.clock.kind === 'running' ? latest.clock.deadline : undefined, weekly?.opensAt];
  return due.filter((at) => at !== undefined).sort((one, other) => one - other)[0];
}

async function enforceTournamentDeadline(action: Action, event: Event): Promise<void> {
  const { tournament } = event;
  const { clock } = tournament;
  if (clock.kind === 'stopped' || (clock.kind === 'running' && !hasRunOut(action, event, clock))) return;
  if (tournament.stage === 'running') await closeRound(action, event, clock.deadline);
  else if (canStart(tournament)) await begin(action, event);
  else callOff(action, event, 'too-few');
}

function hasRunOut(action: Action, event: Event, clock: { deadline: number }): boolean {
  const { stage } = event.tournament;
  const { deadline } = clock;
  const lengthMs = minutesOnClock(event.tournament) * 60_000;
  const againMs = Math.min(lengthMs, AGAIN_MS[stage === 'open' ? 'open' : 'running']);
  const { at, hasPassed } = checkDeadline(action, {
    at: deadline,
    serverId: event.record.serverId,
    lengthMs,
    againMs,
  });
  if (at !== deadline) {
    clock.deadline = at;
    saveAndRedraw(action, event);
  }
  return hasPassed;
}

async function closeRound(action: Action, event: Event, deadline: number): Promise<void> {
  const { tournament } = event;
  const waiting = latestRound(tournament).filter(isPending);
  const wasInOvertime = tournament.clock.kind === 'overtime';
  if (!wasInOvertime && (await hasUnsent(action, event, 'round'))) {
    // Nobody has been pinged yet, so the round's clock has not started.
    tournament.clock = roundClock(tournament, action.now);
    return saveAndRedraw(action, event);
  }
  tournament.clock = { kind: 'overtime', deadline };
  for (const pairing of waiting) await closePairing(action, pairing, deadline);
  if (!wasInOvertime || !waiting.every(isPending)) await advance(action, event);
}

/** A battle that is under way goes on. Otherwise whoever alone has moved wins, and failing that the earlier check-in. */
async function closePairing(action: Action, pairing: Pairing, deadline: number): Promise<void> {
  const game = await liveBattleOf(action, pairing);
  if (game?.purpose.underWay) return enforceBattleDeadline(action, game);
  const winner = SIDES.find((side) => game && isReady(game, side)) ?? pairing.checkedIn[0];
  if (winner === undefined) {
    pairing.result = { winner: null, played: false, missed: [0, 1] };
    return;
  }
  const wasBegunLate = pairing.battle.kind === 'begun' && deadline - pairing.battle.at < LAST_MINUTE_MS;
  if (game && winner !== pairing.checkedIn[0] && wasBegunLate) {
    // Otherwise the way to win would be to come with seconds to spare, and move before the other could.
    startTurnClock(action, game, opposite(winner));
    restartClock(action, game);
    return saveGame(action, game);
  }
  if (game) game.purpose.decidedBy = 'deadline';
  await award(action, pairing, winner, pairing.checkedIn.length < 2 ? [opposite(winner)] : []);
}
