import type { Action, PersonalData, PlayerAction } from '../../../game/core/action.js';
import { carryUsage, usedBeforeErasure } from '../../../game/core/carried-usage.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { recordByUser } from '../../../game/core/personal-data.js';
import { loadTrainer } from '../../../game/players/trainers.js';
import { dayAfter, dayOf } from '../../../model/days.js';
import { type Album, CATCHES_A_DAY, type OpenAlbum } from '../model/album.js';
import { albums } from '../store/tables.js';

export async function loadAlbum({ transaction }: Action, userId: string): Promise<Album> {
  return (await transaction.get(albums, userId)) ?? { forms: [] };
}

export async function openAlbum(action: Action, userId: string): Promise<OpenAlbum> {
  const album = await loadAlbum(action, userId);
  return {
    album,
    catchesLeft: await catchesLeft(action, userId, album),
    shinies: (await loadTrainer(action, userId)).collection?.shinies ?? [],
    renewsAt: endOf(dayOf(action.now)),
  };
}

export async function catchesLeft(action: Action, userId: string, { caught }: Album): Promise<number> {
  const today = dayOf(action.now);
  const carried = await usedBeforeErasure(action, userId, limitOn(today));
  return CATCHES_A_DAY - Math.max(carried, caught?.day === today ? caught.count : 0);
}

const record = recordByUser('album', albums);

export const albumData: PersonalData = {
  ...record,

  async erase(action: PlayerAction, serverIds) {
    const caught = (await unlessDamaged(action, loadAlbum(action, action.member.id)))?.caught;
    if (caught) await carryUsage(action, limitOn(caught.day), { used: caught.count, until: endOf(caught.day) });
    await record.erase(action, serverIds);
  },
};

function limitOn(day: string): string {
  return `catches:${day}`;
}

function endOf(day: string): number {
  return Date.parse(dayAfter(day));
}
