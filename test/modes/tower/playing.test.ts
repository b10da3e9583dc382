import { expect, test } from 'vitest';
import {
  ATTACK,
  AUTO,
  CLIMB,
  CLIMB_BY_TURNS,
  CONCEDE,
  FORFEIT,
  NEW_RUN,
  QUIT_RUN,
  RESTART_RUN,
  turnOn,
} from '../../../scripts/buttons.js';
import { sweepOldGames } from '../../../src/game/core/housekeeping.js';
import { addToIndex } from '../../../src/game/core/retention.js';
import { editTrainer } from '../../../src/game/players/trainers.js';
import { LISTS } from '../../../src/model/game-index.js';
import { towerRuns } from '../../../src/modes/tower/store/tables.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { gameIndexes } from '../../../src/store/tables/game-index.js';
import { DAY, run, trainerOf } from '../../game/helpers.js';
import { battleOn, ends, gameBehind } from '../../support/facts.js';
import { gift, level, lives, record, t } from '../../support/phrases.js';
import { expectRefusal, forfeit, press, smallPack, storedRows } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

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

const defeated = (count) => t('tower-defeated', { count });
const enemy = (name, left, at) => [name, lives(left), 'Pebble', at];

test('enemies take turns until a floor is cleared, across a restart, and the next floor is harder', async () => {
  const world = await towerWorld();
  const { red } = world;
  await train(world, red, 50);
  let { message } = await red.command('tower climb');
  expect(await battleOn(world, message)).toMatchObject({ floor: 1, number: 1, winner: 'Red', turns: 1 });
  expect(message).toShow(gift('Red'));
  const foes = [(await battleOn(world, message)).names[1]];
  for (let battle = 2; battle <= 6; battle++) {
    if (battle === 5) {
      await world.restart();
      const { text } = await red.command('tower progress');
      expect(text).toShow(t('tower-next-up', { enemy: 'Lass' }), defeated(4), t('tower-best-floor', { floor: 0 }));
      expect(text).toShow(...enemy('Red', 2, 54), 'Youngster', lives(0), 'Lass', lives(1), 'Hiker', lives(1));
    }
    message = await press(message, [red, CLIMB]);
    foes.push((await battleOn(world, message)).names[1]);
  }
  expect(foes).toEqual(['youngster', 'lass', 'hiker', 'youngster', 'lass', 'hiker']);
  expect(message).toShow(t('tower-cleared', { floor: 1 }), t('tower-floor-open', { floor: 2 }), defeated(6));
  expect(await red.command('trainer')).toShow(
    record(0, 0, 0),
    level(56),
    t('trainer-best-floor', { floor: 1 }),
    t('trainer-runs', { cleared: 1, lost: 0 }),
  );
  await expectRefusal(world, () => red.command('tower start', { floor: 3 }), 'floor-locked', 2);

  // Five levels higher, and three more types seen: all four of this pack.
  expect(await battleOn(world, await press(message, [red, NEW_RUN]))).toMatchObject({
    floor: 2,
    number: 1,
    pokedex: [25, 100],
  });
  expect(await red.command('tower progress')).toShow(...enemy('Lass', 2, 6));
});

test('a draw costs both a life, and a floor counts only with a life left and three enemies', async () => {
  const world = await towerWorld();
  const { red, blue, green } = world;
  const started = await red.command('tower start', { enemies: 1 });
  const first = await press(started.message, [red, CLIMB]);
  expect(await battleOn(world, first)).toMatchObject({
    winner: null,
    turns: 4,
    lives: 1,
    enemyLives: [1],
    enemiesDefeated: 1,
  });
  const second = await press(first, [red, CLIMB]);
  expect(second).toShow(t('tower-run-over', { floor: 1 }), lives(0), defeated(2));
  expect(await red.command('trainer')).toShow(
    t('trainer-best-floor', { floor: 0 }),
    t('trainer-runs', { cleared: 0, lost: 1 }),
  );
  expect(await battleOn(world, await press(second, [red, NEW_RUN]))).toMatchObject({ floor: 1, number: 1 });

  await train(world, blue, 50);
  await blue.command('tower start', { enemies: 1 });
  await blue.command('tower climb');
  expect(await blue.command('tower climb')).toShow(t('tower-too-few', { enemies: 3 }));
  await expectRefusal(world, () => blue.command('tower start', { floor: 2 }), 'floor-locked', 1);

  await train(world, green, 1, 20);
  expect(await green.command('tower start')).toShow(t('tower-title', { floor: 20 }), ...enemy('Hiker', 2, 96));
  expect(await battleOn(world, await run(green, 'tower climb'))).toMatchObject({
    winner: 'youngster',
    lives: 1,
    enemiesDefeated: 0,
  });
  expect(await green.command('tower progress')).toShow(...enemy('Youngster', 2, 97));
});

