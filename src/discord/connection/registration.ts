import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  DiscordAPIError,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';

type Definition = RESTPostAPIApplicationCommandsJSONBody;

/** The keys that we set. Discord adds ids, versions and defaults of its own, which are no change. */
const COMPARED = [
  'name',
  'name_localizations',
  'description',
  'description_localizations',
  'type',
  'options',
  'choices',
  'value',
  'required',
  'autocomplete',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
  'channel_types',
  'contexts',
  'integration_types',
  'default_member_permissions',
];

/** Every release has these. An application left from another project may have one or two, but hardly all. */
const SIGNATURE = ['pick-team', 'challenge', 'tower', 'risk'];

/** Whether some release has registered our commands, on the server if one is named, or else globally. */
export async function hasOurCommands(rest: REST, applicationId: string, guildId: string | undefined): Promise<boolean> {
  for (const scope of new Set([guildId, undefined])) {
    const { present } = await listCommands(rest, routeFor(applicationId, scope)).catch(explainAbsence(scope));
    if (SIGNATURE.every((ours) => present.some(({ name }) => name === ours))) return true;
  }
  return false;
}

/** Registers the commands if Discord's differ from them, and says whether they did. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  definitions: Definition[],
): Promise<boolean> {
  const route = routeFor(applicationId, guildId);
  const { present, entryPoints } = await listCommands(rest, route).catch(explainAbsence(guildId));
  if (areSame(present, definitions, guildId)) return false;
  const wanted = definitions.map((definition) => forScope(definition, guildId));
  await rest.put(route, { body: [...wanted, ...entryPoints] }).catch(explainAbsence(guildId));
  return true;
}

function routeFor(applicationId: string, guildId: string | undefined): `/${string}` {
  return guildId === undefined
    ? Routes.applicationCommands(applicationId)
    : Routes.applicationGuildCommands(applicationId, guildId);
}

async function listCommands(
  rest: REST,
  route: `/${string}`,
): Promise<{ present: Definition[]; entryPoints: object[] }> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const listed = (await rest.get(route, { query })) as RESTPostAPIApplicationCommandsJSONBody[];
  // Enabling Activities adds this command, and Discord refuses any list that leaves it out.
  const entryPoints = listed.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  return { present: listed.filter((each) => !entryPoints.includes(each)), entryPoints };
}

function explainAbsence(guildId: string | undefined): (error: unknown) => never {
  return (error) => {
    if (guildId === undefined || !(error instanceof DiscordAPIError) || ![403, 404].includes(error.status)) throw error;
    throw new Error(
      'The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite the bot there with the link from "tallgrass doctor".',
    );
  };
}

function areSame(present: Definition[], wanted: Definition[], guildId: string | undefined): boolean {
  const compared = (list: Definition[]): object[] => byName(list).map((each) => essence(forScope(each, guildId)));
  return isDeepStrictEqual(compared(present), compared(wanted));
}

function forScope(definition: Definition, guildId: string | undefined): Definition {
  return guildId === undefined ? definition : { ...definition, contexts: undefined, integration_types: undefined };
}

function byName(definitions: Definition[]): Definition[] {
  return definitions.toSorted((one, other) => one.name.localeCompare(other.name));
}

/** A command, option or choice as Discord keeps it: with no false flag, empty list, or translation equal to its default. */
function essence(part: object): object {
  const fields: Record<string, unknown> = { ...part };
  for (const text of ['name', 'description']) {
    const translations = Object.entries(fields[`${text}_localizations`] ?? {}).filter(
      ([, each]) => each !== null && each !== fields[text],
    );
    fields[`${text}_localizations`] = translations.length > 0 && Object.fromEntries(translations);
  }
  for (const list of ['options', 'choices']) fields[list] = (fields[list] as object[] | undefined)?.map(essence);
  // A user command has no description, which reads back as an empty one.
  fields.description ||= undefined;
  const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : (value ?? false) !== false);
  return Object.fromEntries(COMPARED.filter((key) => isSet(fields[key])).map((key) => [key, fields[key]]));
}
