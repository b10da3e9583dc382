import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, type REST, type RESTPostAPIChatInputApplicationCommandsJSONBody, Routes } from 'discord.js';

type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** The keys that we set. Discord adds ids, versions and defaults of its own, which are no change. */
const COMPARED = [
  'name',
  'description',
  'type',
  'options',
  'choices',
  'value',
  'required',
  'autocomplete',
  'min_value',
  'max_value',
  'max_length',
  'contexts',
  'integration_types',
  'default_member_permissions',
];

/** Registers the commands if Discord's differ from them, and says whether they did. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  definitions: Definition[],
): Promise<boolean> {
  const route =
    guildId === undefined
      ? Routes.applicationCommands(applicationId)
      : Routes.applicationGuildCommands(applicationId, guildId);
  const wanted = definitions.map((definition) => forScope(definition, guildId));
  try {
    const present = ((await rest.get(route)) as Definition[]).map((definition) => forScope(definition, guildId));
    if (isDeepStrictEqual(essence(present), essence(wanted))) return false;
    await rest.put(route, { body: wanted });
    return true;
  } catch (error) {
    if (guildId === undefined || !(error instanceof DiscordAPIError) || ![403, 404].includes(error.status)) throw error;
    throw new Error(
      'The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite the bot there with the link from "tallgrass doctor".',
    );
  }
}

function forScope(definition: Definition, guildId: string | undefined): Definition {
  return guildId === undefined ? definition : { ...definition, contexts: undefined, integration_types: undefined };
}

function essence(definitions: Definition[]): unknown {
  const sorted = definitions.toSorted((one, other) => one.name.localeCompare(other.name));
  return JSON.parse(JSON.stringify(sorted, COMPARED), (_, value: unknown) =>
    value === null || value === false || (Array.isArray(value) && value.length === 0) ? undefined : value,
  );
}
