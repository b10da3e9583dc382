import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { ATTACK, AUTO, CALL_OFF, JOIN, offers, PLAY } from '../../../scripts/buttons.js';
import { DAY, erase, run, tap, trainerOf } from '../../game/helpers.js';
import { battleOn, ends, recordOf } from '../../support/facts.js';
import { t } from '../../support/phrases.js';
import { expectRefusal } from '../../support/play.js';
import {
  addRanks,
  announcementOf,
  beat,
  championOf,
  create,
  delivered,
  gamesInHand,
  getUnderWay,
  open,
  pass,
  postsIn,
  pressPlay,
  start,
  startHurriedWorld,
  tournamentsOn,
} from './helpers.js';

const WEEKLY = { weekly: true, 'starts-in': 60 };

test('only organisers create, start, cancel and disqualify, and each mistake is explained', async () => {
  const world = await startHurriedWorld();
  const { red, blue } = world;
  await expectRefusal(world, () => create(blue), 'needs-manage-events');
  await expectRefusal(world, () => create(red, { weekly: true }), 'weekly-needs-start');
  await expectRefusal(world, () => create(red, { name: '\u200b' }), 'tournament-unnamed');
  for (const command of ['status', 'start', 'cancel'])
    await expectRefusal(world, () => red.command(`tournament ${command}`), 'no-tournament');

  await create(world.guild.addMember({ name: 'Host', permissions: ['ManageEvents'] }), { computers: 5 });
  await delivered(world);
  expect(await create(red)).toBeRefused('tournament-exists');
  expect(await red.command('tournament start')).toBeRefused('too-few-entrants');
  expect(await red.command('tournament disqualify', { member: blue })).toBeRefused('not-a-player');
  for (const [command, options] of Object.entries({ start: {}, cancel: {}, disqualify: { member: red } }))
    expect(await blue.command(`tournament ${command}`, options)).toBeRefused('needs-manage-events');
  expect(offers(await run(blue, 'tournament status'), JOIN)).toBe(true);
});

test('one that starts by itself does so on time, or is called off if too few entered', async () => {
  const world = await startHurriedWorld({ tickMs: 0 });
  await open(world, [world.red], { 'starts-in': 10 });
  expect((await pass(world, 600)).stage).toBe('too-few');
  expect(postsIn(world).at(-1)).toShow(t('tournament-too-few'));
  await open(world, [world.red, world.blue], { 'starts-in': 10 });
  expect((await pass(world, 599)).stage).toBe('open');
  expect(gamesInHand(await pass(world, 1))).toEqual([['Red', 'Blue']]);
});

test('someone who is disqualified cannot join again, and loses the game in hand', async () => {
  const world = await startHurriedWorld();
  const { red, blue, green } = world;
  const announcement = await open(world, [red, blue, green]);
  await red.command('tournament disqualify', { member: green });
  expect(await green.click(announcement, JOIN)).toBeRefused('disqualified');
  await red.command('tournament start');
  const battle = await getUnderWay(world, red, blue);
  await red.command('tournament disqualify', { member: red });
  expect(await ends(world, battle)).toShow(
    t('tournament-battle-disqualified', { winner: '**Blue**', loser: '**Red**' }),
  );
  expect(await announcementOf(world)).toShow(
    t('tournament-pairing-awarded', { winner: '**Blue**' }),
    t('tournament-withdrawn', { player: 'Red', reason: 'disqualified' }),
  );
  expect(championOf(await delivered(world))).toBe('Blue');
});

test('cancelling asks first once it has started, names no champion, and ends its battles with no result', async () => {
  const world = await startHurriedWorld();
  const { red, blue } = world;
  await start(world, [red, blue]);
  const battle = await getUnderWay(world, red, blue);
  const question = await run(red, 'tournament cancel');
  expect((await delivered(world)).stage).toBe('running');
  await tap(red, question, CALL_OFF);
  expect(await announcementOf(world)).toShow(t('tournament-cancelled'));
  expect(await ends(world, battle)).toShow(t('tournament-battle-cancelled'));
  expect(await recordOf(world, red)).toEqual([0, 0, 0]);
  expect(offers(await run(red, 'practice'), ATTACK)).toBe(true);
  expect(await tournamentsOn(world)).toMatchObject({ latest: { stage: 'cancelled' }, history: [] });
  await start(world, [red, blue]);
  expect(await red.click(question, CALL_OFF)).toBeRefused('tournament-over');
});

