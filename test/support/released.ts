import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runRestore } from '../../src/cli/restore.js';
import type { Member, Message } from '../../src/playground/stand-in/stand-in.js';
import { FORMAT_VERSION } from '../../src/store/backup-file.js';
import { startWorld, type World } from './world.js';

// A fixture is what a release stored and posted. It may never be remade or edited: a new format gets a new folder.

export const FORMATS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);
export const SOURCES = ['database file', 'backup'];

export const fixture = (format: number, name: string) =>
  fileURLToPath(new URL(`../fixtures/format-${format}/${name}`, import.meta.url));
export const postedIn = (format: number) => JSON.parse(readFileSync(fixture(format, 'posted.json'), 'utf8'));

/** Sets a fixture's servers up, and makes its first the world's own, which is where the modes' helpers look. */
export function moveInto(world: World, { serverId, otherServerId, members, prize }) {
  const [guild, otherGuild] = [serverId, otherServerId].map((id) => id && world.standIn.addGuild({ id }));
  const role = prize && guild.addRole({ name: 'Champion', id: prize.roleId });
  const players = Object.entries(members).map(([name, id]): Member => {
    const member = { name, id, owner: name === 'Red' };
    otherGuild?.addMember(member);
    return guild.addMember({ ...member, roles: id === prize?.holder ? [role] : [] });
  });
  const [red, blue, green] = players;
  Object.assign(world, { guild, red, blue, green });
  return { players, otherGuild };
}

/** Today's bot on a release's data, some seconds after every world begins. A backup may go into another database. */
export async function startReleased(format: number, source: string, seconds: number, databaseUrl?: string) {
  const posted = postedIn(format);
  const world = await startWorld({ expectTrouble: true, settings: databaseUrl && { databaseUrl } });
  await world.stop();
  const { players } = moveInto(world, posted);
  const file = world.databaseFile;
  if (source === 'backup') {
    const backup = fixture(format, 'tallgrass.backup');
    await runRestore({ databaseUrl: databaseUrl ?? `sqlite://${file}`, file: backup, force: true });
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
    old: (name: string): Message => {
      const kept = posted.messages[name];
      const copy = world.standIn.post(kept);
      if (!kept.id) return copy;
      // From format 3 on, it also has the id that the records know it by, and is private if it was.
      world.standIn.faults.deleteMessage(copy);
      world.standIn.reinstate({ ...copy, ...kept }, () => Buffer.alloc(0));
      return world.standIn.current(kept);
    },
    /** Apart from the first copy of each message, which cannot be redrawn. */
    troubles: () => [
      ...world.standIn.refusals.filter(({ code }) => code !== 10008),
      ...world.logs.filter(({ level }) => level === 'error'),
    ],
  };
}
