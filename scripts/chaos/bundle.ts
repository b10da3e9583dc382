import { cpSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../../src/pack/package-root.js';
import type { BotProcessOptions } from '../bot-process.js';

type Launch = Required<Pick<BotProcessOptions, 'entry' | 'nodeFlags'>>;

const MAIN = 'dist/src/cli/main.js';

/** For a process that lives a few seconds, in which eager optimising and collecting never pay for themselves. */
const SHORT_LIFE_FLAGS = [
  '--liftoff-only',
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=256',
];

/** Copies the built bot, so that a build in the checkout cannot change it half-way through a long run. */
export async function bundleBot(folder: string): Promise<Launch> {
  for (const part of ['package.json', 'data', 'locales', 'dist/bot', MAIN])
    cpSync(join(PACKAGE_ROOT, part), join(folder, part), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return { entry: join(folder, MAIN), nodeFlags: SHORT_LIFE_FLAGS };
}

/** The same, with a clock that the chaos run can move. */
export async function bundleBotWithClock(folder: string): Promise<Launch> {
  const { entry, nodeFlags } = await bundleBot(folder);
  const clock = join(dirname(entry), 'bot-clock.js');
  cpSync(join(PACKAGE_ROOT, 'dist/scripts/chaos/bot-clock.js'), clock);
  return { entry, nodeFlags: [...nodeFlags, '--import', pathToFileURL(clock).href] };
}
