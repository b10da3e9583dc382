import { setFlagsFromString } from 'node:v8';
import { linksFor } from '../discord/connection/application.js';
import { startApp } from './app.js';
import { runUntilStopped } from './lifetime.js';
import type { Settings } from './settings.js';

export async function runStart(settings: Settings): Promise<void> {
  const { token } = settings;
  if (token === undefined) return (await import('./playground.js')).runPlayground(settings);
  // On a roomy machine V8 lets its heap grow fourfold between collections, which doubles the bot's memory for little gain.
  setFlagsFromString('--heap-growing-percent=50');
  await runUntilStopped(async () => {
    const app = await startApp({ ...settings, token });
    const { name, inviteFault } = app.application;
    const { server, account } = linksFor(app.application, settings.guildId);
    // Standard output is kept for the log's JSON lines.
    console.error(`${name} is live. ${inviteFault ? `${inviteFault} Then add` : 'Add'} it to a server: ${server}`);
    if (account) console.error(`Or add it to your account, to play in group DMs and on any server: ${account}`);
    return app;
  });
}
