import { ApplicationCommandType, ApplicationIntegrationType, PermissionFlagsBits } from 'discord.js';
import { type CommandDefinition, commandList, keyOf } from './command-rules.js';
import { snowflake } from './ids.js';
import { contextOf, ownersFor } from './installs.js';
import { channelPermissions } from './permissions.js';
import { parseForm, Refusal } from './refusal.js';
import { BOT, type Seat, type World } from './world.js';

export interface Command extends Omit<CommandDefinition, 'contexts' | 'integration_types'> {
  id: string;
  application_id: string;
  version: string;
  guild_id?: string;
  contexts?: number[] | null;
  integration_types?: number[];
  dm_permission?: boolean;
}

const DAILY_CREATES = 200;
const DAY_MS = 86_400_000;

function isEntryPoint({ type }: Pick<Command, 'type'>): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** A server's own commands belong to its install. */
export function installTypesOf({ integration_types }: Command): number[] {
  return integration_types ?? [ApplicationIntegrationType.GuildInstall];
}

/** The registered commands. A missing guild id means the global list. */
export class Commands {
  private readonly lists = new Map<string | undefined, Command[]>();
  private readonly createdAt = new Map<string | undefined, number[]>();

  constructor(
    private readonly world: World,
    private readonly onChange: () => void,
  ) {}

  list(guildId?: string): Command[] {
    return this.lists.get(guildId) ?? [];
  }

  overwrite(body: unknown, guildId?: string): Command[] {
    const definitions = parseForm(commandList, body);
    if (this.list(guildId).some(isEntryPoint) && !definitions.some(isEntryPoint))
      throw new Refusal('entryPointLeftOut');
    const enabled = Object.keys(this.world.application.integrationTypes).map(Number);
    const unfit = definitions.findIndex((each) => each.integration_types?.some((type) => !enabled.includes(type)));
    if (!guildId && unfit >= 0) {
      throw new Refusal('invalidForm', `${unfit}.integration_types: the application does not allow that install`);
    }
    const ids = new Map(this.list(guildId).map((each) => [keyOf(each), each.id]));
    this.countCreates(definitions.filter((each) => !ids.has(keyOf(each))).length, guildId);
    const commands = definitions.map(({ contexts, integration_types = enabled, ...definition }) => ({
      id: ids.get(keyOf(definition)) ?? snowflake(),
      application_id: BOT.id,
      version: snowflake(),
      ...definition,
      ...(guildId ? { guild_id: guildId } : { contexts, integration_types, dm_permission: true }),
    }));
    this.lists.set(guildId, commands);
    this.onChange();
    return commands;
  }

  /** What enabling Activities does. */
  addEntryPoint(): void {
    const launch = { name: 'launch', description: 'Launch an activity', handler: 2 };
    this.overwrite([...this.list(), { ...launch, type: ApplicationCommandType.PrimaryEntryPoint }]);
  }

  /** What Discord's command picker, or its Apps menu, offers this person in this channel. */
  offeredTo(seat: Seat, type: ApplicationCommandType): Command[] {
    const { user, channel } = seat;
    const { guild } = channel;
    const owners = ownersFor(this.world, seat);
    const usable = [...(guild ? this.list(guild.id) : []), ...this.list()].filter(
      (each) =>
        each.type === type &&
        (each.contexts?.includes(contextOf(channel)) ?? true) &&
        installTypesOf(each).some((install) => install in owners),
    );
    if (!guild) return usable;
    const held = channelPermissions(channel, user.id);
    return usable.filter(
      ({ default_member_permissions: needed }) =>
        needed === null || ((BigInt(needed) || PermissionFlagsBits.Administrator) & ~held) === 0n,
    );
  }

  private countCreates(count: number, guildId?: string): void {
    const now = this.world.now();
    const today = (this.createdAt.get(guildId) ?? []).filter((time) => time > now - DAY_MS);
    if (today.length + count > DAILY_CREATES) throw new Refusal('tooManyCreates');
    this.createdAt.set(guildId, [...today, ...Array<number>(count).fill(now)]);
  }
}
