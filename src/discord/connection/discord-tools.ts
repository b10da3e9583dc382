import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import { ChannelMessages } from '../posting/channel-messages.js';
import { DeletedChannels } from '../posting/deleted-channels.js';
import { PrizeRoles } from '../posting/prize-roles.js';
import { UserNames } from '../routing/user-names.js';
import type { WorkInFlight } from './work-in-flight.js';

/** What the bot does with its own token. Each asks Discord, so none may be used under a lock. */
export interface DiscordTools {
  channels: ChannelMessages;
  roles: PrizeRoles;
  deletedChannels: DeletedChannels;
  userNames: UserNames;
}

export function createDiscordTools(parts: {
  rest: REST;
  botId: string;
  work: WorkInFlight;
  log: Logger;
}): DiscordTools {
  return {
    channels: new ChannelMessages(parts),
    roles: new PrizeRoles(parts),
    deletedChannels: new DeletedChannels(parts.rest),
    userNames: new UserNames(parts.rest),
  };
}
