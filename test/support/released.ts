import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runRestore } from '../../src/cli/restore.js';
import { startWorld } from './world.js';

// A fixture is what a release stored and posted. It may never be remade or edited: a new format gets a new folder.

export const SOURCES = ['database file', 'backup'];

const fixture = (format, name) => fileURLToPath(new URL(`../fixtures/format-${format}/${name}`, import.meta.url));
export const postedIn = (format: number) => JSON.parse(readFileSync(fixture(format, 'posted.json'), 'utf8'));

/** Today's bot on a release's data, some seconds after every world begins. */
export async function startReleased(format: number, source: string, seconds: number) {
  const { serverId, members, messages } = postedIn(format);
  const world = await startWorld({ expectTrouble: true });
  const guild = world.standIn.addGuild({ id: serverId });
  const players = Object.entries(members).map(([name, id]) => guild.addMember({ name, id, owner: name === 'Red' }));
  await world.stop();
  const file = world.databaseFile;
  if (source === 'backup') {
    await runRestore({ databaseUrl: `sqlite://${file}`, file: fixture(format, 'tallgrass.backup'), force: true });
  } else {
    for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
    copyFileSync(fixture(format, 'tallgrass.sqlite'), file);
  }
  world.skip(seconds);
  await world.restart();
  return {
    world,
    players,
    /** The stand-in has never seen the old messages, so each is posted again with the buttons it had. */
    old: (name: string) => world.standIn.post(messages[name]),
    /** Apart from the first copy of each message, which cannot be redrawn. */
    troubles: () => [
      ...world.standIn.refusals.filter(({ code }) => code !== 10008),
      ...world.logs.filter(({ level }) => level === 'error'),
    ],
  };
}
