import { randomRankedTeam, rankedProblem } from '../../../engine/budget.js';
import { seededRandom } from '../../../engine/random.js';
import { LINE_MODES, type LineMode, type Pack, type Species } from '../../../engine/rules.js';
import type { Action } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { checkDeadline } from '../../../game/core/deadlines.js';
import { watchClock } from '../../../game/core/housekeeping.js';
import { speciesNamed } from '../../../game/players/trainers.js';
import { days } from '../../../model/days.js';
import type { Member } from '../../../model/seat.js';
import { creditTime, nextScoreAt } from '../model/careers.js';
import type { Gym, MemberHolder, ServerGyms } from '../model/records.js';
import { IDLE_DAYS, memberHolding } from '../model/rules.js';
import { gymTable } from '../store/tables.js';
import { editCareer } from './careers.js';

// How a gym changes hands, and what its holder earns meanwhile.

export interface Gyms {
  serverId: string;
  gyms: ServerGyms;
}

/** Locks a server's gyms and brings them up to date. The first look makes them. */
export async function openGyms(action: Action, serverId: string): Promise<Gyms> {
  const stored = await action.transaction.get(gymTable, serverId);
  const gyms = stored ?? { set: computerGym(action), rotate: computerGym(action), optimise: computerGym(action) };
  const here = { serverId, gyms };
  if (!stored) saveGyms(action, here);
  for (const mode of LINE_MODES) {
    const { holder, team } = gyms[mode];
    if (!isLegal(action.pack, team)) await handBack(action, here, mode);
    else if (holder.kind === 'member' && holder.checkAt <= action.now) {
      if (await updateHolder(action, serverId, holder)) await handBack(action, here, mode);
      saveGyms(action, here);
    }
  }
  return here;
}

export function saveGyms({ transaction }: Action, { serverId, gyms }: Gyms): void {
  transaction.set(gymTable, serverId, gyms);
}

export function gymHeldBy(gyms: ServerGyms, userId: string): LineMode | undefined {
  return LINE_MODES.find((mode) => memberHolding(gyms[mode])?.id === userId);
}

/** Gives a gym to a member, and any other of theirs to a computer. */
export async function takeGym(
  action: Action,
  here: Gyms,
  mode: LineMode,
  member: Member,
  team: Species[],
): Promise<void> {
  const { serverId, gyms } = here;
  const { now } = action;
  const former = gymHeldBy(gyms, member.id);
  if (former) await handBack(action, here, former);
  const lapsesAt = now + days(IDLE_DAYS);
  const holder: MemberHolder = {
    kind: 'member',
    userId: member.id,
    name: member.name,
    creditedAt: now,
    lapsesAt,
    checkAt: now,
  };
  await updateHolder(action, serverId, holder);
  await endReign(action, here, mode, { holder, team: team.map(({ name }) => name), since: now, defences: 0 });
  watchClock(action, 'gym', serverId, serverId);
}

export function handBack(action: Action, here: Gyms, mode: LineMode): Promise<void> {
  return endReign(action, here, mode, computerGym(action));
}

/** For a ban or an erasure. Nothing is made for a server that has no gyms, and a damaged record holds up neither. */
export async function dropHolder(action: Action, serverId: string, userId: string): Promise<void> {
  const gyms = await unlessDamaged(action, action.transaction.get(gymTable, serverId));
  const mode = gyms && gymHeldBy(gyms, userId);
  if (mode) await handBack(action, { serverId, gyms }, mode);
}

export async function checkGyms(action: Action, serverId: string): Promise<number | undefined> {
  if (!(await unlessDamaged(action, action.transaction.get(gymTable, serverId)))) return undefined;
  const { gyms } = await openGyms(action, serverId);
  const checks = Object.values(gyms).flatMap(({ holder }) => (holder.kind === 'member' ? holder.checkAt : []));
  return checks.length > 0 ? Math.min(...checks) : undefined;
}

async function endReign(action: Action, here: Gyms, mode: LineMode, next: Omit<Gym, 'reign'>): Promise<void> {
  const { holder, reign } = here.gyms[mode];
  if (holder.kind === 'member') await updateHolder(action, here.serverId, holder);
  here.gyms[mode] = { ...next, reign: reign + 1 };
  saveGyms(action, here);
}

/** Credits a holder's time so far, and says whether they have been away for too long. */
async function updateHolder(action: Action, serverId: string, holder: MemberHolder): Promise<boolean> {
  const career = await unlessDamaged(action, editCareer(action, serverId, holder.userId));
  const lengthMs = days(IDLE_DAYS);
  const due = Math.max(holder.lapsesAt, (career?.playedAt ?? 0) + lengthMs);
  const { at, hasPassed } = checkDeadline(action, { at: due, serverId, lengthMs, againMs: days(1) });
  const until = Math.max(holder.creditedAt, Math.min(action.now, at));
  if (career) creditTime(career, holder.creditedAt, until);
  holder.creditedAt = until;
  holder.lapsesAt = at;
  holder.checkAt = Math.min(at, career ? nextScoreAt(career, until) : action.now + days(1));
  return hasPassed;
}

function computerGym({ pack, newSeed, now }: Action): Gym {
  const team = randomRankedTeam(pack, seededRandom(newSeed())).map(({ name }) => name);
  return { reign: 0, holder: { kind: 'computer' }, team, since: now, defences: 0 };
}

/** A change of pack may have taken a species away, or raised its price. */
function isLegal(pack: Pack, names: string[]): boolean {
  const team = speciesNamed(pack, names);
  return team.length === names.length && !rankedProblem(pack, team);
}
