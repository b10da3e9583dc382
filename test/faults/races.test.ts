import { expect, test, vi } from 'vitest';
import { ACCEPT, ATTACK, AUTO, offers, REMATCH, SPECIAL, turnOn } from '../../scripts/buttons.js';
import { games } from '../../src/store/tables/game.js';
import { gameIdOf, gameOf, tap, trainerOf } from '../game/helpers.js';
import { battleOn, closes, ends } from '../support/facts.js';
import { reasonFor } from '../support/matchers.js';
import { pickTeam, press, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { PATIENCE } from './helpers.js';

test('of two challenges accepted at the same instant, one starts', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const toBlue = (await red.command('challenge', { opponent: blue })).message!;
  const toGreen = (await red.command('challenge', { opponent: green })).message!;
  const answers = await Promise.all([blue.click(toBlue, ACCEPT), green.click(toGreen, ACCEPT)]);

  const [started, refused] = answers[0].private ? [answers[1], answers[0]] : answers;
  expect(turnOn(started.message)).toBe(1);
  expect(refused).toBeRefused('busy');
  expect(refused).toShow('Red');
  const live = await Promise.all(
    [red, blue, green].map(async (each) => (await trainerOf(world, each))?.liveBattles[0]),
  );
  const id = gameIdOf(started.message!);
  expect(live.filter(Boolean)).toEqual([id, id]);
});

test.each(['before', 'after'])('/pick-team sent just %s the click that ends a game: both persist', async (order) => {
  const world = await startWorld();
  const { red, blue } = world;
  await pickTeam(red, 'Mewtwo');
  await pickTeam(blue, 'Magikarp');
  const battle = await press(await startBattle(world, red, blue), [blue, AUTO]);
  const actions = [() => pickTeam(red, 'Lapras', 'Onix'), () => red.click(battle, AUTO)];
  await Promise.all((order === 'before' ? actions : actions.toReversed()).map((act) => act()));

  const trainer = await trainerOf(world, red);
  expect(trainer).toMatchObject({ team: ['Lapras', 'Onix'], record: { wins: 1, losses: 0, draws: 0 } });
  // Its one knockout is worth one level.
  expect(trainer.pokemon).toEqual({ 'Mewtwo#1': [2, expect.any(Number)] });
  expect(trainer.liveBattles).toEqual([]);
});

test('both players hammering the last button apply the result once', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const battle = await startBattle(world, red, blue, { ranked: true });
  await Promise.all([red, blue, red, blue, red, blue].map((member) => member.click(battle, AUTO)));
  for (const member of [red, blue]) {
    const { wins, losses, draws } = (await trainerOf(world, member)).record;
    expect(wins + losses + draws).toBe(1);
  }
});

test('when both players vanish, their next command just works', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const battle = await startBattle(world, red, blue);
  await world.settled();
  world.skip(86_400);

  const answers = await Promise.all([red.command('practice'), blue.command('tower climb')]);
  expect(answers.map((answer) => answer.private)).toEqual([false, false]);
  await ends(world, battle);
  expect((await gameOf(world, battle)).result.void).toBe(true);
});

test('a turn that ran out while the bot was down is given again, and then enforced through the channel', async () => {
  const world = await startWorld({ settings: { turnSeconds: 2, challengeSeconds: 2 }, tickMs: 0 });
  const { red, blue, green, standIn } = world;
  await red.command('settings turn-time', { seconds: 600 });
  const challenge = (await green.command('challenge', { opponent: red })).message!;
  const battle = await startBattle(world, red, blue);
  await red.command('settings turn-time', { seconds: 2 });
  const abandoned = await startBattle(world, green, world.guild.addMember({ name: 'Yellow' }));
  await world.settled();
  await world.stop();
  world.skip(3600);
  const edits: string[] = [];
  standIn.onRequest(({ method, route }) => method === 'PATCH' && edits.push(route));

  await world.restart();
  await vi.waitUntil(() => edits.length === 3, PATIENCE);
  expect(offers(standIn.current(challenge), ACCEPT)).toBe(true);
  expect(await battleOn(world, await tap(red, battle, SPECIAL))).toMatchObject({ turns: 0, choosing: ['Blue'] });
  expect(turnOn((await blue.click(battle, ATTACK)).message)).toBe(2);
  expect(await world.app.service.store.get(games, gameIdOf(abandoned))).not.toHaveProperty('result');
  world.skip(2);
  await Promise.all([ends(world, abandoned), closes(world, challenge)]);
  // Three to show the new deadlines, and two for what came of them.
  expect(edits).toEqual(Array(5).fill('/channels/{channel_id}/messages/{message_id}'));
});

test('the turn that is given again starts once the bot is connected, however long its login took', async () => {
  const world = await startWorld();
  const battle = await startBattle(world, world.red, world.blue);
  await world.stop();
  world.standIn.onRequest(({ route }) => route.endsWith('/gateway/bot') && world.skip(600));
  await world.restart();
  expect(await battleOn(world, await tap(world.red, battle, SPECIAL))).toMatchObject({ turns: 0, choosing: ['Blue'] });
});

test('a late click takes a player off Auto, and plays nothing for them', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  for (const member of [red, blue]) await member.command('pick-team', { pokemon1: 'Chansey', pokemon2: 'Onix' });
  const battle = await startBattle(world, red, blue);
  await red.click(battle, ATTACK);
  world.skip(91);
  const late = await blue.click(battle, SPECIAL);
  await world.settled();
  expect(await battleOn(world, late.message)).toMatchObject({ turns: 1, choosing: ['Red', 'Blue'] });
  expect((await gameOf(world, battle)).choices).toEqual(['A', 'A']);
  expect(late).toBeRefused('back-in-control');
});

test('a doubled Rematch against the computer plays one Risk match', async () => {
  const world = await startWorld();
  const { message } = await world.red.command('risk');
  const answers = await Promise.all([1, 2].map(() => world.red.click(message!, REMATCH)));
  expect(answers.map(reasonFor).filter(Boolean)).toEqual(['rematch-played']);
  const { wins, losses } = (await trainerOf(world, world.red)).risk;
  expect(wins + losses).toBe(2);
});

test('two players clicking at once on two copies of a battle leave both showing the newest turn', async () => {
  const world = await startWorld();
  const { red, blue, standIn } = world;
  const first = await startBattle(world, red, blue);
  const second = (await blue.command('battle resume')).message!;
  await world.settled();
  // Red's answer is slow, so Blue's is under way before Red's click has redrawn the other copy.
  standIn.faults.failRequests({ status: 429, retryAfterMs: 300 });
  await Promise.all([red.click(first, ATTACK), blue.click(second, ATTACK)]);
  await world.stop();
  for (const copy of [first, second]) expect(turnOn(standIn.current(copy)!)).toBe(2);
});

test('an answer that is held up past a newer one does not stay on top of it', async () => {
  const world = await startWorld({ standIn: { deadlineMs: 30_000 } });
  const { red, blue, standIn } = world;
  const battle = await startBattle(world, red, blue);
  await world.settled();
  const match = ({ body }: { body: unknown }) => JSON.stringify(body).includes('"move:');
  const letThrough = standIn.faults.failRequests({ status: 429, times: Infinity, match });

  const clicks = [red.click(battle, AUTO), blue.click(battle, AUTO)];
  await ends(world, battle);
  letThrough();
  await Promise.all(clicks);
  await ends(world, battle);
});
