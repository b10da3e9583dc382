import { days } from '../../../model/days.js';
import { ALL_TIME } from '../../ladders/ladder-rules.js';
import { type Seat, trainerClass } from '../../../model/seat.js';
import { points } from '../../../model/standing.js';
import type { Circuit } from '../../../model/tournament/circuit.js';
import { computersJoining, isActive, type Plan, type Tournament } from '../../../model/tournament/tournament.js';
import { ladderResets, standings } from '../../../store/tables/ladder.js';
import { unlessDamaged } from '../../core/damaged.js';
import { newGameId } from '../../core/games.js';
import type { Action } from '../../core/service.js';
import { standingId } from '../../ladders/boards.js';
import { ratingIn } from '../../ladders/rated-ladder.js';
import { newRating } from '../../ladders/ratings.js';
import { enqueue, type Event, hasUnsent, saveAndRedraw, saveCircuit } from './circuit.js';
import { advance } from './rounds.js';

export const WEEK_MS = days(7);
const EMPTY_WEEKS_TO_STOP = 2;

export async function openTournament(action: Action, circuit: Circuit, plan: Plan): Promise<Event> {
  const tournament: Tournament = {
    id: newGameId(action),
    plan,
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
  const { latest } = circuit;
  circuit.previous = latest && (await hasUnsent(action, { circuit, tournament: latest })) ? latest : undefined;
  circuit.latest = tournament;
  saveCircuit(action, circuit);
  return { circuit, tournament };
}

/** A week in which another tournament is on, or that the bot slept through, is skipped. */
export async function openWeeklyIfDue(action: Action, circuit: Circuit): Promise<void> {
  const { weekly } = circuit;
  // Nobody has to act by this time, so no outage can spoil it.
  if (!weekly || action.now < weekly.opensAt) return;
  weekly.opensAt += WEEK_MS * (Math.floor((action.now - weekly.opensAt) / WEEK_MS) + 1);
  if (!isActive(circuit.latest)) {
    const { tournament } = await openTournament(action, circuit, weekly.plan);
    enqueue(action, circuit.serverId, { kind: 'announce', tournamentId: tournament.id });
  }
  saveCircuit(action, circuit);
}

export async function begin(action: Action, event: Event): Promise<void> {
  const { circuit, tournament } = event;
  countWeek(event);
  const computers = Array.from(
    { length: computersJoining(tournament) },
    (_, index): Seat => ({ character: trainerClass(index), pilot: { kind: 'search', difficulty: 'normal' } }),
  );
  tournament.players = [...(await byRating(action, circuit.serverId, tournament.players)), ...computers];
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
    enqueue(action, event.circuit.serverId, { kind: 'end', tournamentId: tournament.id });
  saveAndRedraw(action, event);
}

function countWeek({ circuit, tournament }: Event): void {
  if (!circuit.weekly || !tournament.plan.weekly) return;
  circuit.weekly.emptyWeeks = tournament.players.length > 0 ? 0 : circuit.weekly.emptyWeeks + 1;
  if (circuit.weekly.emptyWeeks >= EMPTY_WEEKS_TO_STOP) delete circuit.weekly;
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