test('a battle by turns survives a restart, and quitting or starting over counts as lost', async () => {
  const world = await towerWorld();
  const { red } = world;
  const live = await press((await red.command('tower climb', { play: 'turns' })).message, [red, ATTACK]);
  expect(await battleOn(world, live)).toMatchObject({ number: 1, turns: 1, hp: [3.5, 3.5] });
  expect(textOf(await run(red, 'tower climb'))).toBe(textOf(live));
  await world.restart();
  const drawn = await press(live, [red, ATTACK], [red, AUTO]);
  expect(drawn).toShow(t('battle-drawn', { turns: 4 }));

  const next = await press(drawn, [red, CLIMB]);
  expect(turnOn(next)).toBe(1);
  const before = await storedRows(world);
  const asked = await red.command('tower start', { enemies: 2 });
  expect(asked.private).toBe(true);
  expect(await storedRows(world)).toEqual(before);
  const restarted = await red.click(asked.message, RESTART_RUN);
  expect(await ends(world, next)).toShow(t('tower-run-over', { floor: 1 }));
  await expectRefusal(world, () => red.click(asked.message, RESTART_RUN), 'run-moved-on');
  const [progress] = restarted.followUps;
  expect(textOf(progress)).toContain('Lass');
  expect(textOf(progress)).not.toContain('Hiker');

  const conceded = await forfeit(world, red, await press(progress, [red, CLIMB_BY_TURNS]));
  expect(conceded).toShow(lives(1), defeated(0));
  expect(await red.click(await run(red, 'tower quit'), QUIT_RUN)).toShow(t('tower-run-over', { floor: 1 }));
  expect(await red.command('trainer')).toShow(t('trainer-runs', { cleared: 0, lost: 2 }));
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
  await expectRefusal(world, () => red.click(message, CLIMB), 'run-moved-on');

  await world.restart(smallPack({ roster: ['Cinder,Ice,900,900,900,900,Cinder'], chart: ['Ice,Mud', '1,1', '1,1'] }));
  await red.command('pick-team', { method: 'random' });
  const third = await run(red, 'tower climb');
  expect(await battleOn(world, third)).toMatchObject({ number: 3, winner: 'Red', lines: [['Pebble'], []] });
  expect((await gameBehind(world, third)).setup.sides[0].team).toMatchObject([{ level: 52 }]);
});

test('Next battle leaves the result that it was pressed on, whether or not that is the latest', async () => {
  const world = await towerWorld();
  await train(world, world.red, 50);
  const first = await run(world.red, 'tower climb');
  const second = await run(world.red, 'tower climb');
  const results = [first, second].map(textOf);
  await expectRefusal(world, () => world.red.click(first, CLIMB), 'run-moved-on');
  expect(await battleOn(world, await press(second, [world.red, CLIMB]))).toMatchObject({ number: 3 });
  expect([first, second].map((message) => textOf(world.standIn.current(message)))).toEqual(results);
});

