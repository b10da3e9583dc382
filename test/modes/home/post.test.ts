import { expect, test } from 'vitest';
import { ATTACK, offers, RANDOM_LINE, SEAL } from '../../../scripts/buttons.js';
import { buttonsOf, textOf } from '../../../src/playground/stand-in/stand-in.js';
import { timers } from '../../../src/store/tables/timers.js';
import { erase, solveDaily, tap } from '../../game/helpers.js';
import { rowsNaming } from '../../support/erasure.js';
import { winRanked } from '../../support/ladders.js';
import { t } from '../../support/phrases.js';
import { labels } from '../../support/play.js';
import { exportOf, sendDuel } from '../duel/helpers.js';
import { followLine, giveUp } from '../expedition/helpers.js';
import { fight, startGymWorld } from '../gym/helpers.js';
import { eveningOf, jumpTo, PING_ME, playHere, postsFor, setHome, startHomeWorld } from './helpers.js';

const linesOf = (post) => post.embeds[0].description.split('\n');

test("it tells of yesterday's solvers, the expedition, duels and the tournament, and spoils nothing", async () => {
  const world = await startHomeWorld();
  const { red, blue, green } = world;
  expect(textOf(await setHome(world))).not.toMatch(/🧩|⚔️|🏅|🥇|🏆/);

  await solveDaily(world, red);
  await jumpTo(world, '2026-03-03T10:00Z');
  for (const member of [red, blue]) await solveDaily(world, member);
  await giveUp(blue, await followLine(world, blue, { to: 2 }));
  await jumpTo(world, '2026-03-04T10:00Z');
  // Today's solves are tomorrow's news.
  for (const member of [red, green]) await solveDaily(world, member);
  await sendDuel(world, green);
  await red.command('tournament create', { name: '@everyone *Cup*', format: 'swiss', 'starts-in': 2000 });

  const [post] = await jumpTo(world, eveningOf(2));
  expect(linesOf(post)[0]).toBe(t('daily-digest', { solvers: `Red\u00a0🔥\u20602, Blue` }));
  expect(post).toShow('🥇', 'Blue', '2/12', t('duel-digest', { players: 'Green' }), '\\*Cup\\*');
  for (const { name } of world.app.service.pack.species) expect(textOf(post)).not.toContain(name);
  expect(blue.notifications()).toEqual([]);

  // Monday's post is missed, so Tuesday's has the winners.
  const [tuesday] = await jumpTo(world, eveningOf(8));
  expect(linesOf(tuesday)[0]).toBe(t('expedition-digest-winners', { podium: `🥇\u00a0Blue` }));
  expect(textOf((await jumpTo(world, eveningOf(9)))[0])).not.toContain('🏆');
}, 120_000);

test('a new season leads with the podium of the last', async () => {
  const world = await startHomeWorld();
  const { red, blue, green, guild } = world;
  const rivals = [blue, green, ...['Gold', 'Silver', 'Crystal'].map((name) => guild.addMember({ name }))];
  for (const [index, rival] of rivals.entries()) await winRanked(world, rival, rivals[(index + 1) % rivals.length]);
  for (const rival of rivals) await winRanked(world, red, rival);
  await jumpTo(world, '2026-03-31T10:00Z');
  expect(textOf(await setHome(world))).not.toContain('🏆');
  const [post] = await jumpTo(world, '2026-04-01T18:30Z');
  const podium = `🥇\u00a0Red`;
  expect(linesOf(post)[0]).toBe(
    t('ladder-digest-season', { ladder: t('ladder-pokemon'), month: 'March 2026', podium }),
  );
  expect(textOf((await jumpTo(world, '2026-04-02T18:30Z'))[0])).not.toContain('🏆');
}, 120_000);

test("it names the gyms' holders and last month's podium, but nobody who is hidden, banned or erased", async () => {
  const world = await startGymWorld({ isHurried: true });
  const { red, blue, green, guild } = world;
  const moderator = guild.addMember({ name: 'Jenny', permissions: ['ModerateMembers'] });
  await jumpTo(world, '2026-03-28T10:00Z');
  await fight(red, 'set', 'Titan');
  await jumpTo(world, '2026-03-29T10:00Z');
  await fight(blue, 'rotate', 'Titan');
  await jumpTo(world, '2026-03-30T10:00Z');
  await fight(green, 'optimise', 'Titan');
  await setHome(world);
  // The post must not count on the gyms' own timer having come first.
  await world.app.service.run(async ({ transaction }) => transaction.delete(timers, `gym:${guild.id}`));
  await world.restart();
  const [april] = await jumpTo(world, '2026-04-01T18:30Z');
  expect(linesOf(april)[0]).toBe(
    t('gym-digest-season', { month: 'March 2026', podium: '🥇\u00a0Red 🥈\u00a0Blue 🥉\u00a0Green' }),
  );
  expect(linesOf(april)).toContain(
    t('gym-digest', { holders: 'Red\u00a0(Set), Blue\u00a0(Rotate), Green\u00a0(Optimise)' }),
  );

  await moderator.command('mod remove', { member: red });
  await moderator.command('mod ban', { member: blue });
  await erase(green);
  expect(textOf((await jumpTo(world, '2026-04-02T18:30Z'))[0])).not.toMatch(/Red|Blue|Green/);
}, 120_000);

