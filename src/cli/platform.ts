import { SettingsError } from './env-file.js';

const MAX_PORT = 65_535;
/**
 * Set by our image and by most platforms, then by Pterodactyl, Railway, Fly, Render and ECS. Docker's own mark is
 * no sign: a development container has it too, and forwards the playground's port.
 */
const SIGNS = [
  'PORT',
  'P_SERVER_UUID',
  'RAILWAY_SERVICE_ID',
  'FLY_APP_NAME',
  'RENDER',
  'ECS_CONTAINER_METADATA_URI_V4',
];

/** The variable which shows that this is a container or platform, where nobody could reach a playground. */
export function platformSign(env: NodeJS.ProcessEnv): string | undefined {
  return SIGNS.find((name) => env[name]?.trim());
}

/** Not read from `.env`, where it would be another program's. */
export function readPlatformPort(env: NodeJS.ProcessEnv): number | undefined {
  const value = env.PORT?.trim().replace(/^(["'])(.*)\1$/, '$2');
  if (!value) return undefined;
  if (/^\d+$/.test(value) && Number(value) <= MAX_PORT) return Number(value);
  throw new SettingsError(`In the environment: PORT must be a whole number from 0 to ${MAX_PORT}.`);
}

export function missingToken(sign: string | undefined): SettingsError {
  return new SettingsError(
    `DISCORD_TOKEN is not set. Copy it from the Bot page of Discord's Developer Portal into .env, or your host's variables. ` +
      `${sign ? `${sign} is set, as in a container or on a platform, so the playground stays shut. ` : ''}To try the bot on your own computer, run: npx tallgrass playground`,
  );
}
