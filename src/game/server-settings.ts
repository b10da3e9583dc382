import type { Reader } from '../store/store.js';
import { type ServerSettings, servers } from '../store/tables/server.js';
import { Refusal } from './refusal.js';
import type { Caller, PlayerAction } from './service.js';

/** Keeps every deadline inside the life of the token that redraws its message. */
export const LONGEST_TURN_SECONDS = 840;

export function requireServer({ serverId }: Caller): string {
  if (serverId === undefined) throw new Refusal('server-only');
  return serverId;
}

export async function serverSettings(reader: Reader, serverId: string | undefined): Promise<ServerSettings> {
  return (serverId === undefined ? undefined : await reader.get(servers, serverId)) ?? { channels: [] };
}

export async function changeSettings(action: PlayerAction, change: Partial<ServerSettings>): Promise<ServerSettings> {
  const serverId = requireServer(action);
  const settings = { ...(await serverSettings(action.transaction, serverId)), ...change };
  action.transaction.set(servers, serverId, settings);
  return settings;
}

/** `channelIds` is the channel, and its parent when it is a thread. */
export function checkChannel({ channels }: ServerSettings, channelIds: string[]): void {
  if (channels.length > 0 && !channelIds.some((id) => channels.includes(id))) {
    throw new Refusal({ code: 'wrong-channel', channels });
  }
}

export async function turnSecondsHere(action: PlayerAction): Promise<number> {
  return (await serverSettings(action.unlocked, action.serverId)).turnSeconds ?? action.turnSeconds;
}
