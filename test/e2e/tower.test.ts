import { expect, test } from 'vitest';
import { ATTACK, AUTO, CLIMB, CLIMB_BY_TURNS, NEW_RUN, RESTART_RUN } from '../../scripts/buttons.js';
import { editTrainer } from '../../src/game/players/trainers.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { expectRefusal, forfeit, labels, press, shows, smallPack, storedRows } from '../support/play.js';
import { startWorld } from '../support/world.js';

// Everyone has one Pebble and two lives. Pebbles of one level draw in four turns; a far higher one wins in one.
function towerWorld() {
  const rules = { teamLimit: 1, minLives: 2, maxLives: 2 };
  return startWorld({ settings: smallPack({ roster: ['Pebble,Stone,5,4,4,1,Pebble'], rules }) });
}

function train(world, member, level, bestFloor?) {
  return world.app.service.run(async (action) => {
    const trainer = await editTrainer(action, member.id);
    trainer.pokemon['Pebble#1'] = [level, 0];
    if (bestFloor) trainer.tower.best = { floor: bestFloor, battles: 1 };
  });
}

const foeIn = (message) => /🔵 (\w+) · Pokédex/.exec(textOf(message))[1];

test('enemies take turns until a floor is cleared, across a restart, and the next floor is harder', async () => {
  const world = await towerWorld();
  const { red } = world;
  await train(world, red, 50);
  let { message } = await red.command('tower climb');
  expect(textOf(message)).toMatch(/Tower floor 1 · Battle 1[^]*\*\*Red\*\* wins in 1 turn![^]*had no team/);
  const foes = [foeIn(message)];
  for (let battle = 2; battle <= 6; battle++) {
    if (battle === 5) {
      await world.restart();
      const { text } = await red.command('tower progress');
      expect(text).toMatch(/Floor 1\nNext up: \*\*Lass\*\*[^]*Enemies defeated: \*\*4\*\* · Best floor: \*\*none yet/);
      expect(text).toMatch(
        /Red · \S+ 2 lives\nPebble\sLv\s54\nYoungster · no lives[^]*Lass · \S+ 1 life[^]*Hiker · \S+ 1 life/,
      );
    }
    message = await press(message, [red, CLIMB]);
    foes.push(foeIn(message));
  }
  expect(foes).toEqual(['Youngster', 'Lass', 'Hiker', 'Youngster', 'Lass', 'Hiker']);
  expect(textOf(message)).toMatch(/Floor 1 cleared!\*\* Floor 2 is open[^]*Enemies defeated: \*\*6\*\*/);
  expect((await red.command('trainer')).text).toMatch(/0W 0L 0D[^]*Lv 56[^]*Best floor: 1\n1 cleared, 0 lost/);
  await expectRefusal(world, () => red.command('tower start', { floor: 3 }), 'floor-locked', 2);

  // Five levels higher, and three more types seen: all four of this pack.
  expect(textOf(await press(message, [red, NEW_RUN]))).toMatch(/Tower floor 2 · Battle 1[^]*Youngster · Pokédex 100%/);
  expect((await red.command('tower progress')).text).toMatch(/Lass · \S+ 2 lives\nPebble\sLv\s6/);
});

test('a draw costs both a life, and a floor counts only with a life left and three enemies', async () => {
  const world = await towerWorld();
  const { red, blue, green } = world;
  const started = await red.command('tower start', { enemies: 1 });
  const first = await press(started.message, [red, CLIMB]);
  expect(textOf(first)).toMatch(/draw\*\* after 4 turns[^]*1 life\. Enemies defeated: \*\*1\*\*[^]*Youngster 1/);
  const second = await press(first, [red, CLIMB]);
  expect(textOf(second)).toMatch(/The run is over[^]*no lives\. Enemies defeated: \*\*2\*\*/);
  expect((await red.command('trainer')).text).toContain('Best floor: none yet\n0 cleared, 1 lost');
  expect(textOf(await press(second, [red, NEW_RUN]))).toContain('Tower floor 1 · Battle 1');

  await train(world, blue, 50);
  await blue.command('tower start', { enemies: 1 });
  await blue.command('tower climb');
  expect((await blue.command('tower climb')).text).toContain('Beat at least 3 enemies to open the next');
  await expectRefusal(world, () => blue.command('tower start', { floor: 2 }), 'floor-locked', 1);

  await train(world, green, 1, 20);
  expect((await green.command('tower start')).text).toMatch(/Floor 20[^]*Hiker · \S+ 2 lives\nPebble\sLv\s96/);
  expect((await green.command('tower climb')).text).toMatch(
    /\*\*Youngster\*\* wins[^]*1 life\. Enemies defeated: \*\*0/,
  );
  expect((await green.command('tower progress')).text).toMatch(/Youngster · \S+ 2 lives\nPebble\sLv\s97/);
});

test('a battle by turns survives a restart, and quitting or starting over counts as lost', async () => {
  const world = await towerWorld();
  const { red } = world;
  const live = await press((await red.command('tower climb', { play: 'turns' })).message, [red, ATTACK]);
  expect(textOf(live)).toMatch(/Battle 1 · Turn 2[^]*4\/5 HP/);
  expect(textOf((await red.command('tower climb')).message)).toBe(textOf(live));
  await world.restart();
  const drawn = await press(live, [red, ATTACK], [red, AUTO]);
  expect(textOf(drawn)).toContain('draw** after 4 turns');

  const next = await press(drawn, [red, CLIMB]);
  expect(labels(next)).toEqual(['Attack', 'Special', 'Auto', 'Forfeit']);
  const before = await storedRows(world);
  const asked = await red.command('tower start', { enemies: 2 });
  expect(asked.private).toBe(true);
  expect(await storedRows(world)).toEqual(before);
  const restarted = await red.click(asked.message, RESTART_RUN);
  expect(textOf(await shows(world, next, 'forfeited'))).toContain('The run is over');
  await expectRefusal(world, () => red.click(asked.message, RESTART_RUN), 'run-moved-on');
  const [progress] = restarted.followUps;
  expect(textOf(progress)).toContain('Lass');
  expect(textOf(progress)).not.toContain('Hiker');

  const conceded = await forfeit(world, red, await press(progress, [red, CLIMB_BY_TURNS]));
  expect(textOf(conceded)).toMatch(/1 life\. Enemies defeated: \*\*0/);
  expect((await red.command('tower quit')).text).toContain('The run is over');
  expect((await red.command('trainer')).text).toContain('0 cleared, 2 lost');
  await expectRefusal(world, () => red.command('tower quit'), 'no-run');
  await expectRefusal(world, () => red.click(conceded, CLIMB), 'no-run');
});

test('Next battle works once and for its owner only, and a run keeps its line-up and figures', async () => {
  const world = await towerWorld();
  const { red, blue } = world;
  await train(world, red, 50);
  const { message } = await red.command('tower climb');
  await expectRefusal(world, () => blue.click(message, CLIMB), 'not-your-run');
  await Promise.all([red.click(message, CLIMB), red.click(message, CLIMB)]);
  const stale = await expectRefusal(world, () => red.click(message, CLIMB), 'stale');
  expect(stale.text).toContain('Battle 2');

  await world.restart(smallPack({ roster: ['Cinder,Ice,900,900,900,900,Cinder'], chart: ['Ice,Mud', '1,1', '1,1'] }));
  await red.command('pick-team', { method: 'random' });
  expect((await red.command('tower climb')).text).toMatch(/Battle 3[^]*\*\*Pebble\*\* · Lv 53[^]*Pebble beat Pebble/);
});
