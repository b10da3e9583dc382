import type { Member } from '../../model/seat.js';
import type { Standing } from '../../model/standing.js';
import type { Trainer } from '../../model/trainer.js';
import { standings } from '../../store/tables/ladder.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { banInForce } from '../moderation/eligibility.js';
import { editTrainer, loadTrainer } from '../players/trainers.js';
import { clearMark, markForBoardUpdate, moveOnBoards } from './board-updates.js';
import { standingId } from './boards.js';
import { keepPodiumPlaces } from './podiums.js';

const MAX_SERVERS = 100;

export function findStanding(action: Action, serverId: string, userId: string): Promise<Standing | undefined> {
  return action.transaction.get(standings, standingId(serverId, userId));
}

/** Call when a trainer begins to play on a server. It lists them there, under the name that they now have. */
export async function joinServer(
  action: Action,
  serverId: string | undefined,
  member: Member,
  trainer: Trainer,
): Promise<void> {
  if (serverId === undefined) return;
  await addServer(action, serverId, member.id, trainer);
  const found = await unlessDamaged(
    action,
    findStanding(action, serverId, member.id).then((standing) => ({ standing })),
  );
  if (!found) return;
  const { standing } = found;
  if (!standing || standing.hidden) {
    const joining = standing ?? (await newStanding(action, serverId, member));
    await publish(action, serverId, member.id, { ...joining, name: member.name, hidden: undefined });
  } else if (standing.name !== member.name) {
    action.transaction.set(standings, standingId(serverId, member.id), { ...standing, name: member.name });
  }
}

/** The standing of someone whose game is ending, who may have begun to play on a hundred other servers meanwhile. */
export async function openStanding(action: Action, serverId: string, member: Member): Promise<Standing> {
  await addServer(action, serverId, member.id, await editTrainer(action, member.id));
  return (await findStanding(action, serverId, member.id)) ?? newStanding(action, serverId, member);
}

/** A ban outlives a standing. Call with the standing locked, which a ban locks too, so that neither misses the other. */
async function newStanding(action: Action, serverId: string, { id, name }: Member): Promise<Standing> {
  const ban = await banInForce(action, serverId, id);
  return { name, listed: {}, ...(ban && { bannedUntil: ban.until }) };
}

/** Keeps a trainer's servers in the order of their latest play there. */
async function addServer(action: Action, serverId: string, userId: string, trainer: Trainer): Promise<void> {
  const others = trainer.servers.filter((other) => other !== serverId);
  const evicted = others.length >= MAX_SERVERS ? await serverToEvict(action, userId, others) : undefined;
  trainer.servers = [...others.filter((other) => other !== evicted), serverId];
  if (evicted !== undefined) await leaveServer(action, evicted, userId);
}

/** The first where they have no rating, or else the first. Their other scores are the trainer's, and are not lost. */
async function serverToEvict(action: Action, userId: string, serverIds: string[]): Promise<string> {
  const found = await Promise.all(serverIds.map((id) => unlessDamaged(action, findStanding(action, id, userId))));
  const unrated = found.findIndex((standing) => !standing?.pokemon && !standing?.risk);
  return serverIds[Math.max(unrated, 0)]!;
}

/** Unlike every other change, this one reaches the boards in its own commit: an erased id must survive nowhere. */
export async function leaveServer(action: Action, serverId: string, userId: string): Promise<void> {
  const standing = await unlessDamaged(action, findStanding(action, serverId, userId));
  if (standing) {
    await unlessDamaged(action, keepPodiumPlaces(action, serverId, standing));
    await moveOnBoards(action, serverId, userId, standing, {});
  }
  action.transaction.delete(standings, standingId(serverId, userId));
  await clearMark(action, serverId, userId);
}

/** Saves a standing. The server's boards follow just after the commit. */
export async function publish(action: Action, serverId: string, userId: string, standing: Standing): Promise<void> {
  action.transaction.set(standings, standingId(serverId, userId), standing);
  await markForBoardUpdate(action, userId, [serverId]);
}

/** Call when a score that a trainer takes to every server has changed. It is one write, however many those are. */
export async function publishEverywhere(action: Action, userId: string): Promise<void> {
  await markForBoardUpdate(action, userId, (await loadTrainer(action, userId)).servers);
}
