import { PermissionFlagsBits as Permission } from 'discord.js';
import type { Backend } from './backend.js';
import type { Call, Routes } from './call.js';
import { channelsPayload, guildDetails, memberPayload, rolePayload } from './payloads.js';
import { channelPermissions, guildPermissions, highestPosition } from './permissions.js';
import { Refusal } from './refusal.js';
import { BOT, type GuildState, type Membership } from './world.js';

const GUILDS_PER_PAGE = 200;

/** A server's channels, roles and members. */
export function guildRoutes({ world }: Backend): Routes {
  const guildOf = ({ params: [guildId] }: Call): GuildState => {
    const guild = world.guilds.get(guildId);
    if (guild?.install !== 'bot') throw new Refusal('unknownGuild');
    return guild;
  };
  const memberOf = (call: Call): Membership => {
    const member = guildOf(call).members.get(call.params[1]);
    if (!member) throw new Refusal('unknownMember');
    return member;
  };
  const assignableRole = (call: Call): string => {
    const guild = guildOf(call);
    const role = guild.roles.get(call.params[2]);
    if (!role || role.id === guild.id) throw new Refusal('unknownRole');
    const mayManage = guildPermissions(guild, BOT.id) & Permission.ManageRoles;
    if (!mayManage || role.managed || role.position >= highestPosition(guild, BOT.id)) {
      throw new Refusal('missingPermissions');
    }
    return role.id;
  };
  const member = '/guilds/{guild_id}/members/{user_id}';
  return {
    'GET /users/@me/guilds': (call) => {
      const query = new URLSearchParams(call.query);
      return world
        .joinedGuilds()
        .filter(({ id }) => BigInt(id) > BigInt(query.get('after') ?? 0))
        .sort((one, other) => Number(BigInt(one.id) - BigInt(other.id)))
        .slice(0, Number(query.get('limit') ?? GUILDS_PER_PAGE))
        .map((guild) => ({ id: guild.id, name: guild.name, permissions: String(guildPermissions(guild, BOT.id)) }));
    },
    'GET /guilds/{guild_id}': (call) => guildDetails(guildOf(call)),
    'GET /guilds/{guild_id}/channels': (call) => {
      const guild = guildOf(call);
      const channels = guild.channels.filter((channel) => channelPermissions(channel, BOT.id) & Permission.ViewChannel);
      return channelsPayload({ ...guild, channels });
    },
    'GET /guilds/{guild_id}/roles': (call) => Array.from(guildOf(call).roles.values(), rolePayload),
    [`GET ${member}`]: (call) => ({ ...memberPayload(memberOf(call)), user: memberOf(call).user }),
    [`PUT ${member}/roles/{role_id}`]: (call) => void memberOf(call).roles.add(assignableRole(call)),
    [`DELETE ${member}/roles/{role_id}`]: (call) => void memberOf(call).roles.delete(assignableRole(call)),
  };
}