test('however a run is given up, it asks first, and its enemy lives count as battles', async () => {
  const world = await towerWorld();
  const { red } = world;
  const cost = (left) => t('tower-giving-up-cost', { left });
  const byTurns = () => run(red, 'tower climb', { play: 'turns' });
  await train(world, red, 50);

  await red.command('tower climb');
  const before = await storedRows(world);
  const quit = await run(red, 'tower quit');
  expect(quit).toShow(cost(5));
  expect(await storedRows(world)).toEqual(before);
  await red.click(quit, QUIT_RUN);

  await red.command('tower start');
  await expectRefusal(world, () => red.click(quit, QUIT_RUN), 'run-moved-on');
  await byTurns();
  const restart = await run(red, 'tower start');
  expect(restart).toShow(cost(6));
  await red.click(restart, RESTART_RUN);

  await forfeit(world, red, await byTurns());
  const lastLife = await press(await byTurns(), [red, FORFEIT]);
  expect(lastLife).toShow(t('tower-forfeit-last-life', { floor: 1 }), cost(6));
  await red.click(lastLife, CONCEDE);

  await forfeit(world, red, await byTurns());
  await byTurns();
  await world.settled();
  world.skip(31 * DAY);
  for await (const _ of sweepOldGames(world.app.service, expect.unreachable));

  for (let battle = 1; battle <= 6; battle++) await red.command('tower climb');
  // Battles fought, and enemy lives left, in each of the five runs.
  const battles = 1 + 5 + (1 + 6) + (2 + 6) + (2 + 6) + 6;
  expect((await trainerOf(world, red)).tower).toMatchObject({ lost: 4, best: { floor: 1, battles } });
});

test('a live battle outlasts a full list of games, and one that is evicted counts as lost', async () => {
  const world = await towerWorld();
  const { red } = world;
  const runNow = () => world.app.service.store.get(towerRuns, red.id);
  // Play cannot fill the list with live battles alone, so this makes it hold one.
  async function evict() {
    const list = { ...LISTS.solo, limit: 1 };
    await world.app.service.run(async (action) => {
      action.transaction.set(gameIndexes, red.id, { [list.name]: [(await runNow()).latestBattle] });
      await addToIndex(action, red.id, list, 'newer');
    });
  }
  await train(world, red, 50);
  const live = await run(red, 'tower climb', { play: 'turns' });
  for (let game = 0; game < LISTS.solo.limit; game++) await red.command('risk', { budget: 1 });
  expect(textOf(await run(red, 'tower climb'))).toBe(textOf(live));

  await evict();
  expect((await runNow()).tower).toMatchObject({ lives: 1, enemies: [{ lives: 2 }, { lives: 2 }, { lives: 2 }] });
  expect(await red.click(live, ATTACK)).toBeRefused('game-gone');
  expect(await battleOn(world, await run(red, 'tower climb', { play: 'turns' }))).toMatchObject({ number: 2 });

  await evict();
  expect((await trainerOf(world, red)).tower).toMatchObject({ battles: 2, lost: 1, cleared: 0, unfought: 6 });
  expect(await red.command('tower progress')).toShow(t('tower-ladder-count', { total: 8, unfought: 6 }));
  await expectRefusal(world, () => red.command('tower quit'), 'no-run');
});

test('the top of the tower has its own ending, which takes three enemies', async () => {
  const world = await towerWorld();
  const { red } = world;
  const climb = async (battles) => {
    for (let battle = 1; battle < battles; battle++) await red.command('tower climb');
    return red.command('tower climb');
  };
  await train(world, red, 100, 19);
  const weaken = () =>
    world.app.service.run(async ({ transaction }) => {
      const present = await transaction.get(towerRuns, red.id);
      for (const enemy of present.tower.enemies) enemy.team[0].level = 1;
      transaction.set(towerRuns, red.id, present);
    });
  await red.command('tower start', { enemies: 1 });
  await weaken();
  expect((await climb(2)).text).not.toContain(t('tower-top'));
  await red.command('tower start');
  await weaken();
  const ending = [t('tower-top'), 'Pebble', t('tower-summit-score', { battles: 8 })];
  expect(await climb(6)).toShow(...ending);
  expect(await red.command('tower progress')).toShow(...ending);
});
