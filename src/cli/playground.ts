import { resolve } from 'node:path';
import { type Suggestion, startPlaygroundServer } from '../playground/server.js';
import { startStandIn, Unsendable } from '../playground/stand-in/stand-in.js';
import { StoreInUseError } from '../store/errors.js';
import { type App, type Surroundings, startApp } from './app.js';
import { runUntilStopped } from './lifetime.js';
import type { Settings } from './settings.js';

const SUGGESTIONS: Suggestion[] = [
  { command: '/learn', description: 'New here? Five battles of a minute each' },
  { command: '/practice', description: 'Battle the computer, right now' },
  { command: '/pick-team', description: 'Build a team of your own' },
  { command: '/challenge opponent:@Misty', description: 'Then switch to Misty, and play both sides' },
  { command: '/tower climb', description: 'Fight your way up the Battle Tower' },
  { command: '/tournament create name:Cup format:knockout computers:7', description: 'Join, then /tournament start' },
  { command: '/risk', description: 'A quick match of armies and dice' },
  { command: '/daily', description: "Solve today's puzzle" },
];

export interface Playground extends Pick<App, 'failed' | 'stop'> {
  url: string;
}

/** The real bot on a local stand-in for Discord, with a database of its own in `folder`. */
export async function startPlayground(
  settings: Settings,
  folder: string,
  surroundings?: Omit<Surroundings, 'clock'>,
): Promise<Playground> {
  const standIn = await startStandIn();
  let app: App | undefined;
  const opened: { close(): Promise<void> }[] = [standIn];
  async function stop(): Promise<void> {
    for (const part of opened) await part.close();
  }
  try {
    const server = await startPlaygroundServer({
      standIn,
      port: settings.playgroundPort,
      suggestions: SUGGESTIONS,
      chatFile: resolve(folder, 'playground-chat.json'),
      passTime: async (ms) => {
        if (!app) throw new Unsendable('The bot is still starting. Try again in a moment.');
        await app.passTime(ms, (step) => standIn.skip(step));
      },
    });
    opened.unshift(server);
    const local = {
      token: standIn.token,
      apiUrl: standIn.apiUrl,
      databaseUrl: `sqlite://${resolve(folder, 'playground.sqlite')}`,
      // Its games must never pass for a live bot's backup.
      backupDir: undefined,
      guildId: undefined,
      shards: undefined,
      // With a token, these settings are a live bot's, and so is the port.
      metrics: settings.token === undefined ? settings.metrics : undefined,
      // Routine lines would bury the address.
      logLevel: settings.logLevel === 'info' ? 'warn' : settings.logLevel,
    } as const;
    app = await startApp({ ...settings, ...local }, { ...surroundings, clock: () => standIn.now() });
    opened.unshift({ close: app.stop });
    return { url: server.url, failed: app.failed, stop };
  } catch (error) {
    await stop();
    if (!(error instanceof StoreInUseError)) throw error;
    throw new Error(`A playground is already running on ${resolve(folder)}. Stop it, or run this in another folder.`);
  }
}

export async function runPlayground(settings: Settings): Promise<void> {
  await runUntilStopped(async () => {
    const playground = await startPlayground(settings, 'storage');
    console.log(`The Tallgrass playground is open at ${playground.url}`);
    console.log(
      'To go live on Discord, put your bot token in .env as DISCORD_TOKEN and start again (docs/hosting.md).',
    );
    console.log('Press Ctrl+C to stop.');
    return playground;
  });
}
