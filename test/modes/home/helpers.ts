import { vi } from 'vitest';
import { AUTO, offers } from '../../../scripts/buttons.js';
import type { Member } from '../../../src/playground/stand-in/stand-in.js';
import { outboxQueues } from '../../../src/store/tables/outbox.js';
import { run, tap } from '../../game/helpers.js';
import { startWorld, type World, type WorldOptions } from '../../support/world.js';

export const PING_ME = /^home-ping$/;

export const startHomeWorld = (options: WorldOptions = {}) => startWorld({ isHurried: true, ...options });

export const postsFor = (member: Member) => member.messages().filter((message) => offers(message, PING_ME));

export async function sent(world: World) {
  await world.settled();
  const isEmpty = async () => !(await world.app.service.store.get(outboxQueues, `home:${world.guild.id}`));
  await vi.waitUntil(isEmpty, { interval: 10, timeout: 60_000 });
}

/** Returns the first post. */
export async function setHome(world: World, options = {}, manager = world.red) {
  await manager.command('settings home', options);
  await sent(world);
  return postsFor(manager).at(-1);
}

/** Jumps to an instant, and has the bot do what is due. Returns the posts that this brought. */
export async function jumpTo(world: World, instant: string | number, reader = world.red) {
  const before = postsFor(reader).length;
  await world.settled();
  const ms = new Date(instant).getTime() - world.app.service.clock();
  world.skip(Math.ceil(ms / 1000));
  await world.passTime(0);
  return postsFor(reader).slice(before);
}

/** Day 0 is the Monday on which every world starts. By then, a post at the default hour has gone. */
export const eveningOf = (day: number) => Date.UTC(2026, 2, 2 + day, 18, 30);

export const playHere = async (member: Member) => tap(member, await run(member, 'practice'), AUTO);
