import { ApplicationCommandType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { type CommandDefinition, commandList } from './command-rules.js';
import { snowflake } from './ids.js';
import { channelPermissions } from './permissions.js';
import { parseForm, Refusal } from './refusal.js';
import { BOT, type Seat } from './world.js';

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

/** The registered slash commands. A missing guild id means the global list. */
export class Commands {
  private readonly lists = new Map<string | undefined, Command[]>();
  private readonly createdAt = new Map<string | undefined, number[]>();

  constructor(private readonly onChange: () => void) {}

  list(guildId?: string): Command[] {
    return this.lists.get(guildId) ?? [];
  }

  overwrite(body: unknown, guildId?: string): Command[] {
    const definitions = parseForm(commandList, body);
    if (this.list(guildId).some(isEntryPoint) && !definitions.some(isEntryPoint))
      throw new Refusal('entryPointLeftOut');
    const ids = new Map(this.list(guildId).map(({ name, id }) => [name, id]));
    this.countCreates(definitions.filter(({ name }) => !ids.has(name)).length, guildId);
    const commands = definitions.map(({ contexts, integration_types, ...definition }) => ({
      id: ids.get(definition.name) ?? snowflake(),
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

  /** What Discord's command picker offers this person in this channel. */
  offeredTo({ user, channel }: Seat): Command[] {
    const { guild } = channel;
    const context = guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
    const global = this.list().filter((each) => !isEntryPoint(each) && (each.contexts?.includes(context) ?? true));
    if (!guild) return global;
    const held = channelPermissions(channel, user.id);
    return [...this.list(guild.id), ...global].filter(
      ({ default_member_permissions: needed }) =>
        needed === null || ((BigInt(needed) || PermissionFlagsBits.Administrator) & ~held) === 0n,
    );
  }

  private countCreates(count: number, guildId?: string): void {
    const now = Date.now();
    const today = (this.createdAt.get(guildId) ?? []).filter((time) => time > now - DAY_MS);
    if (today.length + count > DAILY_CREATES) throw new Refusal('tooManyCreates');
    this.createdAt.set(guildId, [...today, ...Array<number>(count).fill(now)]);
  }
}
