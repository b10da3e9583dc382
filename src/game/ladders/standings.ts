import { dayAfter } from '../../model/days.js';
import type { Member } from '../../model/seat.js';
import type { Standing } from '../../model/standing.js';
import type { Trainer } from '../../model/trainer.js';
import { addToRanking, removeFromRanking } from '../../store/ranking/ranking.js';
import { standings } from '../../store/tables/server.js';
import { unlessDamaged } from '../core/damaged.js';
import type { Action } from '../core/service.js';
import { ratingScore } from './ratings.js';

const MAX_SERVERS = 100;

export function standingId(serverId: string, userId: string): string {
  return `${serverId}:${userId}`;
}

export function boardId(serverId: string, board: string): string {
  return `${serverId}:${board}`;
}

/** Each day has its own streak board, so a streak that lapses drops off without anything being written. */
export function dailyBoard(day: string): string {
  return `daily:${day}`;
}

export async function loadStanding(action: Action, serverId: string, member: Member): Promise<Standing> {
  return (
    (await action.transaction.get(standings, standingId(serverId, member.id))) ?? { name: member.name, listed: {} }
  );
}

/** Puts a trainer on the ladders of a server where they have just played. */
export async function joinServer(
  action: Action,
  serverId: string | undefined,
  member: Member,
  trainer: Trainer,
): Promise<void> {
  if (serverId === undefined || trainer.servers.includes(serverId)) return;
  trainer.servers.push(serverId);
  if (trainer.servers.length > MAX_SERVERS) await leaveServer(action, trainer.servers.shift()!, member.id);
  await republish(action, serverId, serverId, member, trainer);
}

export async function leaveServer(action: Action, serverId: string, userId: string): Promise<void> {
  const standing = await unlessDamaged(action, action.transaction.get(standings, standingId(serverId, userId)));
  if (standing) await relist(action, serverId, userId, standing, {});
  action.transaction.delete(standings, standingId(serverId, userId));
}

/** Call when a trainer's best floor or streak has changed. Their name is refreshed only in `here`, where it was seen. */
export async function publishEverywhere(
  action: Action,
  here: string | undefined,
  member: Member,
  trainer: Trainer,
): Promise<void> {
  for (const serverId of trainer.servers) await republish(action, serverId, here, member, trainer);
}

async function republish(
  action: Action,
  serverId: string,
  here: string | undefined,
  member: Member,
  trainer: Trainer,
): Promise<void> {
  const standing = await unlessDamaged(action, loadStanding(action, serverId, member));
  if (!standing) return;
  if (serverId === here) standing.name = member.name;
  await publish(action, serverId, member.id, trainer, standing);
}

/** Saves a standing, and brings the server's boards into line with it. */
export async function publish(
  action: Action,
  serverId: string,
  userId: string,
  trainer: Trainer,
  standing: Standing,
): Promise<void> {
  const scores: Standing['listed'] = {};
  if (standing.pokemon?.games) scores.pokemon = ratingScore(standing.pokemon);
  if (standing.risk?.games) scores.risk = ratingScore(standing.risk);
  if (trainer.tower.best) scores.tower = [trainer.tower.best.floor, -trainer.tower.best.battles];
  const { solved } = trainer.daily;
  for (const day of solved ? [solved.date, dayAfter(solved.date)] : []) scores[dailyBoard(day)] = [solved!.streak];
  await relist(action, serverId, userId, standing, scores);
  action.transaction.set(standings, standingId(serverId, userId), standing);
}

async function relist(
  action: Action,
  serverId: string,
  id: string,
  standing: Standing,
  scores: Standing['listed'],
): Promise<void> {
  const { listed } = standing;
  async function move(board: string): Promise<void> {
    const [was, now] = [listed[board], scores[board]];
    if (String(was) === String(now)) return;
    if (was) await removeFromRanking(action.transaction, boardId(serverId, board), { id, score: was });
    delete listed[board];
    if (!now) return;
    await addToRanking(action.transaction, boardId(serverId, board), { id, score: now });
    listed[board] = now;
  }
  // A damaged board falls behind, and catches up once it is repaired. It must not stop a game from ending.
  for (const board of Object.keys({ ...listed, ...scores }).sort()) await unlessDamaged(action, move(board));
}
