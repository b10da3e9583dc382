import { servers } from '../../store/tables/server.js';
import type { Action } from '../core/action.js';
import { Refusal } from '../core/refusal.js';
import type { GameService } from '../core/service.js';
import { settingsInForce } from './settings.js';

/** Tells which of a server's channels no longer exist. */
export interface DeletedChannelFinder {
  among(serverId: string, channelIds: string[]): Promise<string[]>;
}

/** `here` is the channel, and its parent when it is a thread. Only a refusal costs a look for deleted channels. */
export async function checkChannel(
  service: GameService,
  deleted: DeletedChannelFinder,
  serverId: string | undefined,
  here: string[],
): Promise<void> {
  const admits = (channels: string[]): boolean => channels.length === 0 || here.some((id) => channels.includes(id));
  if (serverId === undefined || admits(await allowedChannels(service, serverId))) return;
  const channels = await dropDeletedChannels(service, deleted, serverId);
  if (!admits(channels)) throw new Refusal({ code: 'wrong-channel', channels });
}

/** Returns the allowed channels that are left. */
export async function dropDeletedChannels(
  service: GameService,
  deleted: DeletedChannelFinder,
  serverId: string,
): Promise<string[]> {
  const channels = await allowedChannels(service, serverId);
  const gone = channels.length > 0 ? await deleted.among(serverId, channels) : [];
  return gone.length > 0 ? (await service.run((action) => drop(action, serverId, gone))).value : channels;
}

async function allowedChannels({ store, report }: GameService, serverId: string): Promise<string[]> {
  return (await settingsInForce({ unlocked: store, report }, serverId)).channels;
}

async function drop({ transaction }: Action, serverId: string, gone: string[]): Promise<string[]> {
  const settings = await transaction.get(servers, serverId);
  if (!settings) return [];
  const channels = settings.channels.filter((id) => !gone.includes(id));
  const dropped = settings.channels.length - channels.length;
  if (dropped > 0) {
    transaction.set(servers, serverId, {
      ...settings,
      channels,
      droppedChannels: (settings.droppedChannels ?? 0) + dropped,
    });
  }
  return channels;
}