test('a weekly one opens every seven days, and stops after two weeks running with no entrants', async () => {
  const world = await startHurriedWorld({ tickMs: 0 });
  await create(world.red, { ...WEEKLY, computers: 3 });
  for (const hasEntrant of [false, true, false, false]) {
    const announcement = await announcementOf(world);
    expect(offers(announcement, JOIN)).toBe(true);
    if (hasEntrant) await world.blue.click(announcement, JOIN);
    await pass(world, 3600);
    await pass(world, 3600);
    expect((await pass(world, 7 * DAY - 7201)).stage).toBe(hasEntrant ? 'finished' : 'too-few');
    await pass(world, 1);
  }
  expect((await pass(world, 7 * DAY)).stage).toBe('too-few');
  expect(postsIn(world).filter(({ embeds }) => embeds.length > 0)).toHaveLength(4 + 1);
});

test('a weekly one skips a week in which another is on, and cancel stops it between weeks', async () => {
  const world = await startHurriedWorld({ tickMs: 0 });
  await create(world.red, WEEKLY);
  await pass(world, 3600);
  await create(world.red, { name: 'Other' });
  expect((await pass(world, 7 * DAY)).plan.name).toBe('Other');
  await world.red.command('tournament cancel');
  expect(await pass(world, 7 * DAY)).toMatchObject({ stage: 'open', plan: { name: 'Cup' } });
  await world.blue.click(await announcementOf(world), JOIN);
  await pass(world, 3600);
  expect(await world.red.command('tournament cancel')).toShow(t('tournament-series-stopped', { name: '**Cup**' }));
  expect((await pass(world, 7 * DAY)).stage).toBe('too-few');
});

test('a prize must be below both the organiser and the bot', async () => {
  const world = await startHurriedWorld();
  const { guild, red } = world;
  const { staff } = addRanks(world);
  const owner = guild.addMember({ name: 'Owner', owner: true });
  await expectRefusal(world, () => create(red, { 'prize-role': staff }), 'role-above-organiser');
  await expectRefusal(world, () => create(owner, { 'prize-role': guild.botRole }), 'role-reserved');
  const high = guild.addRole({ name: 'High', position: 200 });
  await expectRefusal(world, () => create(owner, { 'prize-role': high }), 'role-above-bot');
});

test('only an organiser who may give roles can offer one with a permission that they lack', async () => {
  const world = await startHurriedWorld();
  const { guild, blue, green } = world;
  const admin = guild.addRole({ name: 'Admin', permissions: ['Administrator'] });
  const prize = guild.addRole({ name: 'Champion', permissions: ['SendMessages'] });
  const colour = guild.addRole({ name: 'Colour', permissions: ['ManageGuild'] });
  guild.addMember({ name: 'Red', id: world.red.id, manageServer: true, roles: [colour] });
  await expectRefusal(world, () => create(world.red, { 'prize-role': admin }), 'role-above-organiser');
  const hosts = guild.addRole({ name: 'Hosts', permissions: ['ManageEvents'] });
  const host = guild.addMember({ name: 'Host', roles: [hosts] });
  await expectRefusal(world, () => create(host, { 'prize-role': prize }), 'role-above-organiser');

  await start(world, [blue, green], { 'prize-role': prize });
  prize.permissions |= PermissionFlagsBits.BanMembers;
  expect(await beat(world, blue, green)).toMatchObject({ prizeOutcome: 'role-above-organiser' });
  expect(guild.holdersOf(prize)).toEqual([]);

  colour.permissions = PermissionFlagsBits.ManageRoles;
  await start(world, [blue, green], { 'prize-role': prize });
  await beat(world, blue, green);
  expect(guild.holdersOf(prize)).toEqual([blue.id]);
});

test('the prize passes from champion to champion, and ranks are checked again when it does', async () => {
  const world = await startHurriedWorld();
  const { guild, red, blue, green } = world;
  const { prize } = addRanks(world);
  for (const [winner, loser] of [
    [blue, green],
    [green, blue],
  ]) {
    await start(world, [blue, green], { 'prize-role': prize });
    await beat(world, winner, loser);
    expect(guild.holdersOf(prize)).toEqual([winner.id]);
  }
  await start(world, [blue, green], { 'prize-role': prize });
  guild.addMember({ name: 'Red', id: red.id, manageServer: true });
  await beat(world, blue, green);
  expect(guild.holdersOf(prize)).toEqual([green.id]);
  const role = `<@&${prize.id}>`;
  expect(postsIn(world).at(-1)).toShow(t('tournament-prize-outcome', { role, outcome: 'role-above-organiser' }));
  expect(postsIn(world).at(-1).pinged).toEqual([blue.id]);
});

