import { expect, test } from 'vitest';
import {
  ACCEPT,
  AUTO,
  CLIMB,
  DECLINE,
  EVEN_MATCH,
  hasEnded,
  NEXT,
  PUZZLE,
  REMATCH,
  SHARE,
} from '../../scripts/buttons.js';
import { moderationFaults } from '../../scripts/chaos/audit-moderation.js';
import { readState, State } from '../../scripts/chaos/state.js';
import { bothPress, DAY, erase, playOut, run, solveDaily } from '../game/helpers.js';
import { followLine, giveUp, SHARE_RUN } from '../modes/expedition/helpers.js';
import { expectSoundLadders, winRanked } from '../support/ladders.js';
import { t } from '../support/phrases.js';
import { expectRefusal, press, startBattle, storedRows } from '../support/play.js';
import { startWorld } from '../support/world.js';

const RESET = /^reset-ladder:/;

async function moderatedWorld() {
  const world = await startWorld();
  const mod = world.guild.addMember({ name: 'Jenny', permissions: ['ModerateMembers'] });
  const otherServer = world.standIn.addGuild();
  const abroad = ({ id }) => otherServer.addMember({ name: 'Visitor', id });
  const ladder = async (options = {}) => (await mod.command('ladder', options)).text;
  return { world, ...world, mod, abroad, ladder };
}

async function exported(world, member) {
  const [file] = (await run(member, 'privacy export')).attachments;
  return JSON.parse(world.standIn.file(file.id).data.toString());
}

async function expectSound(world) {
  await expectSoundLadders(world);
  const { rows } = await readState(`sqlite://${world.databaseFile}`);
  expect([...moderationFaults(new State(rows, world.app.service.clock()))]).toEqual([]);
}

test('a ban lets a live game finish, stops every new one on that server alone, and runs out by itself', async () => {
  const { world, red, blue, green, mod, abroad, ladder } = await moderatedWorld();
  await winRanked(world, blue, red);
  const puzzle = await playOut(blue, await run(blue, 'daily'));
  const tower = await run(blue, 'tower start');
  const live = await startBattle(world, blue, red, { ranked: true });
  const banned = await mod.command('mod ban', { member: blue, reason: '@everyone **spam**', length: 'day' });
  expect([banned.private, banned.pinged]).toEqual([true, []]);

  const ended = await bothPress(blue, red, await run(blue, 'battle resume'), AUTO);
  expect([hasEnded(ended), ended.id === live.id]).toEqual([true, false]);
  expect(await ladder()).not.toContain('Blue');
  expect(await ladder({ season: 'current' })).not.toContain('Blue');
  for (const command of ['challenge', 'practice', 'risk', 'daily', 'learn', 'tower climb', 'expedition']) {
    await expectRefusal(world, () => blue.command(command), 'banned', '\\*\\*spam');
  }
  const open = await run(green, 'challenge');
  for (const [message, button] of [
    [ended, REMATCH],
    [puzzle, PUZZLE],
    [tower, CLIMB],
    [open, ACCEPT],
  ]) {
    await expectRefusal(world, () => blue.click(message, button), 'banned');
  }
  await expectRefusal(world, () => red.command('challenge', { opponent: blue }), 'unavailable');
  await blue.inDm().command('practice');
  await expectRefusal(world, () => blue.command('battle resume'), 'banned');
  expect(hasEnded(await run(abroad(blue), 'risk'))).toBe(true);
  await expectSound(world);

  world.skip(DAY);
  expect(await ladder()).toContain('Blue');
  expect(hasEnded(await run(blue, 'risk'))).toBe(true);
  await expectRefusal(world, () => mod.command('mod unban', { member: blue }), 'not-banned');
});

test('a banned member cannot share a puzzle or an expedition here, until the ban is lifted', async () => {
  const { world, blue, green, mod } = await moderatedWorld();
  await solveDaily(world, blue);
  const shares = [
    [await run(blue, 'daily'), SHARE],
    [await giveUp(blue, await followLine(world, blue, { to: 1 })), SHARE_RUN],
  ];
  await mod.command('mod ban', { member: blue });
  for (const [message, button] of shares) await expectRefusal(world, () => blue.click(message, button), 'banned');
  expect(green.messages()).toEqual([]);
  await mod.command('mod unban', { member: blue });
  for (const [message, button] of shares) await blue.click(message, button);
  expect(green.messages()).toHaveLength(2);
});

