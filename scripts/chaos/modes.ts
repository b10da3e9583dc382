import { readdirSync } from 'node:fs';
import { MODES } from '../../src/cli/modes.js';
import type { Command } from '../../src/discord/routing/command.js';
import { waysToType } from '../typing.js';
import type { ModeChaos, Weighted } from './mode.js';

const FOLDER = new URL('modes/', import.meta.url);

async function described(mode: string): Promise<ModeChaos | undefined> {
  // The tests read the sources, and `npm run chaos` the build.
  const file = readdirSync(FOLDER).find((each) => each.replace(/\.[jt]s$/, '') === mode);
  return file && (await import(new URL(file, FOLDER).href)).chaos;
}

function plainly(commands: readonly Command[]): Weighted[] {
  return waysToType(commands).map(({ name, options }) => [
    1,
    ({ member, other }) => member.command(name, options(other)),
  ]);
}

/** Each mode's part in the run. */
export const MODE_CHAOS = await Promise.all(
  Object.entries(MODES).map(async ([name, { commands }]) => ({
    name,
    commands: plainly(commands),
    ...(await described(name)),
  })),
);
