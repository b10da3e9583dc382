import type { Action } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { newGameId } from '../../../game/core/games.js';
import { standingId } from '../../../game/ladders/boards.js';
import { ALL_TIME } from '../../../game/ladders/ladder-rules.js';
import { ratingIn } from '../../../game/ladders/rated-ladder.js';
import { newRating } from '../../../game/ladders/ratings.js';
import { timeZoneIn } from '../../../game/servers/settings.js';
import { days } from '../../../model/days.js';
import { type Seat, trainerClass } from '../../../model/seat.js';
import { points } from '../../../model/standing.js';
import { ladderResets, standings } from '../../../store/tables/ladder.js';
import { type ServerTournaments, tournamentsIn } from '../model/server-tournaments.js';
import { computersJoining, isActive, type Plan, type Tournament } from '../model/tournament.js';
import { nextOpening } from '../model/weekly.js';
import { enqueue, type Event, hasUnsent, loadTournaments, saveAndRedraw, saveTournaments } from './record.js';
import { advance } from './rounds.js';

const EMPTY_WEEKS_TO_STOP = 2;

export async function openTournament(action: Action, record: ServerTournaments, plan: Plan): Promise<Event> {
  const pool = plan.play === 'sealed' && action.search('pool', action.pack, action.newSeed());
  const tournament: Tournament = {
    id: newGameId(action),
    plan,
    play: pool ? { kind: 'sealed', round: 1, pool } : { kind: 'turns' },
    stage: 'open',
    players: [],
    barred: [],
    withdrawn: [],
    rounds: [],
    clock:
      plan.start.kind === 'timed'
        ? { kind: 'running', deadline: action.now + plan.start.minutes * 60_000 }
        : { kind: 'stopped' },
    outcome: { kind: 'undecided' },
    silenced: false,
  };
  record.previous = await mostNeeded(action, record);
  record.latest = tournament;
  saveTournaments(action, record);
  return { record, tournament };
}

/** One earlier tournament is kept for what it has yet to send. A prize comes before a result, and that before a redraw. */
async function mostNeeded(action: Action, record: ServerTournaments): Promise<Tournament | undefined> {
  for (const kind of ['prize', 'end', undefined] as const)
    for (const tournament of tournamentsIn(record))
      if (await hasUnsent(action, { record, tournament }, kind)) return tournament;
  return undefined;
}

/** A week in which another tournament is on, or that the bot slept through, is skipped. */
export async function openWeeklyIfDue(action: Action, record: ServerTournaments): Promise<void> {
  const { weekly } = record;
  // Nobody has to act by this time, so no outage can spoil it.
  if (!weekly || action.now < weekly.opensAt) return;
  weekly.opensAt = nextOpening(weekly, action.now, await timeZoneIn(action, record.serverId));
  if (!isActive(record.latest)) {
    const { tournament } = await openTournament(action, record, weekly.plan);
    enqueue(action, record.serverId, { kind: 'announce', tournamentId: tournament.id });
  }
  saveTournaments(action, record);
}

export async function moveWeekly(action: Action, serverId: string, zone: string): Promise<void> {
  const record = await unlessDamaged(action, loadTournaments(action, serverId));
  if (!record?.weekly) return;
  // This stays in the same week, so that none opens twice or is skipped.
  record.weekly.opensAt = nextOpening(record.weekly, record.weekly.opensAt - days(1), zone);
  saveTournaments(action, record);
}

export async function begin(action: Action, event: Event): Promise<void> {
  const { record, tournament } = event;
  countWeek(event);
  const computers = Array.from(
    { length: computersJoining(tournament) },
    (_, index): Seat => ({ character: trainerClass(index), ai: { kind: 'search', difficulty: 'normal' } }),
  );
  tournament.players = [...(await byRating(action, record.serverId, tournament.players)), ...computers];
  tournament.stage = 'running';
  tournament.barred = [];
  await advance(action, event);
}

export function callOff(action: Action, event: Event, why: 'cancelled' | 'too-few'): void {
  const { tournament } = event;
  if (why === 'too-few') countWeek(event);
  tournament.stage = why;
  tournament.barred = [];
  tournament.clock = { kind: 'stopped' };
  if (why === 'too-few' && tournament.players.length > 0)
    enqueue(action, event.record.serverId, { kind: 'end', tournamentId: tournament.id });
  saveAndRedraw(action, event);
}

function countWeek({ record, tournament }: Event): void {
  if (!record.weekly || !tournament.plan.weekly) return;
  record.weekly.emptyWeeks = tournament.players.length > 0 ? 0 : record.weekly.emptyWeeks + 1;
  if (record.weekly.emptyWeeks >= EMPTY_WEEKS_TO_STOP) delete record.weekly;
}

/** Of two with equal ratings, the one who joined first is the higher seed. */
async function byRating(action: Action, serverId: string, entrants: Seat[]): Promise<Seat[]> {
  const resets = (await unlessDamaged(action, action.unlocked.get(ladderResets, serverId))) ?? {};
  const rated = await Promise.all(
    entrants.map(async (seat) => {
      const standing = await unlessDamaged(action, action.unlocked.get(standings, standingId(serverId, seat.userId!)));
      return { seat, rating: points((standing && ratingIn(standing, 'pokemon', ALL_TIME, resets)) ?? newRating()) };
    }),
  );
  return rated.sort((one, other) => other.rating - one.rating).map(({ seat }) => seat);
}
