import { LINE_MODES, type LineMode } from '../../../engine/rules.js';
import type { Action, Listener } from '../../../game/core/action.js';
import { usedBeforeErasure } from '../../../game/core/carried-usage.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { markForBoardUpdate } from '../../../game/ladders/board-updates.js';
import type { LadderRules } from '../../../game/ladders/ladder-rules.js';
import { dayOf } from '../../../model/days.js';
import { createdAt } from '../../../model/game-id.js';
import { playerIn } from '../../../model/seat.js';
import { triedOn, wholeDays } from '../model/careers.js';
import type { Career } from '../model/records.js';
import { gymCareers } from '../store/tables.js';

const MOST_SERVERS = 100;

export async function loadCareers({ transaction }: Action, userId: string): Promise<Career[]> {
  return (await transaction.get(gymCareers, userId)) ?? [];
}

/** A career that the caller is about to change. It is written when the action commits, and the ladder follows. */
export async function editCareer(action: Action, serverId: string, userId: string): Promise<Career> {
  const all = await loadCareers(action, userId);
  const career = on(serverId, all) ?? {
    serverId,
    playedAt: 0,
    tried: { day: dayOf(action.now), gyms: [] },
    seasons: {},
  };
  const kept = [...all.filter((other) => other !== career), career];
  const dropped = kept.splice(0, Math.max(0, kept.length - MOST_SERVERS));
  action.transaction.set(gymCareers, userId, kept);
  await markForBoardUpdate(action, userId, [serverId, ...dropped.map((each) => each.serverId)]);
  return career;
}

export const tryAt = (day: string, serverId: string, mode: LineMode): string => `gym:${day}:${serverId}:${mode}`;

export async function triedToday(action: Action, serverId: string, userId: string): Promise<LineMode[]> {
  const day = dayOf(action.now);
  const known = triedOn(day, on(serverId, await loadCareers(action, userId)));
  const tried: LineMode[] = [];
  for (const mode of LINE_MODES) {
    if (known.includes(mode) || (await usedBeforeErasure(action, userId, tryAt(day, serverId, mode)))) tried.push(mode);
  }
  return tried;
}

/** It goes by when a game began, since one that was walked away from ends weeks later. */
export const notePlay: Listener = async (action, { game }) => {
  if (game.serverId === undefined) return;
  for (const { id } of game.seats.flatMap((seat) => playerIn(seat) ?? [])) {
    const all = (await unlessDamaged(action, loadCareers(action, id))) ?? [];
    const career = on(game.serverId, all);
    if (!career) continue;
    career.playedAt = Math.max(career.playedAt, createdAt(game.id));
    action.transaction.set(gymCareers, id, all);
  }
};

export const gymLadder: LadderRules = {
  seasons: 'only',
  qualifies: ([daysHeld = 0]) => daysHeld > 0,
  async scores({ serverId, userId, reader }) {
    const { seasons = {} } = on(serverId, (await reader.get(gymCareers, userId)) ?? []) ?? {};
    return Object.fromEntries(
      Object.entries(seasons).map(([season, { heldMs, defences }]) => [season, [wholeDays(heldMs), defences]]),
    );
  },
};

function on(serverId: string | undefined, careers: Career[]): Career | undefined {
  return careers.find((career) => career.serverId === serverId);
}
