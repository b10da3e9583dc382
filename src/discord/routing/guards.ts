import type {
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  PermissionsString,
  UserContextMenuCommandInteraction,
} from 'discord.js';
import { Refusal } from '../../game/core/refusal.js';
import type { GameService } from '../../game/core/service.js';
import { requireEligible } from '../../game/moderation/eligibility.js';
import { checkChannel, dropDeletedChannels } from '../../game/servers/channels.js';
import type { Place } from '../../model/place.js';
import type { PlainReason } from '../../model/reasons.js';
import type { DiscordTools } from '../connection/discord-tools.js';

/** A command or click that has yet to reach its handler. */
export interface Attempt {
  interaction: PlayerInteraction;
  place: Place;
  service: GameService;
  discord: DiscordTools;
}

/** Throws a `Refusal` to keep an attempt from its handler. A control's guards are also given its id's arguments. */
export type Guard<A = unknown> = (attempt: Attempt, values: A) => Promise<void> | void;

/** For whatever posts to the channel. A thread counts as its parent. */
export async function inAllowedChannel({ place, service, discord }: Attempt): Promise<void> {
  const { serverId, channelId, threadParentId } = place;
  await checkChannel(
    service,
    discord.deletedChannels,
    serverId,
    threadParentId ? [channelId, threadParentId] : [channelId],
  );
}

/** Refuses nobody. It is for whatever shows the allowed channels. */
export async function withoutDeletedChannels({ place, service, discord }: Attempt): Promise<void> {
  if (place.serverId) await dropDeletedChannels(service, discord.deletedChannels, place.serverId);
}

export function notBanned({ interaction, place, service }: Attempt): Promise<void> {
  const source = { unlocked: service.store, report: service.report, now: service.clock() };
  return requireEligible(source, place.serverId, interaction.user.id, 'casual');
}

/** For whatever starts a game: all of a server's rules on who may play, and where. */
export const MAY_PLAY: readonly Guard[] = [notBanned, inAllowedChannel];

/** Any one of the permissions will do. A server can open a command to anyone, and a menu can outlast its owner's role. */
export function hasPermission(anyOf: PermissionsString[], otherwise: PlainReason): Guard {
  return ({ interaction }) => {
    if (!interaction.memberPermissions?.any(anyOf)) throw new Refusal(otherwise);
  };
}

/** For a control whose id starts with the user that it was posted for. */
export function isOwner(otherwise: PlainReason): Guard<[ownerId: string, ...unknown[]]> {
  return ({ interaction }, [ownerId]) => {
    if (ownerId !== interaction.user.id) throw new Refusal(otherwise);
  };
}

export type PlayerInteraction =
  ChatInputCommandInteraction | UserContextMenuCommandInteraction | MessageComponentInteraction;
