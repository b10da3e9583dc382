import {
  type APIGuild,
  type APIGuildMember,
  type APIRole,
  RESTJSONErrorCodes as Code,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { PRIZE_PROBLEMS } from '../../model/tournament/tournament.js';
import { hasCode } from '../errors.js';
import { permissionsOf, type RoleHolder, rolesOf } from '../permissions.js';

export interface Prize {
  serverId: string;
  roleId: string;
  /** None once they have erased themselves. */
  organiserId?: string;
}

/** `role-reserved` is `@everyone`, or a role that belongs to a bot, to boosting or to an integration. */
export type PrizeProblem = (typeof PRIZE_PROBLEMS)[number];

/** Roles that pass from one champion to the next. */
export class PrizeRoles {
  readonly #rest: REST;
  readonly #botId: string;
  readonly #log: Logger;

  constructor({ rest, botId, log }: { rest: REST; botId: string; log: Logger }) {
    this.#rest = rest;
    this.#botId = botId;
    this.#log = log;
  }

  /** Discord never checks the organiser's rank, so without this a moderator could win a role above their own. */
  async problemWith({ serverId, roleId, organiserId }: Prize): Promise<PrizeProblem | undefined> {
    const server = (await this.#rest.get(Routes.guild(serverId))) as APIGuild;
    const role = server.roles.find(({ id }) => id === roleId);
    if (!role) return 'role-gone';
    if (role.managed || roleId === serverId) return 'role-reserved';
    const [organiser, bot] = await Promise.all([
      organiserId && this.#holder(server, organiserId),
      this.#holder(server, this.#botId),
    ]);
    // An organiser who has left or erased themselves has no rank, or a weekly series would give the role for ever.
    if (!organiser || !outranks(organiser, role)) return 'role-above-organiser';
    if (!bot || !(permissionsOf(bot) & PermissionFlagsBits.ManageRoles)) return 'needs-manage-roles';
    return outranks(bot, role) ? undefined : 'role-above-bot';
  }

  /** Checks again, since ranks change. It is safe to repeat, and never rejects; only `failed` is worth a retry. */
  async pass(
    prize: Prize,
    { from, to }: { from?: string; to: string },
  ): Promise<'passed' | 'champion-left' | PrizeProblem | 'failed'> {
    const route = (userId: string): `/${string}` => Routes.guildMemberRole(prize.serverId, userId, prize.roleId);
    const reason = 'Tournament prize';
    try {
      const problem = await this.problemWith(prize);
      if (problem) return problem;
      const given = await unlessLeft(this.#rest.put(route(to), { reason }).then(() => true));
      if (from !== undefined && from !== to) await unlessLeft(this.#rest.delete(route(from), { reason }));
      return given ? 'passed' : 'champion-left';
    } catch (error) {
      this.#log.info({ err: error, server: prize.serverId }, 'A prize role could not be passed');
      if (hasCode(error, Code.UnknownRole, Code.UnknownGuild)) return 'role-gone';
      const isRefused = hasCode(
        error,
        Code.MissingAccess,
        Code.MissingPermissions,
        Code.TwoFactorAuthenticationIsRequired,
      );
      return isRefused ? 'needs-manage-roles' : 'failed';
    }
  }

  async #holder(server: APIGuild, userId: string): Promise<RoleHolder | undefined> {
    const member = await unlessLeft(this.#rest.get(Routes.guildMember(server.id, userId)) as Promise<APIGuildMember>);
    return member && { userId, roleIds: member.roles, server };
  }
}

/** Of two roles at one position, the older is the higher. */
function outranks(holder: RoleHolder, role: APIRole): boolean {
  const isAbove = ({ id, position }: APIRole): boolean =>
    id !== holder.server.id && (position === role.position ? BigInt(id) < BigInt(role.id) : position > role.position);
  return holder.userId === holder.server.owner_id || rolesOf(holder).some(isAbove);
}

async function unlessLeft<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (hasCode(error, Code.UnknownMember)) return undefined;
    throw error;
  }
}
