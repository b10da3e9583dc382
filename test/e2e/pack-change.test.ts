import { expect, test } from 'vitest';
import { ACCEPT, PLAY, SAVE_TEAM } from '../../scripts/buttons.js';
import { DAYS_KEPT } from '../../src/model/game.js';
import { sweepPuzzles } from '../../src/modes/daily/game/puzzles.js';
import { dailyPuzzles } from '../../src/modes/daily/store/tables.js';
import { DAY, gameOf, pickRanked, playOut, run, solutionOn } from '../game/helpers.js';
import { delivered, postsIn, start } from '../modes/tournament/helpers.js';
import { packWith } from '../pack/folders.js';
import { t } from '../support/phrases.js';
import { expectRefusal, pickTeam, smallPack, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

const RANKED = { ranked: true };
/** The small pack, less Sprout and Shell. */
const REMAINING = [
  'Cinder,Fire,20,22,10,8,Cinder>Blaze',
  'Puddle,Water,30,10,12,3,Puddle>Lagoon',
  'Pebble,Stone,5,4,4,1,Pebble',
];
const shrunken = () => smallPack({ roster: REMAINING });
const namesOn = ({ setup }) => setup.sides.map(({ team }) => team.map(({ species }) => species.name));

test('a ranked team that has lost species is mended before it plays, on either side of a challenge', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue } = world;
  await pickRanked(red, 'Cinder', 'Sprout', 'Shell');
  await pickRanked(blue, 'Puddle');
  const sent = await red.command('challenge', { opponent: blue, ...RANKED });
  const received = await blue.command('challenge', { opponent: red, ...RANKED });
  await world.settled();
  await world.restart(shrunken());

  await expectRefusal(world, () => red.command('challenge', RANKED), 'team-outdated', 'Sprout', 'Shell');
  await expectRefusal(world, () => red.click(received.message, ACCEPT), 'team-outdated', 'Sprout', 'Shell');
  const told = await expectRefusal(world, () => blue.click(sent.message, ACCEPT), 'their-team-outdated', 'Red');
  expect(told.text).not.toContain('Sprout');

  await red.click((await red.command('pick-team', RANKED)).message, SAVE_TEAM);
  const battle = (await blue.click(sent.message, ACCEPT)).message;
  expect(namesOn(await gameOf(world, battle))).toEqual([['Cinder'], ['Puddle']]);
});

test('so is one that a smaller team size cuts short, or that new prices put over the budget', async () => {
  const world = await startWorld();
  await pickRanked(world.red, 'Magikarp', 'Caterpie');
  await world.restart(
    smallPack({
      roster: ['Magikarp,Water,1,1,1,1,Magikarp', 'Caterpie,Grass,1,1,1,1,Caterpie'],
      rules: { teamLimit: 1 },
    }),
  );
  await expectRefusal(world, () => world.red.command('challenge', RANKED), 'team-outdated', 'Caterpie');

  // The budget is two at the average price of 7, and these two cost 20.
  const roster =
    'name,type,hp,attack,defence,speed,line,price\nMagikarp,Water,1,1,1,1,Magikarp,10\nCaterpie,Grass,1,1,1,1,Caterpie,10\nOnix,Fire,1,1,1,1,Onix,1';
  await world.restart({ packDir: packWith({ 'species.csv': roster, 'rules.json': '{"teamLimit": 2}' }) });
  await expectRefusal(world, () => world.red.command('challenge', RANKED), 'team-repriced');
});

test('an unranked team is not played short either, and a saved ranked team is not loaded as if whole', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue } = world;
  await pickTeam(red, 'Cinder', 'Sprout');
  await red.command('team save', { name: 'Old' });
  await world.restart(shrunken());
  for (const command of ['tower climb', 'practice', 'challenge']) {
    await expectRefusal(world, () => red.command(command), 'team-outdated', 'Sprout');
  }
  await expectRefusal(world, () => blue.command('practice', { rival: red }), 'rival-team-outdated', 'Red');
  expect(await red.command('team load', { name: 'Old', ...RANKED })).toShow('Sprout', t('teams-mend-first'));
  await expectRefusal(world, () => red.command('challenge', RANKED), 'team-outdated', 'Sprout');

  await world.restart();
  expect(namesOn(await gameOf(world, await startBattle(world, red, blue, RANKED)))[0]).toEqual(['Cinder', 'Sprout']);
});

test("today's puzzle stands for everyone under a new pack, and is swept with its battles", async () => {
  const world = await startWorld();
  const { setup } = await gameOf(world, await run(world.red, 'daily'));
  const solution = await solutionOn(world, '2026-03-02');
  await world.restart(smallPack());
  const puzzle = await run(world.blue, 'daily');
  expect((await gameOf(world, puzzle)).setup).toEqual(setup);
  expect(await playOut(world.blue, puzzle, solution)).toShow(t('daily-solved-in', { attempts: 1 }));

  const isKeptAfter = async (days) => {
    world.skip(days * DAY);
    await sweepPuzzles(world.app.service);
    return (await world.app.service.store.get(dailyPuzzles, '2026-03-02')) !== undefined;
  };
  expect([await isKeptAfter(DAYS_KEPT), await isKeptAfter(1)]).toEqual([true, false]);
});

test('in a tournament, whoever checked in before the change is called back, and mends their team first', async () => {
  const world = await startWorld({ settings: smallPack(), isHurried: true });
  const { red, blue } = world;
  await pickRanked(red, 'Cinder', 'Sprout');
  await pickRanked(blue, 'Puddle');
  const announcement = await start(world, [red, blue], { teams: 'ranked' });
  await red.click(announcement, PLAY);
  await delivered(world);
  await world.restart(shrunken());

  const { message } = await blue.click(announcement, PLAY);
  expect([message.content, message.pinged]).toEqual([t('team-recalled', { player: `<@${red.id}>` }), [red.id]]);
  expect((await blue.click(announcement, PLAY)).private).toBe(true);
  expect(await red.click(announcement, PLAY)).toBeRefused('team-outdated');
  await pickRanked(red, 'Cinder', 'Pebble');
  await red.click(announcement, PLAY);
  await delivered(world);
  expect(namesOn(await gameOf(world, postsIn(world).at(-1)))).toEqual([['Cinder', 'Pebble'], ['Puddle']]);
});