test.each(['left', 'erased themselves'])('a weekly prize is no longer given once its organiser has %s', async (how) => {
  const world = await startHurriedWorld({ expectTrouble: true, tickMs: 0 });
  const { guild, blue, green } = world;
  const { prize, staff } = addRanks(world);
  const host = guild.addMember({ name: 'Host', permissions: ['ManageEvents'], roles: [staff] });
  await create(host, { ...WEEKLY, 'prize-role': prize });
  await pass(world, 3600);
  if (how === 'left') guild.removeMember(host);
  else await erase(host);
  await pass(world, 7 * DAY);
  for (const member of [blue, green]) await member.click(await announcementOf(world), JOIN);
  await pass(world, 3600);
  expect(await beat(world, blue, green)).toMatchObject({ prizeOutcome: 'role-above-organiser' });
  expect(guild.holdersOf(prize)).toEqual([]);
});

test.each(['role-gone', 'champion-left'])('a prize that cannot be given (%s) stops nothing', async (outcome) => {
  const world = await startHurriedWorld({ expectTrouble: true });
  const { guild, blue, green } = world;
  const { prize } = addRanks(world);
  await start(world, [blue, green], { 'prize-role': prize });
  await pressPlay(blue);
  if (outcome === 'role-gone') guild.deleteRole(prize);
  else guild.removeMember(blue);
  await pass(world, DAY);
  expect(postsIn(world).at(-1)).toShow('Blue', t('tournament-prize-outcome', { role: `<@&${prize.id}>`, outcome }));
});

test('a server that was invited with the old link is told what is missing, and can still play', async () => {
  const world = await startHurriedWorld();
  const guild = world.standIn.addGuild({ invitedWith: [] });
  const [owner, guest] = [guild.addMember({ name: 'Owner', owner: true }), guild.addMember({ name: 'Guest' })];
  expect(await create(owner, { 'prize-role': guild.addRole({ name: 'Prize' }) })).toBeRefused('needs-manage-roles');
  world.standIn.faults.denyPermissions(guild.general, ['SendMessages']);
  expect(await create(owner)).toShow('Send Messages');
  await world.settled();
  const announcement = guest.messages().at(-1);
  for (const member of [owner, guest]) await member.click(announcement, JOIN);
  await owner.command('tournament start');
  await pressPlay(guest);
  const battle = (await pressPlay(owner)).message;
  expect(battle.pinged).toEqual([guest.id]);
  await tap(owner, await tap(guest, battle, AUTO), AUTO);
  expect(await run(guest, 'tournament history')).toShow('Cup');
});

test('a banned member and a new account cannot join', async () => {
  const world = await startHurriedWorld();
  const { guild, red, blue } = world;
  await red.command('settings account-age', { days: 30 });
  await guild.addMember({ name: 'Mod', owner: true }).command('mod ban', { member: blue });
  const announcement = await open(world, []);
  expect(await blue.click(announcement, JOIN)).toBeRefused('banned');
  const newcomer = guild.addMember({ name: 'New', createdAt: world.app.service.clock() - 1000 * DAY });
  expect(await newcomer.click(announcement, JOIN)).toBeRefused('account-too-new');
});

test('a ban takes a player out at once, but lets a battle under way finish; a block changes nothing', async () => {
  const world = await startHurriedWorld();
  const { guild, red, blue, green } = world;
  const [mod, gold] = [guild.addMember({ name: 'Mod', owner: true }), guild.addMember({ name: 'Gold' })];
  await blue.command('block', { member: green });
  await start(world, [red, blue, green, gold]);
  await pressPlay(gold);
  const battle = await getUnderWay(world, blue, green);
  for (const member of [gold, blue]) await mod.command('mod ban', { member });
  expect(gamesInHand(await delivered(world))).toEqual([['Blue', 'Green']]);
  expect(await gold.click(await announcementOf(world), PLAY)).toBeRefused('banned');
  expect((await battleOn(world, await tap(blue, battle, ATTACK))).choosing).toEqual(['Green']);
  await tap(green, battle, /^forfeit/, /^concede/);
  expect(championOf(await delivered(world))).toBe('Red');
  expect((await trainerOf(world, red)).collection.progress.champion).toBe(1);
});

test('in a private thread that the bot is not in, the answer is the announcement, and says how to add it', async () => {
  const world = await startHurriedWorld({ expectTrouble: true });
  const thread = world.guild.addThread({ name: 'Secret base', private: true });
  const answer = await create(world.red.in(thread));
  await delivered(world);
  expect(answer.followUps.map((message) => offers(message, JOIN))).toEqual([true]);
  expect(answer).toShow(t('tournament-private-thread'));
});
