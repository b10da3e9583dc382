import {
  type APIGuild,
  type APIGuildMember,
  type APIRole,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  RESTJSONErrorCodes as Code,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { PRIZE_PROBLEMS } from '../../model/prize.js';
import { hasCode } from '../connection/errors.js';
import { permissionsOf, type RoleHolder, rolesOf } from '../routing/permissions.js';

export interface Prize {
  serverId: string;
  roleId: string;
  /** Absent if the organiser has since erased their data. */
  organiserId?: string;
}

/** `role-reserved` is `@everyone`, or a role that belongs to a bot, to boosting or to an integration. */
export type PrizeProblem = (typeof PRIZE_PROBLEMS)[number];

/** Only `failed` is worth a retry. */
export type PrizeResult<Answer> = { status: 'answered'; answer: Answer | PrizeProblem } | { status: 'failed' };

const REASON = { reason: 'Tournament prize' };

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
    if (!organiser || !mayOffer(organiser, role)) return 'role-above-organiser';
    if (!bot || !(permissionsOf(bot) & PermissionFlagsBits.ManageRoles)) return 'needs-manage-roles';
    return outranks(bot, role) ? undefined : 'role-above-bot';
  }

  /** Checks the ranks again, since they change. It is safe to repeat, and never rejects. */
  pass(prize: Prize, { from, to }: { from?: string; to: string }): Promise<PrizeResult<'passed' | 'champion-left'>> {
    return this.#attempt(prize, async () => {
      const problem = await this.problemWith(prize);
      // An earlier try may have given it while the organiser still could. Stopping would leave two holders for good.
      const wasGiven = problem === 'role-above-organiser' && (await this.#has(prize, to));
      if (problem && !wasGiven) return problem;
      const given = await unlessLeft(this.#rest.put(routeOf(prize, to), REASON).then(() => true));
      if (from !== undefined && from !== to) await unlessLeft(this.#rest.delete(routeOf(prize, from), REASON));
      return given ? 'passed' : 'champion-left';
    });
  }

  /** For a champion who has erased themselves, and so cannot be found when the role next passes. */
  takeBack(prize: Prize, userId: string): Promise<PrizeResult<'champion-left'>> {
    return this.#attempt(prize, async () => {
      await unlessLeft(this.#rest.delete(routeOf(prize, userId), REASON));
      return 'champion-left' as const;
    });
  }

  async #attempt<Answer extends string>(
    { serverId }: Prize,
    change: () => Promise<Answer | PrizeProblem>,
  ): Promise<PrizeResult<Answer>> {
    try {
      return { status: 'answered', answer: await change() };
    } catch (error) {
      this.#log.info({ err: error, server: serverId }, 'A prize role could not be passed');
      if (hasCode(error, Code.UnknownRole, Code.UnknownGuild)) return { status: 'answered', answer: 'role-gone' };
      const refusals = [Code.MissingAccess, Code.MissingPermissions, Code.TwoFactorAuthenticationIsRequired];
      return hasCode(error, ...refusals) ? { status: 'answered', answer: 'needs-manage-roles' } : { status: 'failed' };
    }
  }

  async #has({ serverId, roleId }: Prize, userId: string): Promise<boolean> {
    const member = await unlessLeft(this.#rest.get(Routes.guildMember(serverId, userId)) as Promise<APIGuildMember>);
    return member?.roles.includes(roleId) ?? false;
  }

  async #holder(server: APIGuild, userId: string): Promise<RoleHolder | undefined> {
    const member = await unlessLeft(this.#rest.get(Routes.guildMember(server.id, userId)) as Promise<APIGuildMember>);
    return member && { userId, roleIds: member.roles, server };
  }
}

function routeOf({ serverId, roleId }: Prize, userId: string): `/${string}` {
  return Routes.guildMemberRole(serverId, userId, roleId);
}

/**
 * A high role may be only a colour, and a low one may open a private channel, which Discord hides from the bot. So it
 * takes someone who may give roles, or a manager who gains no permission by winning.
 */
function mayOffer(organiser: RoleHolder, role: APIRole): boolean {
  const held = new PermissionsBitField(permissionsOf(organiser));
  const isManagerWithAll = held.has(PermissionFlagsBits.ManageGuild | BigInt(role.permissions));
  return outranks(organiser, role) && (held.has('ManageRoles') || isManagerWithAll);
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
