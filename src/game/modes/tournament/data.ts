import type { Seat } from '../../../model/seat.js';
import { type Circuit, tournamentsIn } from '../../../model/tournament/circuit.js';
import { matchesOf, withdrawalOf } from '../../../model/tournament/draw.js';
import { championMember, drawOf, isActive, type Plan, seedOf } from '../../../model/tournament/tournament.js';
import { circuitIndexes, circuits } from '../../../store/tables/tournament.js';
import { unlessDamaged } from '../../core/damaged.js';
import type { PersonalData } from '../../core/personal-data.js';
import type { PlayerAction } from '../../core/service.js';
import { enqueue, saveAndRedraw, saveCircuit } from './circuit.js';
import { removePlayer } from './rounds.js';

const MOST_SERVERS = 100;
const FORMER_TRAINER: Seat = { character: 'former-trainer' };

export const tournamentData: PersonalData = {
  async export(action) {
    const tournaments = [];
    const indexed = await indexedServers(action);
    // A bar on joining outlasts the index, so the server that they ask in is looked at too.
    for (const serverId of new Set(action.serverId === undefined ? indexed : [...indexed, action.serverId])) {
      const circuit = await unlessDamaged(action, action.unlocked.get(circuits, serverId));
      if (circuit && (indexed.includes(serverId) || circuit.latest?.barred.includes(action.member.id)))
        tournaments.push(partIn(circuit, action.member.id));
    }
    return { tournaments };
  },

  async erase(action, serverIds) {
    const indexed = await unlessDamaged(action, indexedServers(action));
    for (const serverId of indexed ?? serverIds) await forget(action, serverId);
    action.transaction.delete(circuitIndexes, action.member.id);
  },

  strays: [{ table: circuits, erase: forgetUnlessIndexed }],
};

async function forgetUnlessIndexed(action: PlayerAction, serverId: string): Promise<void> {
  if (!(await indexedServers(action)).includes(serverId)) await forget(action, serverId);
}

/** Call before a circuit names the caller. It may do so only while it is in their index. */
export async function indexCircuit(action: PlayerAction, serverId: string): Promise<void> {
  const serverIds = [...(await indexedServers(action)).filter((id) => id !== serverId), serverId];
  if (serverIds.length > MOST_SERVERS) await forget(action, serverIds.shift()!);
  action.transaction.set(circuitIndexes, action.member.id, serverIds);
}

async function indexedServers({ transaction, member }: PlayerAction): Promise<string[]> {
  return (await transaction.get(circuitIndexes, member.id)) ?? [];
}

function partIn(circuit: Circuit, userId: string): object {
  const entered = tournamentsIn(circuit).flatMap((tournament) => {
    const seed = seedOf(tournament, userId);
    if (seed === undefined) return [];
    const { plan, stage, players } = tournament;
    const matches = matchesOf(drawOf(tournament), seed);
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
    serverId: circuit.serverId,
    entered,
    barredFrom: tournamentsIn(circuit).flatMap(({ barred, plan }) => (barred.includes(userId) ? plan.name : [])),
    won: circuit.history.filter(({ champion }) => champion?.userId === userId),
    prizesHeld: circuit.holders.filter((holder) => holder.userId === userId),
    prizesOffered: plansIn(circuit).flatMap(({ prize }) => (prize?.organiserId === userId ? prize : [])),
  };
}

/** Takes the caller out of a server's tournaments. Their results stay, under no name, and so does a bar on joining. */
async function forget(action: PlayerAction, serverId: string): Promise<void> {
  const userId = action.member.id;
  const circuit = await unlessDamaged(action, action.transaction.get(circuits, serverId));
  if (!circuit) return;
  for (const roleId of prizeRolesOf(circuit, userId))
    enqueue(action, serverId, { kind: 'take-back-prize', roleId, userId });
  for (const tournament of tournamentsIn(circuit)) {
    const seed = seedOf(tournament, userId);
    if (seed === undefined) continue;
    tournament.players[seed] = FORMER_TRAINER;
    if (isActive(tournament)) await removePlayer(action, { circuit, tournament }, { seed, reason: 'left' });
    else saveAndRedraw(action, { circuit, tournament });
  }
  for (const past of circuit.history) if (past.champion?.userId === userId) past.champion = FORMER_TRAINER;
  for (const { prize } of plansIn(circuit)) if (prize?.organiserId === userId) delete prize.organiserId;
  circuit.holders = circuit.holders.filter((holder) => holder.userId !== userId);
  saveCircuit(action, circuit);
}

/** Those that a member holds, and any that may be on its way to them. */
function prizeRolesOf(circuit: Circuit, userId: string): string[] {
  const unconfirmed = tournamentsIn(circuit).filter(
    (tournament) => championMember(tournament)?.id === userId && (tournament.prizeOutcome ?? 'failed') === 'failed',
  );
  return [
    ...circuit.holders.flatMap((holder) => (holder.userId === userId ? holder.roleId : [])),
    ...unconfirmed.flatMap(({ plan }) => plan.prize?.roleId ?? []),
  ];
}

function plansIn(circuit: Circuit): Plan[] {
  return [...tournamentsIn(circuit), circuit.weekly].flatMap((each) => each?.plan ?? []);
}