test('a hidden member is not named for their open duel', async () => {
  const world = await startHomeWorld();
  const { blue, green, guild } = world;
  await winRanked(world, blue, green);
  await sendDuel(world, blue);
  expect(await setHome(world)).toShow(t('duel-digest', { players: 'Blue' }));
  await guild.addMember({ name: 'Jenny', permissions: ['ModerateMembers'] }).command('mod remove', { member: blue });
  expect(textOf(await setHome(world))).not.toContain('Blue');
});

test('every button answers in private and leaves the post as it was, days later too', async () => {
  const world = await startHomeWorld();
  const { red, blue, green } = world;
  const post = await setHome(world);
  expect(labels(post)).toEqual(expect.arrayContaining(['Puzzle', 'Expedition', 'Gyms', 'Duel', 'Ping me']));
  await jumpTo(world, eveningOf(2));
  for (const { custom_id } of buttonsOf(post)) {
    const answer = await blue.click(post, custom_id);
    expect(answer.private, custom_id).toBe(true);
    expect(answer.message.id).not.toBe(post.id);
  }
  const puzzle = await tap(blue, post, 'Puzzle');
  expect(offers(puzzle, ATTACK)).toBe(true);
  expect(puzzle).toShow('2026-03-04');

  // Duel sends one if none is waiting, and answers one that is.
  await tap(red, post, 'Duel', RANDOM_LINE, SEAL);
  await world.settled();
  expect(await tap(green, post, 'Duel', RANDOM_LINE, SEAL)).toShow('Red', 'Green');
  await world.settled();
  expect(world.standIn.current(post)).toEqual(post);
});

test("it is in the server's language, or else the manager's", async () => {
  const world = await startHomeWorld();
  world.red.setLocale('fr');
  expect(labels(await setHome(world))).toContain('Énigme');
  await world.red.command('settings language', { language: 'de' });
  expect(labels((await jumpTo(world, eveningOf(1)))[0])).toContain('Rätsel');
});

test('Ping me is a switch, and lapses for good after two weeks without playing here', async () => {
  const world = await startHomeWorld();
  const { red, blue, green } = world;
  const post = await setHome(world);
  const pingedOn = async (day) => {
    const [latest] = await jumpTo(world, eveningOf(day));
    const pinged = [red, blue, green].filter((member) => member.notifications().some(({ id }) => id === latest.id));
    return pinged.map(({ user }) => user.global_name);
  };
  expect(await pingedOn(1)).toEqual([]);
  for (const member of [red, blue, green]) expect(await member.click(post, PING_ME)).toShow('🔔');
  expect(await red.click(post, PING_ME)).toShow(t('home-ping-off'));
  expect(await pingedOn(2)).toEqual(['Blue', 'Green']);

  expect((await setHome(world, { hour: 18 })).content).toBe('');
  await jumpTo(world, eveningOf(10));
  await playHere(blue);
  expect(await pingedOn(14)).toEqual(['Blue', 'Green']);
  expect(await pingedOn(16)).toEqual(['Blue']);
  await playHere(green);
  expect(await pingedOn(17)).toEqual(['Blue']);
  expect(await green.click(post, PING_ME)).toShow('🔔');

  await world.guild.addMember({ name: 'Jenny', permissions: ['ModerateMembers'] }).command('mod ban', { member: blue });
  expect(await pingedOn(18)).toEqual(['Green']);
  expect(await blue.click(post, PING_ME)).toBeRefused('banned');
  await red.command('settings home', { off: true });
  expect(await green.click(post, PING_ME)).toBeRefused('home-off');
}, 120_000);

test('a ping is exported, and erased from a DM by someone who has never played', async () => {
  const world = await startHomeWorld();
  const { blue, green, guild } = world;
  const post = await setHome(world);
  for (const member of [blue, green]) await member.click(post, PING_ME);
  const exported = await exportOf(world, blue);
  expect(exported.homePings).toEqual({ [guild.id]: { userId: blue.id, activeAt: expect.any(Number) } });
  expect(JSON.stringify(exported)).not.toContain(green.id);
  await erase(blue.inDm());
  expect(await rowsNaming(world, blue.id)).toEqual([]);
  await jumpTo(world, eveningOf(1));
  expect(postsFor(blue).at(-1).content).toBe(`<@${green.id}>`);
});
