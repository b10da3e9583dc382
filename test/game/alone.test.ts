import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ATTACK, AUTO, DECLINE, hasEnded, REPLAY, RETRY, SPECIAL, turnOn } from '../../scripts/buttons.js';
import { runRestore } from '../../src/cli/restore.js';
import { sweepOldGames } from '../../src/game/core/housekeeping.js';
import { LISTS } from '../../src/model/game-index.js';
import { towerRuns } from '../../src/modes/tower/store/tables.js';
import { buttonsOf } from '../../src/playground/stand-in/stand-in.js';
import { games } from '../../src/store/tables/game.js';
import { becomes } from '../support/facts.js';
import { t } from '../support/phrases.js';
import { forfeit, pickTeam, smallPack, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { bothPress, DAY, gameIdOf, gameOf, playOut, run, solutionOn, tap, trainerOf } from './helpers.js';

const offered = (chooser) => buttonsOf(chooser).map(({ custom_id }) => custom_id.replace('resume:', ''));

test('solo battles wait for their player, block no challenge, and are resumed by their commands', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const replay = await tap(red, await run(red, 'practice'), AUTO, REPLAY);
  const starts = [
    () => red.click(replay, RETRY),
    () => red.command('practice'),
    () => red.command('tower climb', { play: 'turns' }),
  ];
  const ids = [];
  for (const start of starts) ids.push(gameIdOf(await tap(red, (await start()).message, SPECIAL)));

  world.skip(20 * DAY);
  await world.restart();
  for (const [index, start] of starts.entries()) {
    const { message, followUps } = await start();
    await world.settled();
    expect([gameIdOf(message), turnOn(message), followUps.length]).toEqual([ids[index], 2, 1]);
  }

  const duel = await startBattle(world, blue, red);
  expect(await red.command('practice')).toBeRefused('busy');
  const chooser = await red.command('battle resume');
  expect(chooser.private).toBe(true);
  expect(offered(chooser.message)).toEqual([gameIdOf(duel), ...ids.toReversed()]);
  const resumed = await red.click(chooser.message, new RegExp(ids[1]));
  expect([resumed.private, gameIdOf(resumed.message)]).toEqual([false, ids[1]]);
  expect(await world.green.click(duel, { customId: `resume:${ids[1]}` })).toBeRefused('spectator');

  for (const battle of [resumed.message, duel]) await forfeit(world, red, battle);
  expect(gameIdOf(await run(red, 'practice'))).not.toBe(ids[1]);
});

test('where battles overlap, a Pokémon keeps its higher level and experience, and Pokédexes are joined', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue, green } = world;
  await pickTeam(red, 'Shell');
  await pickTeam(blue, 'Pebble', 'Pebble');
  await pickTeam(green, 'Cinder');
  const practice = await run(red, 'practice', { rival: green });
  // Shell fells anything with one blow, so it gains a level and a turn's experience for each foe.
  await bothPress(red, blue, await startBattle(world, red, blue), AUTO);
  expect((await trainerOf(world, red)).pokemon).toEqual({ 'Shell#1': [3, 2] });

  expect(hasEnded(await playOut(red, practice))).toBe(true);
  const { pokemon, pokedex } = await trainerOf(world, red);
  expect(pokemon).toEqual({ 'Shell#1': [3, 2] });
  expect(pokedex.sort()).toEqual(['Fire', 'Stone', 'Water']);
});

test("a run's live battle outlasts a full list, and costs a life when it is swept", async () => {
  const world = await startWorld();
  const { red } = world;
  const { service } = world.app;
  const battle = await run(red, 'tower climb', { play: 'turns' });
  const lives = async () => (await service.store.get(towerRuns, red.id)).tower.lives;
  const before = await lives();
  for (let played = 0; played < LISTS.solo.limit; played++) await red.command('risk', { budget: 1 });
  expect([(await gameOf(world, battle)).result, await lives()]).toEqual([undefined, before]);

  world.skip(31 * DAY);
  for await (const _ of sweepOldGames(service, expect.unreachable));
  expect(await service.store.get(games, gameIdOf(battle))).toBeUndefined();
  expect(await lives()).toBe(before - 1);
  expect((await trainerOf(world, red)).liveBattles).toEqual([]);
});

test("yesterday's attempt at the puzzle is resumed in private, and counts, until half past midnight", async () => {
  const world = await startWorld();
  const { red, blue } = world;
  for (const member of [red, blue]) await member.command('daily');
  world.skip(12 * 3600 + 600);
  const resumed = await red.command('battle resume');
  expect(resumed.private).toBe(true);
  await playOut(red, resumed.message, await solutionOn(world, '2026-03-02'));
  expect((await trainerOf(world, red)).daily.solved).toMatchObject({ date: '2026-03-02', streak: 1 });

  world.skip(1200);
  expect(await blue.command('battle resume')).toBeRefused('nothing-to-resume');
});

test('a battle records who ran out of time, unless they came back', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const battle = await tap(red, await startBattle(world, red, blue), ATTACK);
  world.skip(100);
  const second = await run(red, 'battle resume');
  expect((await gameOf(world, second)).timedOut).toEqual([false, true]);

  await blue.click(second, ATTACK);
  world.skip(100);
  await tap(blue, await run(blue, 'battle resume'), AUTO);
  expect(await gameOf(world, battle)).toMatchObject({ timedOut: [true, false], result: { forfeit: false } });
});

test.each([
  ['plays a turn', ATTACK, (message) => turnOn(message) === 2],
  ['ends the battle', AUTO, hasEnded],
])("a resumed message is current when the opponent's click %s while it is on its way", async (_, button, isCurrent) => {
  const world = await startWorld();
  const { red, blue } = world;
  const battle = await tap(red, await startBattle(world, red, blue), button);
  await world.settled();
  const { service } = world.app;
  const runAs = service.runAs.bind(service);
  service.runAs = async (...values) => {
    service.runAs = runAs;
    const read = await runAs(...values);
    await blue.click(battle, button);
    return read;
  };
  await becomes(world, await run(red, 'battle resume'), isCurrent);
});

test('a resumed challenge loses its buttons when it is declined while it is on its way', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const challenge = await run(red, 'challenge', { opponent: blue });
  await world.settled();
  const { service } = world.app;
  const runAs = service.runAs.bind(service);
  service.runAs = async (...values) => {
    service.runAs = runAs;
    const read = await runAs(...values);
    await blue.click(challenge, DECLINE);
    return read;
  };
  const copy = await becomes(world, await run(red, 'battle resume'), (message) => buttonsOf(message).length === 0);
  expect(copy).toShow(t('refusal-challenge-gone'));
});

test("format 1's live solo battles lose their clock, and are found by their commands", async () => {
  const world = await startWorld({ expectTrouble: true });
  const { serverId, members } = JSON.parse(readFileSync('test/fixtures/format-1/posted.json', 'utf8'));
  const guild = world.standIn.addGuild({ id: serverId });
  await world.stop();
  const file = 'test/fixtures/format-1/tallgrass.backup';
  await runRestore({ databaseUrl: `sqlite://${world.databaseFile}`, file, force: true });
  await world.restart();
  world.skip(DAY);
  for (const [name, command, id] of [
    ['Green', 'tower climb', '0mm94n4g0fbd8f443'],
    ['Gold', 'practice', '0mm94n5iw6c5319db'],
  ]) {
    const game = await gameOf(world, await run(guild.addMember({ name, id: members[name] }), command));
    expect([game.id, game.deadline, game.result]).toEqual([id, undefined, undefined]);
  }
});
