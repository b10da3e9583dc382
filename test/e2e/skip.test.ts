import { expect, test } from 'vitest';
import { ATTACK, AUTO, buttonFor, DETAILS, offers, SKIP, SPECIAL, turnOn } from '../../scripts/buttons.js';
import { isOver, startBattle as startEngine } from '../../src/engine/battle.js';
import { isSpecialClearlyBetter } from '../../src/engine/outlook.js';
import { playChoices } from '../../src/engine/turn.js';
import { makeMove } from '../../src/game/battle/moves.js';
import { gamesData } from '../../src/game/core/games-data.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { gameIdOf, gameOf, run, tap } from '../game/helpers.js';
import { gameBehind } from '../support/facts.js';
import { t } from '../support/phrases.js';
import { expectRefusal, pickTeam, press, smallPack, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

// A Wall takes any blow and fells nobody. Of any other two, the faster fells the slower.
const ROSTER = [
  'Wall,Stone,900,1,10,1,Wall',
  ...['Slug', 'Toad', 'Hare', 'Hawk', 'Comet'].map(
    (name, place) => `${name},Stone,10,100,10,${10 * (place + 1)},${name}`,
  ),
];

/**
 * Only the fourth pairing, Slug against Hawk, has a knockout. It comes into view at turn 2, when Red's Special would
 * reverse the back half of Wall, Slug, Wall, Wall, Wall, Wall, and so bring Slug forward to meet a Wall.
 */
async function duel(red = 'Wall Wall Wall Slug Wall Wall', blue = 'Wall Wall Wall Hawk Wall Wall') {
  const world = await startWorld({ settings: smallPack({ roster: ROSTER }) });
  await pickTeam(world.red, ...red.split(' '));
  await pickTeam(world.blue, ...blue.split(' '));
  return { world, ...world, battle: await startBattle(world, world.red, world.blue, { mode: 'rotate' }) };
}

const plain = (message) => textOf(message).replaceAll('\u00a0', ' ');
const withoutClock = (message) => plain(message).replace(/<t:.*/, '');

test('Skip attacks until the outlook favours Special, and then gives its player a whole turn', async () => {
  const { world, red, blue, battle } = await duel();
  expect(plain(battle)).toContain('🔴 ⭐**Attack 💥0 💀0** · Special 💥0 💀0');
  const first = await gameOf(world, battle);
  world.skip(60);
  const stopped = await press(battle, [red, SKIP], [blue, AUTO]);
  expect(turnOn(stopped)).toBe(2);
  expect(plain(stopped)).toContain('🔴 Attack 💥0 💀1 · ⭐**Special 💥0 💀0**');
  expect(stopped).toShow(t('battle-status', { player: '🔴 **Red**', status: 'choosing' }));
  expect((await gameOf(world, stopped)).deadline).toBeGreaterThan(first.deadline + 60_000);
  const details = plain((await red.click(stopped, DETAILS)).message);
  expect(details).toContain('Attack 💥0 💀1\n-# Wall against Wall\n-# Wall against Wall\n-# Slug 💀 against Hawk');
  expect(details).toContain('💀0**\n-# Wall against Wall\n-# Slug against Wall\n-# Wall against Hawk');
});

test('it attacks even when Special is favoured, and sums up what it played', async () => {
  const { world, red, blue, battle } = await duel('Slug Toad Wall Wall Slug Wall', 'Hare Hare Wall Wall Hawk Wall');
  let message = await press(battle, [blue, AUTO]);
  const summaries = [];
  while (offers(message, SKIP)) {
    const from = turnOn(message);
    message = await tap(red, message, SKIP);
    const to = (await gameBehind(world, message)).choices[0].length;
    if (to > from) summaries.push(plain(message).match(new RegExp(`⏩ Turns ${from}–${to}: .*`))[0]);
    world.skip(1);
  }
  expect((await gameBehind(world, message)).choices[0]).toMatch(/^A+$/);
  expect(summaries.join()).toMatch(/🔴 lost .*Slug/);
});

test.each(['easy', 'normal', 'hard'])(
  'against %s, it stops at every turn where Special is clearly better, and no other',
  async (difficulty) => {
    const world = await startWorld();
    let message = await run(world.red, 'practice', { teams: 'dealt', difficulty });
    const stops = [];
    while (offers((message = await tap(world.red, message, SKIP)), SKIP)) stops.push(turnOn(message));
    const { setup, choices } = await gameBehind(world, message);
    const favoured = [];
    const battle = startEngine(setup);
    for (playChoices(battle, choices, 1); !isOver(battle); playChoices(battle, choices, battle.turns + 1)) {
      if (isSpecialClearlyBetter(battle, 0)) favoured.push(battle.turns + 1);
    }
    expect(stops).toEqual(favoured);
    expect(stops.length).toBeGreaterThan(0);
  },
);

test('on the turn that it is pressed, it looks like any other choice, on the message and in an export', async () => {
  const seen = [];
  for (const control of [SKIP, SPECIAL]) {
    const { world, red, blue, battle } = await duel();
    const stopped = await press(battle, [red, SKIP], [blue, ATTACK]);
    const chosen = await tap(red, stopped, control);
    const { value } = await world.app.service.runAs({ member: { id: blue.id, name: 'Blue' } }, (action) =>
      gamesData.export(action),
    );
    seen.push([
      withoutClock(chosen),
      value.games.map(({ pending, auto, skips, recapFromTurn }) => [pending, auto, skips, recapFromTurn]),
    ]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test('it waits for a member each turn, and its player can take over', async () => {
  const { world, red, blue, battle } = await duel('Wall Wall', 'Wall Wall');
  const pressed = await tap(red, battle, SKIP);
  await expectRefusal(world, () => red.click(pressed, SKIP), 'already-skipping');
  const third = await press(pressed, [blue, ATTACK], [blue, SPECIAL]);
  expect(third).toShow(t('battle-status', { player: '🔴 **Red**', status: 'skipping' }));
  const fourth = await press(third, [red, SPECIAL], [blue, ATTACK], [blue, ATTACK]);
  expect((await gameOf(world, fourth)).choices).toEqual(['AAS', 'ASA']);
});

test('it does not undo a Special that has been chosen', async () => {
  const { world, red, battle } = await duel();
  const chosen = await tap(red, battle, SPECIAL);
  await expectRefusal(world, () => red.click(chosen, SKIP), 'already-chosen');
});

test.each([SKIP, AUTO])(
  'two who press Skip and %s, and then leave, have played a battle that counts',
  async (control) => {
    const { world, red, blue, battle } = await duel();
    expect(turnOn(await press(battle, [red, SKIP], [blue, control]))).toBe(2);
    await world.passTime(600);
    const { result, timedOut } = await gameOf(world, battle);
    expect(result).toMatchObject({ winner: 1, forfeit: false });
    expect([result.void, timedOut]).toEqual([undefined, undefined]);
  },
);

test('turns skipped against an absent member count, so Skip is no way to look ahead and void the battle', async () => {
  const { world, red, battle } = await duel('Wall Wall Wall Wall Wall Slug', 'Wall Wall Wall Wall Wall Hawk');
  await tap(red, battle, SKIP);
  await world.passTime(91);
  const stopped = await run(red, 'battle resume');
  expect(turnOn(stopped)).toBe(4);
  await tap(red, stopped, ATTACK);
  await world.passTime(91);
  expect((await gameOf(world, battle)).result).toMatchObject({ winner: 1 });
});

test('the daily puzzle has no outlook, and takes no Skip', async () => {
  const world = await startWorld();
  const { red } = world;
  const puzzle = await run(red, 'daily');
  expect(buttonFor(puzzle, SKIP)).toBeUndefined();
  expect(textOf(puzzle) + (await red.click(puzzle, DETAILS)).text).not.toContain('💀');
  const { value } = await world.app.service.runAs({ member: { id: red.id, name: 'Red' } }, (action) =>
    makeMove(action, gameIdOf(puzzle), 1, 'skip'),
  );
  expect(value).toMatchObject({ notice: { code: 'no-skip' }, game: { choices: ['', ''] } });
});
