import { vi } from 'vitest';
import { ATTACK, JOIN, offers, PLAY } from '../../../scripts/buttons.js';
import { queueId } from '../../../src/game/outbox/queues.js';
import { TOURNAMENT_POSTS } from '../../../src/modes/tournament/game/record.js';
import { isPending } from '../../../src/modes/tournament/model/draw.js';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import type { Member, Message } from '../../../src/playground/stand-in/stand-in.js';
import { outboxQueues } from '../../../src/store/tables/outbox.js';
import { run, tap } from '../../game/helpers.js';
import { forfeit } from '../../support/play.js';
import { startWorld, type World, type WorldOptions } from '../../support/world.js';

export const ROUND_SECONDS = 15 * 60;

/** An evening's posts go out in a second or two. */
export const startHurriedWorld = (options: WorldOptions = {}) => startWorld({ ...options, isHurried: true });

export const tournamentsOn = (world: World) => world.app.service.store.get(tournamentRecords, world.guild.id);

export const unsentOn = (world: World) =>
  world.app.service.store.get(outboxQueues, queueId(TOURNAMENT_POSTS, world.guild.id));

/** The latest tournament, once the outbox has sent everything about it. */
export async function delivered(world: World) {
  await world.settled();
  // An edit past Discord's cap on old messages waits for the game's clock, which only the test moves.
  const isCapped = ({ retryAt, failures }) => retryAt !== undefined && failures === 0;
  const isClear = async () =>
    !(await tournamentsOn(world)).unsent &&
    ((await unsentOn(world))?.items.every((item, _, all) => item.priority === 'low' && all.some(isCapped)) ?? true);
  await vi.waitUntil(isClear, { interval: 5, timeout: 30_000 });
  return (await tournamentsOn(world)).latest;
}

export async function announcementOf(world: World): Promise<Message> {
  return world.standIn.current({ id: (await delivered(world)).announcementId });
}

export const create = (organiser: Member, options = {}) =>
  organiser.command('tournament create', { name: 'Cup', format: 'knockout', teams: 'ranked', ...options });

/** Red opens a tournament and these join, in order, which is their seeding while nobody is rated. */
export async function open(world: World, entrants: Member[], options = {}): Promise<Message> {
  await create(world.red, options);
  const announcement = await announcementOf(world);
  for (const member of entrants) await member.click(announcement, JOIN);
  return announcement;
}

export async function start(world: World, entrants: Member[], options = {}): Promise<Message> {
  await open(world, entrants, options);
  await world.red.command('tournament start');
  return announcementOf(world);
}

/** Moves the clock on, and has someone look, since no timer fires. */
export async function pass(world: World, seconds: number) {
  await delivered(world);
  world.skip(seconds);
  await world.red.command('tournament status');
  return delivered(world);
}

export const pressPlay = async (member: Member) => member.click(await run(member, 'tournament status'), PLAY);

/** Both check in, in order. Returns the battle that is posted for them. */
export async function meet(world: World, first: Member, second: Member): Promise<Message> {
  for (const member of [first, second]) await pressPlay(member);
  await delivered(world);
  return second.messages().findLast((message) => offers(message, ATTACK));
}

export async function getUnderWay(world: World, first: Member, second: Member): Promise<Message> {
  return tap(second, await tap(first, await meet(world, first, second), ATTACK), ATTACK);
}

export async function beat(world: World, winner: Member, loser: Member) {
  await forfeit(world, loser, await meet(world, winner, loser));
  return delivered(world);
}

/** The latest round's games that have no result, as pairs of names. */
export function gamesInHand({ rounds, players }): string[][] {
  return rounds
    .at(-1)
    .filter(isPending)
    .map((pairing) => pairing.players.map((seed) => players[seed].name ?? 'computer'));
}

export const championOf = ({ outcome, players }) => players[outcome.seed]?.name ?? players[outcome.seed]?.character;

/** What the bot has said in the channel unasked, oldest first. */
export const postsIn = (world: World) => world.red.messages().filter((message) => !message.webhook_id);

/** A role to play for, and one above it that lets Red offer it. */
export function addRanks({ guild, red }) {
  const [prize, staff] = [
    guild.addRole({ name: 'Champion' }),
    guild.addRole({ name: 'Staff', permissions: ['ManageRoles'] }),
  ];
  guild.addMember({ name: 'Red', id: red.id, manageServer: true, roles: [staff] });
  return { prize, staff };
}
