import { type ServerSettings, timeZoneOf } from '../../model/server.js';
import { servers } from '../../store/tables/server.js';
import type { Action, Caller, PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { Refusal } from '../core/refusal.js';

export function requireServer({ serverId }: Caller): string {
  if (serverId === undefined) throw new Refusal('server-only');
  return serverId;
}

const DEFAULTS: ServerSettings = { channels: [] };

/** A server whose settings are damaged plays on with the defaults. */
export async function settingsInForce(
  source: Pick<Action, 'unlocked' | 'report'>,
  serverId: string | undefined,
): Promise<ServerSettings> {
  return (
    (serverId === undefined ? undefined : await unlessDamaged(source, source.unlocked.get(servers, serverId))) ??
    DEFAULTS
  );
}

/** Unlike play, this does not pass over a damaged record: a manager must not take the defaults for their own. */
export async function readSettings(action: PlayerAction): Promise<ServerSettings> {
  return (await action.unlocked.get(servers, requireServer(action))) ?? DEFAULTS;
}

export async function changeSettings(action: PlayerAction, change: Partial<ServerSettings>): Promise<ServerSettings> {
  const serverId = requireServer(action);
  const settings = { ...((await action.transaction.get(servers, serverId)) ?? DEFAULTS), ...change };
  action.transaction.set(servers, serverId, settings);
  return settings;
}

export async function timeZoneIn(action: Action, serverId: string): Promise<string> {
  return timeZoneOf(await settingsInForce(action, serverId));
}

export async function turnSecondsHere(action: PlayerAction): Promise<number> {
  return (await settingsInForce(action, action.serverId)).turnSeconds ?? action.turnSeconds;
}
