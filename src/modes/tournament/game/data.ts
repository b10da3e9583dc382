import type { PersonalData, PlayerAction } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import type { Seat } from '../../../model/seat.js';
import { matchesOf, type Seed, sideIn, withdrawalOf } from '../model/draw.js';
import { type ServerTournaments, tournamentsIn } from '../model/server-tournaments.js';
import {
  championMember,
  drawOf,
  isActive,
  type Pairing,
  type Plan,
  seedOf,
  type Tournament,
} from '../model/tournament.js';
import { tournamentIndexes, tournamentRecords } from '../store/tables.js';
import { enqueue, saveAndRedraw, saveTournaments } from './record.js';
import { removePlayer } from './rounds.js';

const MOST_SERVERS = 100;
const FORMER_TRAINER: Seat = { character: 'former-trainer' };

export const tournamentData: PersonalData = {
  async export(action) {
    const tournaments = [];
    const indexed = await indexedServers(action);
    // A bar on joining outlasts the index, so the server that they ask in is looked at too.
    for (const serverId of new Set(action.serverId === undefined ? indexed : [...indexed, action.serverId])) {
      const record = await unlessDamaged(action, action.unlocked.get(tournamentRecords, serverId));
      if (record && (indexed.includes(serverId) || record.latest?.barred.includes(action.member.id)))
        tournaments.push(partIn(record, action.member.id));
    }
    return { tournaments };
  },

  async erase(action, serverIds) {
    const indexed = await unlessDamaged(action, indexedServers(action));
    for (const serverId of indexed ?? serverIds) await forget(action, serverId);
    action.transaction.delete(tournamentIndexes, action.member.id);
  },

  strays: [{ table: tournamentRecords, erase: forgetUnlessIndexed }],
};

async function forgetUnlessIndexed(action: PlayerAction, serverId: string): Promise<void> {
  if (!(await indexedServers(action)).includes(serverId)) await forget(action, serverId);
}

/** Call before a record names the caller. It may do so only while it is in their index. */
export async function indexTournaments(action: PlayerAction, serverId: string): Promise<void> {
  const serverIds = [...(await indexedServers(action)).filter((id) => id !== serverId), serverId];
  if (serverIds.length > MOST_SERVERS) await forget(action, serverIds.shift()!);
  action.transaction.set(tournamentIndexes, action.member.id, serverIds);
}

async function indexedServers({ transaction, member }: PlayerAction): Promise<string[]> {
  return (await transaction.get(tournamentIndexes, member.id)) ?? [];
}

function partIn(record: ServerTournaments, userId: string): object {
  const entered = tournamentsIn(record).flatMap((tournament) => {
    const seed = seedOf(tournament, userId);
    if (seed === undefined) return [];
    const { plan, stage, players } = tournament;
    const matches = matchesOf(drawOf(tournament), seed).map((pairing) => asSeenBy(tournament, pairing, seed));
    return {
      name: plan.name,
      stage,
      seat: players[seed],
      seed,
      withdrawn: withdrawalOf(tournament, seed)?.reason,
      matches,
    };
  });
  return {
    serverId: record.serverId,
    entered,
    barredFrom: tournamentsIn(record).flatMap(({ barred, plan }) => (barred.includes(userId) ? plan.name : [])),
    won: record.history.filter(({ champion }) => champion?.userId === userId),
    prizesHeld: record.holders.filter((holder) => holder.userId === userId),
    prizesOffered: plansIn(record).flatMap(({ prize }) => (prize?.organiserId === userId ? prize : [])),
  };
}

/** A sealed line is in no export but its owner's, which has it by name. */
function asSeenBy({ play }: Tournament, pairing: Pairing, seed: Seed): object {
  const { battle } = pairing;
  if (battle.kind !== 'sealed' || play.kind !== 'sealed') return pairing;
  const isOwn = battle.side === sideIn(pairing, seed);
  const line = isOwn ? battle.line.map((place) => play.pool.species[place]!.name) : undefined;
  return { ...pairing, battle: { ...battle, line } };
}

/** Takes the caller out of a server's tournaments. Their results stay, under no name, and so does a bar on joining. */
async function forget(action: PlayerAction, serverId: string): Promise<void> {
  const userId = action.member.id;
  const record = await unlessDamaged(action, action.transaction.get(tournamentRecords, serverId));
  if (!record) return;
  for (const roleId of prizeRolesOf(record, userId))
    enqueue(action, serverId, { kind: 'take-back-prize', roleId, userId });
  for (const tournament of tournamentsIn(record)) {
    const seed = seedOf(tournament, userId);
    if (seed === undefined) continue;
    tournament.players[seed] = FORMER_TRAINER;
    if (isActive(tournament)) await removePlayer(action, { record, tournament }, { seed, reason: 'left' });
    else saveAndRedraw(action, { record, tournament });
  }
  for (const past of record.history) if (past.champion?.userId === userId) past.champion = FORMER_TRAINER;
  for (const { prize } of plansIn(record)) if (prize?.organiserId === userId) delete prize.organiserId;
  record.holders = record.holders.filter((holder) => holder.userId !== userId);
  saveTournaments(action, record);
}

/** Those that a member holds, and any that may be on its way to them. */
function prizeRolesOf(record: ServerTournaments, userId: string): string[] {
  const unconfirmed = tournamentsIn(record).filter(
    (tournament) => championMember(tournament)?.id === userId && (tournament.prizeOutcome ?? 'failed') === 'failed',
  );
  return [
    ...record.holders.flatMap((holder) => (holder.userId === userId ? holder.roleId : [])),
    ...unconfirmed.flatMap(({ plan }) => plan.prize?.roleId ?? []),
  ];
}

function plansIn(record: ServerTournaments): Plan[] {
  return [...tournamentsIn(record), record.weekly].flatMap((each) => each?.plan ?? []);
}