test.each([
  ['challenge', ACCEPT],
  ['challenge', EVEN_MATCH],
  ['risk', ACCEPT],
])('a waiting /%s is checked again for both players, wherever it is accepted (%s)', async (command, button) => {
  const { world, red, blue, mod, abroad } = await moderatedWorld();
  const here = await run(red, command, { opponent: blue });
  const places = [blue.inDm(), abroad(blue)];
  const copies = [[blue, here]];
  for (const place of places) copies.push([place, await run(place, 'battle resume')]);
  const obstacles = [
    [mod, 'mod ban', 'mod unban', blue, 'banned'],
    [mod, 'mod ban', 'mod unban', red, 'unavailable'],
  ];
  for (const [who, impose, lift, member, refusal] of obstacles) {
    await who.command(impose, { member });
    for (const [place, message] of copies) await expectRefusal(world, () => place.click(message, button), refusal);
    await who.command(lift, { member });
  }
  expect((await blue.click(here, button)).private).toBe(false);
});

test('a ban outlives erasure and is exported, and once it is lifted erasure leaves no trace', async () => {
  const { world, blue, guild, mod } = await moderatedWorld();
  await mod.command('mod ban', { member: blue, reason: 'alts' });
  await erase(blue);
  await erase(mod);
  await world.restart();
  await expectRefusal(world, () => blue.command('practice'), 'banned');
  const data = await exported(world, blue.inDm());
  expect(data.moderation[guild.id].ban).toEqual({ until: 'forever', reason: 'alts' });
  expect(JSON.stringify(data)).not.toContain(mod.id);
  expect(await mod.command('mod log')).toShow(`<@${blue.id}>`, 'alts', `<@${mod.id}>`);

  await mod.command('mod unban', { member: blue });
  await erase(blue.inDm());
  expect(JSON.stringify(await storedRows(world))).not.toMatch(new RegExp(`${blue.id}|alts`));
  expect(await mod.command('mod log')).toShow(t('mod-erased-member'));
  await expectSound(world);
});

test('remove hides until they next play here, and works on someone who has left', async () => {
  const { world, red, blue, green, guild, mod, ladder } = await moderatedWorld();
  await winRanked(world, blue, red);
  const before = await ladder();
  await mod.command('mod remove', { member: blue });
  await blue.inDm().command('risk');
  expect(await ladder()).not.toContain('Blue');
  await blue.command('risk');
  expect(await ladder()).toBe(before);
  guild.removeMember(blue);
  await mod.command('mod remove', { member: blue });
  expect(await ladder()).not.toContain('Blue');
  await expectRefusal(world, () => mod.command('mod remove', { member: green }), 'not-listed');
});

test('a reset asks first, and its question works once, for five minutes, while the permission lasts', async () => {
  const { world, red, blue, guild, mod, ladder } = await moderatedWorld();
  const ask = (member = mod) => run(member, 'mod reset-ladder', { game: 'pokemon' });
  await winRanked(world, blue, red);
  const old = await ask();
  world.skip(301);
  await expectRefusal(world, () => mod.click(old, RESET), 'reset-lapsed');
  const role = guild.addRole({ name: 'Staff', permissions: ['ModerateMembers'] });
  const demoted = guild.addMember({ name: 'Demoted', roles: [role] });
  const theirs = await ask(demoted);
  guild.deleteRole(role);
  await expectRefusal(world, () => demoted.click(theirs, RESET), 'needs-moderate-members');
  expect(await ladder()).toContain('Blue');

  const asked = await ask();
  await mod.click(asked, RESET);
  for (const options of [{}, { season: 'current' }]) expect(await ladder(options)).not.toContain('Blue');
  await winRanked(world, red, blue);
  await expectRefusal(world, () => mod.click(asked, RESET), 'already-reset');
});

