import {
  ApplicationIntegrationType,
  DiscordAPIError,
  HTTPError,
  OAuth2Scopes,
  PermissionsBitField,
  RateLimitError,
  REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { WANTED_PERMISSIONS, type WantedPermission } from '../routing/permissions.js';
import type { Connection } from './client.js';
import { RESET_THE_TOKEN } from './errors.js';

const PATIENCE_MS = 10_000;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const install = z.object({ oauth2_install_params: z.object({ scopes: z.array(z.string()) }).nullish() });
const applicationSchema = z.object({
  id: z.string().regex(/^\d+$/),
  name: z.string(),
  bot: z.object({ id: z.string() }).optional(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().optional(),
  custom_install_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), install).default({ [GuildInstall]: {} }),
});
const serversSchema = z.array(z.object({ name: z.string(), permissions: z.string().regex(/^\d+$/) }));

const ENDPOINT_IS_SET =
  'The application has an Interactions Endpoint URL, so no command would reach the bot. ' +
  "Empty that field on the General Information page of Discord's Developer Portal, and save.";
const GRANT_IS_REQUIRED =
  'The application has Requires OAuth2 Code Grant on, so the invite link will fail. ' +
  "Turn it off on the Bot page of Discord's Developer Portal, and save.";
const SERVERS_ARE_OFF =
  'The application has Guild Install off, so no server can add the bot. ' +
  "Turn it on under Installation Contexts, on the Installation page of Discord's Developer Portal, and save.";

type Credentials = Pick<Connection, 'token' | 'apiUrl'>;

export interface Application {
  id: string;
  name: string;
  /** The bot's user, which in an old application has an id of its own. */
  botId: string;
  /** Why nobody can add the bot. Servers that have it are not affected. */
  inviteFault?: string;
  /** Whether it may be added to servers, to accounts, or to both. */
  installs: ApplicationIntegrationType[];
  /** Whether the Add App button on its profile gives a server the commands alone. */
  addsWithoutBot: boolean;
}

/** For adding the bot to a server, and the players' commands to an account. */
export interface Links {
  server: string;
  account: string | undefined;
}

/**
 * Finds the application that a bot token belongs to. Rejects, with one line that names the cause and the fix, if it
 * cannot, or if the bot would be online and hear nothing.
 */
export async function lookUpApplication(credentials: Credentials): Promise<Application> {
  const { id, name, bot, ...settings } = await lookUp(credentials, Routes.currentApplication(), applicationSchema);
  const config = settings.integration_types_config;
  const installs = [GuildInstall, UserInstall].filter((type) => type in config);
  const faults = [settings.bot_require_code_grant && GRANT_IS_REQUIRED, !(GuildInstall in config) && SERVERS_ARE_OFF];
  const inviteFault = faults.filter(Boolean).join(' ') || undefined;
  if (settings.interactions_endpoint_url) throw new Error([ENDPOINT_IS_SET, inviteFault].filter(Boolean).join(' '));
  const scopes = config[GuildInstall]?.oauth2_install_params?.scopes;
  const addsWithoutBot = !settings.custom_install_url && scopes?.includes(OAuth2Scopes.Bot) === false;
  return { id, name, botId: bot?.id ?? id, inviteFault, installs, addsWithoutBot };
}

/** The bot's first 200 servers, which is Discord's page, each with what the invite asks for and it does not grant. */
export async function lookUpServers(
  credentials: Credentials,
): Promise<{ name: string; lacking: WantedPermission[] }[]> {
  const servers = await lookUp(credentials, Routes.userGuilds(), serversSchema);
  return servers.map(({ name, permissions }) => ({
    name,
    lacking: WANTED_PERMISSIONS.filter((wanted) => !new PermissionsBitField(BigInt(permissions)).has(wanted)),
  }));
}

async function lookUp<T>({ token, apiUrl }: Credentials, route: `/${string}`, schema: z.ZodType<T>): Promise<T> {
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    timeout: PATIENCE_MS,
    retries: 2,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > PATIENCE_MS,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
  try {
    return schema.parse(await rest.get(route));
  } catch (error) {
    // The original is not kept as the cause, since a request's error may hold its headers.
    throw new Error(explain(error, apiUrl));
  }
}

function explain(error: unknown, apiUrl: string | undefined): string {
  const api = apiUrl ? `The API at ${new URL(apiUrl).origin}` : 'Discord';
  const fix = apiUrl ? 'Check DISCORD_API_URL.' : "Check this machine's connection, and try again.";
  const status = error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
  if (status === 401) {
    return `Discord refused DISCORD_TOKEN. ${RESET_THE_TOKEN}`;
  }
  if (error instanceof RateLimitError) {
    return `${api} is limiting this bot's requests. Try again in ${Math.ceil(error.retryAfter / 1000)} seconds.`;
  }
  if (status !== undefined && status >= 500) return `${api} is failing (HTTP ${status}). Try again in a few minutes.`;
  if (status !== undefined) return `${api} refused to look up the application (HTTP ${status}). ${fix}`;
  if (error instanceof z.ZodError || error instanceof SyntaxError) {
    return `${api} answered with something that is not an application. ${fix}`;
  }
  const { code, name } = error as NodeJS.ErrnoException;
  return `${api} cannot be reached (${name === 'AbortError' ? 'timed out' : (code ?? name)}). ${fix}`;
}

/** Opening it again on a server that has the bot grants whatever is missing. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionsBitField.resolve(WANTED_PERMISSIONS)),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

export function installLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    integration_type: String(UserInstall),
    scope: OAuth2Scopes.ApplicationsCommands,
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

/** Commands that are registered on one server, named by `guildId`, reach no account. */
export function linksFor({ id, installs }: Application, guildId: string | undefined): Links {
  const reachesAccounts = installs.includes(UserInstall) && guildId === undefined;
  return { server: inviteLink(id), account: reachesAccounts ? installLink(id) : undefined };
}
