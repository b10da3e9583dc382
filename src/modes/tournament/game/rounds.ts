import { pick, seededRandom } from '../../../engine/random.js';
import { opposite, type Pair, type Side, SIDES } from '../../../engine/sides.js';
import { concedeBattle } from '../../../game/battle/play.js';
import type { Action, PlayerAction } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { findIntactGame } from '../../../game/core/games.js';
import { Refusal } from '../../../game/core/refusal.js';
import { editTrainer } from '../../../game/players/trainers.js';
import { type BattleOf, isBattleOf } from '../../../model/battle.js';
import { reachBadge } from '../../../model/collection/collection.js';
import { isLive } from '../../../model/game.js';
import {
  hasTwoPlayers,
  isPending,
  type Match,
  type Seed,
  sideIn,
  type Withdrawal,
  withdrawalOf,
} from '../model/draw.js';
import { FORMAT_RULES } from '../model/formats.js';
import { HISTORY_KEPT } from '../model/server-tournaments.js';
import {
  championMember,
  championOf,
  discardLine,
  drawOf,
  isStillIn,
  latestRound,
  type Pairing,
  pairingOf,
  roundClock,
  seedOf,
  type Tournament,
} from '../model/tournament.js';
import { enqueue, type Event, saveAndRedraw } from './record.js';

export interface GameInHand extends Event {
  pairing: Pairing & { players: Pair<Seed> };
  seed: Seed;
  side: Side;
}

/** The caller's undecided game in the current round, or the reason why they have none. */
export function gameInHand({ member }: PlayerAction, event: Event): GameInHand {
  const { tournament } = event;
  if (tournament.stage !== 'running') throw new Refusal('tournament-over');
  const seed = seedOf(tournament, member.id);
  if (seed === undefined) throw new Refusal('not-entered');
  if (!isStillIn(tournament, seed)) throw new Refusal('out-of-tournament');
  const pairing = pairingOf(tournament, seed)!;
  if (!hasTwoPlayers(pairing)) throw new Refusal('has-bye');
  if (pairing.result) throw new Refusal('round-played');
  return { ...event, pairing, seed, side: sideIn(pairing, seed) };
}

/** Call after any result. Once a round's last is in, it pairs the next that has a member in it, or ends the tournament. */
export async function advance(action: Action, event: Event): Promise<void> {
  const { tournament } = event;
  while (tournament.stage === 'running' && !latestRound(tournament).some(isPending)) {
    const matches = FORMAT_RULES[tournament.plan.format].pair(drawOf(tournament));
    if (!matches) {
      await finish(action, event);
      break;
    }
    const round = tournament.rounds.push(matches.map((match) => newPairing(action, tournament, match)));
    // This stands in until the ping has gone, which starts the clock.
    tournament.clock = roundClock(tournament, action.now);
    if (latestRound(tournament).some(isPending))
      enqueue(action, event.record.serverId, { kind: 'round', tournamentId: tournament.id, round });
  }
  saveAndRedraw(action, event);
}

/** A computer is always checked in. Two of them are evenly matched and have no audience, so they draw lots. */
function newPairing(action: Action, { players }: Tournament, match: Match): Pairing {
  const unbegun = { ...match, battle: { kind: 'none' } as const };
  if (!hasTwoPlayers(match)) return { ...unbegun, checkedIn: [] };
  const checkedIn = SIDES.filter((side) => players[match.players[side]]!.ai);
  if (checkedIn.length < 2) return { ...unbegun, checkedIn };
  const winner = pick(seededRandom(action.newSeed()), SIDES);
  return { ...unbegun, checkedIn, result: { winner, played: true, missed: [] } };
}

async function finish(action: Action, event: Event): Promise<void> {
  const { record, tournament } = event;
  const { plan, players } = tournament;
  tournament.stage = 'finished';
  tournament.clock = { kind: 'stopped' };
  const seed = championOf(tournament);
  tournament.outcome = seed === undefined ? { kind: 'no-champion' } : { kind: 'champion', seed };
  const champion = seed === undefined ? undefined : players[seed];
  const entry = { name: plan.name, format: plan.format, size: players.length, endedAt: action.now, champion };
  record.history = [entry, ...record.history].slice(0, HISTORY_KEPT);
  const member = championMember(tournament);
  const trainer = member && (await unlessDamaged(action, editTrainer(action, member.id)));
  if (trainer) reachBadge(trainer, 'champion');
  if (member && plan.prize) enqueue(action, record.serverId, { kind: 'prize', tournamentId: tournament.id });
  enqueue(action, record.serverId, { kind: 'end', tournamentId: tournament.id });
}

export async function liveBattleOf(action: Action, { battle }: Pairing): Promise<BattleOf<'tournament'> | undefined> {
  const game = battle.kind === 'begun' ? await findIntactGame(action, battle.gameId) : undefined;
  return isBattleOf('tournament', game) && isLive(game) ? game : undefined;
}

/** The turn clock starts while one player is away, perhaps for days, so they are called back. */
export function startTurnClock(action: Action, game: BattleOf<'tournament'>, waiting: Side): void {
  const { id: gameId, purpose, seats, serverId } = game;
  purpose.underWay = true;
  if (!seats[waiting].ai)
    enqueue(action, serverId!, { kind: 'clock-started', tournamentId: purpose.tournamentId, gameId, side: waiting });
}

/** Gives a pairing to one side without its being played out. The result goes in first, so the battle's end adds none. */
export async function award(action: Action, pairing: Pairing, winner: Side, missed: Side[] = []): Promise<void> {
  pairing.result = { winner, played: false, missed };
  discardLine(pairing);
  const game = await liveBattleOf(action, pairing);
  if (game) await concedeBattle(action, game, opposite(winner));
}

/** Once a tournament has started, the player's results stand, and a game in hand goes to their opponent. */
export async function removePlayer(action: Action, event: Event, { seed, reason }: Withdrawal): Promise<void> {
  const { tournament } = event;
  if (tournament.stage === 'open') {
    tournament.players.splice(seed, 1);
    return saveAndRedraw(action, event);
  }
  withdraw(tournament, { seed, reason });
  const pairing = pairingOf(tournament, seed);
  if (pairing && isPending(pairing)) await award(action, pairing, opposite(sideIn(pairing, seed)));
  await advance(action, event);
}

/** A disqualification replaces any earlier reason and nothing replaces it, so leaving neither dodges nor lifts one. */
export function withdraw(tournament: Tournament, withdrawal: Withdrawal): void {
  const earlier = withdrawalOf(tournament, withdrawal.seed);
  if (!earlier) tournament.withdrawn.push(withdrawal);
  else if (withdrawal.reason === 'disqualified') earlier.reason = 'disqualified';
}