test('the log keeps the latest fifty actions, and a ban outlasts its entry', async () => {
  const { world, blue, green, mod } = await moderatedWorld();
  await mod.command('mod ban', { member: green });
  for (let number = 1; number <= 50; number++) await mod.command('mod ban', { member: blue, reason: `Case ${number}` });
  const first = await run(mod, 'mod log');
  expect(first).toShow('Case 50', 'Case 46');
  expect(await mod.click(first, NEXT)).toShow('Case 45');
  const last = await mod.click(first, /:last$/);
  expect(last).toShow('Case 5', 'Case 1');
  expect(last.text).not.toContain(green.id);
  await expectRefusal(world, () => green.command('risk'), 'banned');
});

test("a block holds everywhere and outlives the other's erasure, unseen by them", async () => {
  const { world, red, blue, abroad } = await moderatedWorld();
  const ended = await startBattle(world, blue, red, { play: 'instant' });
  expect((await red.command('block', { member: blue })).private).toBe(true);
  await expectRefusal(world, () => blue.click(ended, REMATCH), 'unavailable');
  await erase(blue);
  const [away, target] = [abroad(blue), abroad(red)];
  await expectRefusal(world, () => away.command('challenge', { opponent: target }), 'unavailable');
  await expectRefusal(world, () => blue.command('risk', { opponent: red }), 'unavailable');
  const open = await run(red, 'challenge');
  for (const button of [ACCEPT, EVEN_MATCH]) {
    expect((await expectRefusal(world, () => blue.click(open, button), 'unavailable')).text).not.toMatch(/block/i);
  }
  expect(JSON.stringify(await exported(world, blue))).not.toContain(red.id);
  expect((await exported(world, red)).blocks.blocked).toEqual([blue.id]);
  expect(await red.command('unblock')).toShow(`<@${blue.id}>`);
  expect((await blue.command('practice', { rival: red })).private).toBe(false);
  await expectRefusal(world, () => red.command('block', { member: red }), 'block-self');

  await erase(red);
  expect((await blue.command('challenge', { opponent: red })).pinged).toEqual([red.id]);
});

test('a Decline holds that challenger off for ten minutes, whatever they try', async () => {
  const { world, red, blue, green, abroad } = await moderatedWorld();
  const ended = await startBattle(world, blue, red, { play: 'instant' });
  await press(await run(blue, 'challenge', { opponent: red }), [red, DECLINE]);
  await expectRefusal(world, () => blue.click(ended, REMATCH), 'lately-declined');
  await erase(blue);
  await world.restart();
  world.skip(570);
  expect(await blue.command('risk', { opponent: red })).toBeRefused('lately-declined');
  expect(await abroad(blue).command('challenge', { opponent: abroad(red) })).toBeRefused('lately-declined');
  expect((await blue.command('challenge', { opponent: green })).pinged).toEqual([green.id]);
  expect((await red.command('challenge', { opponent: blue })).pinged).toEqual([blue.id]);
  world.skip(30);
  expect((await blue.command('risk', { opponent: red })).pinged).toEqual([red.id]);
});

test('a minimum account age keeps new accounts out of rated play only, until they are old enough', async () => {
  const { world, red, guild } = await moderatedWorld();
  const now = world.app.service.clock();
  const elder = guild.addMember({ name: 'Elder', createdAt: now - 400 * DAY * 1000 });
  const alt = guild.addMember({ name: 'Alt', createdAt: now - 6 * DAY * 1000 });
  await expectRefusal(world, () => alt.command('challenge', { opponent: elder, ranked: true }), 'account-too-new', 7);
  expect(await red.command('settings account-age')).toShow(t('settings-account-days', { days: 0 }));
  await elder.command('challenge', { opponent: alt, ranked: true });
  const resumed = await run(alt.inDm(), 'battle resume');
  const open = await run(alt, 'challenge', { ranked: true });
  expect(await red.command('settings account-age', { days: 7 })).toShow(t('settings-account-days', { days: 7 }));
  await expectRefusal(world, () => alt.inDm().click(resumed, ACCEPT), 'account-too-new', 7);
  await expectRefusal(world, () => elder.click(open, ACCEPT), 'their-account-too-new');
  await expectRefusal(world, () => alt.command('risk', { opponent: elder }), 'account-too-new');
  await expectRefusal(world, () => elder.command('risk', { opponent: alt }), 'their-account-too-new');
  expect(hasEnded(await startBattle(world, alt, elder, { play: 'instant' }))).toBe(true);
  world.skip(DAY);
  expect((await alt.command('risk', { opponent: elder })).pinged).toEqual([elder.id]);
});
