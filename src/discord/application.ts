import {
  DiscordAPIError,
  HTTPError,
  OAuth2Scopes,
  PermissionFlagsBits,
  RateLimitError,
  REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { RESET_THE_TOKEN } from './errors.js';

const PATIENCE_MS = 10_000;
const applicationSchema = z.object({ id: z.string().regex(/^\d+$/), name: z.string() });

/** Finds the application that a bot token belongs to. Rejects with one line that names the cause and the fix. */
export async function lookUpApplication({
  token,
  apiUrl,
}: {
  token: string;
  apiUrl?: string;
}): Promise<{ id: string; name: string }> {
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    timeout: PATIENCE_MS,
    retries: 2,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > PATIENCE_MS,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
  try {
    return applicationSchema.parse(await rest.get(Routes.currentApplication()));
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

/** Answers to interactions need no permission. View Channel lets the bot edit a game's message at a deadline. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionFlagsBits.ViewChannel),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}
