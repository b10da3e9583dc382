import { holdHeap, letHeapGrowWithLoad } from '../ops/heap.js';
import { runUntilStopped } from './lifetime.js';
import type { Settings } from './settings.js';

export async function runStart(settings: Settings): Promise<void> {
  const { token } = settings;
  if (token === undefined) return (await import('./playground.js')).runPlayground(settings);
  holdHeap();
  const { startApp } = await import('./app.js');
  const { linksFor } = await import('../discord/connection/application.js');
  await runUntilStopped(async () => {
    const app = await startApp({ ...settings, token });
    letHeapGrowWithLoad();
    const { name, inviteFault } = app.application;
    const { server, account } = linksFor(app.application, settings.guildId);
    // Standard output is kept for the log's JSON lines.
    console.error(`${name} is live. ${inviteFault ? `${inviteFault} Then add` : 'Add'} it to a server: ${server}`);
    if (account) console.error(`Or add it to your account, to play in group DMs and on any server: ${account}`);
    return app;
  });
}
