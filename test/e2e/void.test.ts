import { expect, test, vi } from 'vitest';
import { ACCEPT, ATTACK, AUTO, LOG, SPECIAL } from '../../scripts/buttons.js';
import { games } from '../../src/store/tables/game.js';
import { standings } from '../../src/store/tables/ladder.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { gameIdOf, run, tap } from '../game/helpers.js';
import { delivered, getUnderWay, start, startHurriedWorld } from '../modes/tournament/helpers.js';
import { battleOn, ends, gameBehind, recordOf } from '../support/facts.js';
import { t } from '../support/phrases.js';
import { press, startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';

const VOID = { winner: null, forfeit: false, void: true };
const trainersOf = ({ app, red, blue }: World) =>
  Promise.all([red, blue].map(({ id }) => app.service.store.get(trainers, id)));

/** Lets a turn run out, and has Red look, since no timer fires. */
async function runOut(world: World) {
  world.skip(91);
  await world.red.command('battle resume');
  await world.settled();
}

/** Long enough that a few turns end nothing. */
async function longBattle(world: World, options = {}) {
  const team = { pokemon1: 'Chansey', pokemon2: 'Onix', pokemon3: 'Slowpoke', pokemon4: 'Tangela' };
  for (const member of [world.red, world.blue]) await member.command('pick-team', team);
  return startBattle(world, world.red, world.blue, options);
}

test.each([true, false])('a battle that both leave is void, and changes no trainer (ranked: %s)', async (ranked) => {
  const world = await startWorld();
  const { red, blue } = world;
  let battle = await longBattle(world, { ranked });
  const before = await trainersOf(world);
  battle = await press(battle, [red, ATTACK], [blue, ATTACK]);
  await runOut(world);

  expect((await gameBehind(world, battle)).result).toEqual(VOID);
  expect(await trainersOf(world)).toEqual(before.map((trainer) => ({ ...trainer, liveBattles: [] })));
  expect(await world.app.service.store.get(standings, `${world.guild.id}:${red.id}`)).toEqual({
    name: 'Red',
    listed: {},
  });
  const ended = await ends(world, battle);
  expect(ended).toShow(t('result-void'));
  expect(await red.click(ended, LOG)).toShow(t('result-void'));
  expect(await blue.command('battle history')).toShow(t('history-entry-void', { opponent: '**Red**' }));
});

test.each([
  { alone: 0, isVoid: true },
  { alone: 2, isVoid: true },
  { alone: 3, isVoid: false },
])('leaving after $alone turns against an absent opponent (void: $isVoid)', async ({ alone, isVoid }) => {
  const world = await startWorld();
  await tap(world.red, await longBattle(world), ATTACK);
  await runOut(world);
  let battle = await run(world.red, 'battle resume');
  for (let turn = 0; turn < alone; turn++) battle = await tap(world.red, battle, SPECIAL);
  const warning = t('battle-void-deadline', { when: '' }).trim();
  expect(battle.embeds[0].description.includes(warning)).toBe(isVoid);
  await runOut(world);
  expect((await gameBehind(world, battle)).result.void ?? false).toBe(isVoid);
  expect((await recordOf(world, world.red)).includes(1)).toBe(!isVoid);
});

test.each(['before', 'after'])('stalling voids nothing against Auto that was chosen %s a missed turn', async (when) => {
  const world = await startWorld();
  const { red, blue } = world;
  const battle = await longBattle(world);
  if (when === 'after') {
    await tap(red, battle, ATTACK);
    await runOut(world);
  }
  await tap(blue, await run(blue, 'battle resume'), AUTO);
  await runOut(world);
  expect((await gameBehind(world, battle)).result).not.toHaveProperty('void');
  expect((await battleOn(world, battle)).turns).toBeGreaterThan(3);
});

test.each(['turns', 'instant'])('a Risk draft in which neither picks is void (play: %s)', async (play) => {
  const world = await startWorld();
  const { red, blue } = world;
  const draft = await tap(blue, await run(red, 'risk', { opponent: blue, play }), ACCEPT);
  await runOut(world);
  await runOut(world);
  expect((await world.app.service.store.get(games, gameIdOf(draft))).result).toEqual(VOID);
  for (const trainer of await trainersOf(world)) expect(trainer.risk).toEqual({ wins: 0, losses: 0 });
  expect(await world.app.service.store.get(standings, `${world.guild.id}:${red.id}`)).toEqual({
    name: 'Red',
    listed: {},
  });
  await vi.waitFor(() => expect(world.standIn.current(draft)).toShow(t('result-void')));
});

test.each(['knockout', 'swiss'])('a void %s game is as if neither came, and crowns nobody', async (format) => {
  const world = await startHurriedWorld();
  await start(world, [world.red, world.blue], { format });
  const battle = await getUnderWay(world, world.red, world.blue);
  await runOut(world);
  const tournament = await delivered(world);
  expect(tournament.rounds[0][0].result).toMatchObject({ winner: null, played: false, missed: [0, 1] });
  expect([tournament.stage, tournament.champion]).toEqual(['finished', undefined]);
  await vi.waitFor(() => expect(world.standIn.current(battle)).toShow(t('result-void'), t('result-void-tournament')));
});
