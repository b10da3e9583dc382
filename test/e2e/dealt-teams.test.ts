import { expect, test } from 'vitest';
import { ACCEPT, ATTACK, AUTO, CANCEL, DECLINE, EVEN_MATCH, offers, REMATCH } from '../../scripts/buttons.js';
import { startPractice } from '../../src/modes/practice/game/practice.js';
import { buttonsOf } from '../../src/playground/stand-in/stand-in.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { battleOn, gameBehind, recordOf } from '../support/facts.js';
import { bold, t } from '../support/phrases.js';
import { expectRefusal, labels, pickTeam, press, smallPack, startBattle } from '../support/play.js';
import { helpPages } from '../support/help.js';
import { startWorld } from '../support/world.js';

const STRONG = ['Mewtwo', 'Mew', 'Zapdos', 'Moltres', 'Articuno', 'Tauros'];

/** Each player's species, by their name. */
async function teamsOn(world, message) {
  const { seats, setup } = await gameBehind(world, message);
  const teams = setup.sides.map(({ team }) => team.map(({ species }) => species.name));
  return Object.fromEntries(seats.map((seat, side) => [seat.name ?? 'Computer', teams[side]]));
}

async function playAgain(world, battle, asker, other) {
  const challenge = await asker.click(battle, REMATCH);
  await world.settled();
  return press(challenge.message, [other, ACCEPT], [asker, AUTO], [other, AUTO]);
}

test('a dealt challenge deals on acceptance, plays Rotate, counts in the record and pays nothing', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await pickTeam(red, ...STRONG);
  const challenge = await red.command('challenge', { opponent: blue, teams: 'dealt' });
  expect(labels(challenge.message)).toEqual(['Accept', 'Decline', 'Cancel']);
  expect(JSON.stringify(await gameBehind(world, challenge.message))).not.toMatch(/seed|setup/);

  const battle = await press(challenge.message, [blue, ACCEPT], [red, AUTO], [blue, AUTO]);
  const { setup, result } = await gameBehind(world, battle);
  expect(setup.mode).toBe('rotate');
  expect(new Set(Object.values(await teamsOn(world, battle)).flat()).size).toBe(12);
  expect(await recordOf(world, red)).toEqual([0, 1, null].map((winner) => Number(result.winner === winner)));
  for (const [{ id }, team] of [
    [red, STRONG],
    [blue, []],
  ]) {
    const trainer = await world.app.service.store.get(trainers, id);
    expect([trainer.team, trainer.pokemon, trainer.pokedex]).toEqual([team, {}, []]);
  }
});

test.each(['red', 'blue'])('a rematch that %s asks for swaps the teams once, and then deals afresh', async (who) => {
  const world = await startWorld();
  const { red, blue } = world;
  const [asker, other] = who === 'red' ? [red, blue] : [blue, red];
  const first = await press(await startBattle(world, red, blue, { teams: 'dealt' }), [red, AUTO], [blue, AUTO]);
  const { Red, Blue } = await teamsOn(world, first);
  await world.settled();
  // A rematch that is turned down does not use up the swap.
  await other.click((await asker.click(first, REMATCH)).message, DECLINE);
  world.skip(10 * 60);
  const second = await playAgain(world, first, asker, other);
  expect(await teamsOn(world, second)).toEqual({ Red: Blue, Blue: Red });
  for (const battle of [second, first]) {
    const fresh = await teamsOn(world, await playAgain(world, battle, asker, other));
    expect([Red, Blue]).not.toContainEqual(fresh.Red);
  }
});

test('a ranked dealt battle is rated, and its rematch deals afresh', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const options = { teams: 'dealt', ranked: true, criterion: 'speed' };
  const first = await press(await startBattle(world, red, blue, options), [red, AUTO], [blue, AUTO]);
  expect(Object.keys((await battleOn(world, first)).ratings)).toEqual(['Red', 'Blue']);
  const second = await playAgain(world, first, red, blue);
  expect(await gameBehind(world, second)).toMatchObject({
    purpose: { ranked: true, dealt: true },
    setup: { mode: 'optimise', criterion: 'speed' },
  });
  expect(Object.values(await teamsOn(world, first))).not.toContainEqual((await teamsOn(world, second)).Red);
});

test.each([
  [{}, 'Rotate', { mode: 'rotate' }],
  [{ mode: 'set' }, 'Set', { mode: 'set' }],
  [{ criterion: 'attack' }, 'Optimise', { mode: 'optimise', criterion: 'attack' }],
])('Even match on a challenge with %o says that it plays %s, and starts at once', async (options, name, format) => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const { message, text } = await red.command('challenge', { opponent: blue, ...options });
  expect(labels(message)).toEqual(['Accept', 'Even match', 'Decline', 'Cancel']);
  expect(text).toMatch(new RegExp(`Even match.*${name}`));
  await expectRefusal(world, () => red.click(message, EVEN_MATCH), 'only-opponent-answers');
  await expectRefusal(world, () => green.click(message, EVEN_MATCH), 'spectator');
  const started = await blue.click(message, EVEN_MATCH);
  expect(offers(started.message, ATTACK)).toBe(true);
  expect(await gameBehind(world, started.message)).toMatchObject({ purpose: { dealt: true }, setup: format });
});

test('the rematch of an own-teams battle offers Even match in the mode that was typed', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const battle = await press(await startBattle(world, red, blue, { mode: 'set' }), [red, AUTO], [blue, AUTO]);
  expect((await gameBehind(world, (await red.click(battle, REMATCH)).message)).evenMatch.mode).toBe('set');
});

test.each([{ play: 'instant' }, { ranked: true }])('there is no Even match with %o', async (options) => {
  const { red, blue } = await startWorld();
  const { message } = await red.command('challenge', { opponent: blue, ...options });
  expect(labels(message)).toEqual(['Accept', 'Decline', 'Cancel']);
});

test('a favourite makes Even match the main button, and is judged by progress and not by species', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  await pickTeam(red, ...STRONG);
  const level = await red.command('challenge', { opponent: blue });
  expect((await gameBehind(world, level.message)).favourite).toBeUndefined();
  await red.click(level.message, CANCEL);

  await startBattle(world, red, green, { play: 'instant', mode: 'rotate' });
  const uneven = await blue.command('challenge', { opponent: red });
  expect(uneven).toShow(t('challenge-favourite', { favourite: bold('Red') }));
  expect(buttonsOf(uneven.message).slice(0, 2)).toMatchObject([
    { label: 'Even match', style: 3 },
    { label: 'Accept', style: 2 },
  ]);
});

test('dealt practice pays nothing, swaps once, and takes no rival', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await expectRefusal(world, () => red.command('practice', { teams: 'dealt', rival: blue }), 'rival-with-dealt');
  const first = await press((await red.command('practice', { teams: 'dealt' })).message, [red, AUTO]);
  const second = await press(first, [red, REMATCH], [red, AUTO]);
  const third = await press(second, [red, REMATCH], [red, AUTO]);
  const { Red, Computer } = await teamsOn(world, first);
  expect(await teamsOn(world, second)).toEqual({ Red: Computer, Computer: Red });
  expect([Red, Computer]).not.toContainEqual((await teamsOn(world, third)).Red);
  expect((await gameBehind(world, third)).setup.mode).toBe('rotate');
  const { team, pokemon, pokedex } = await world.app.service.store.get(trainers, red.id);
  expect([team, pokemon, pokedex, await recordOf(world, red)]).toEqual([[], {}, [], [0, 0, 0]]);
});

test('a dealt challenge to the bot leads to dealt practice', async () => {
  const world = await startWorld();
  const offer = await world.red.command('challenge', { opponent: world.standIn.bot, teams: 'dealt' });
  const battle = await press(offer.message, [world.red, /^deal:easy/]);
  expect(await battleOn(world, battle)).toMatchObject({ type: 'practice', dealt: true });
});

test('a pack that allows no deal says so, and offers none', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue } = world;
  const options = world.standIn
    .commands()
    .flatMap(({ options = [] }) => options.filter(({ name }) => name === 'teams'));
  const onlyOwn = { description: t('dealt-option-unavailable'), choices: [{ value: 'own' }] };
  expect(options).toMatchObject([onlyOwn, onlyOwn]);
  // A client may still hold the commands of an earlier pack.
  const plan = { format: { mode: 'rotate', criterion: 'hp' }, difficulty: 'easy', dealt: true };
  const practice = world.app.service.runAs({ member: { id: red.id, name: 'Red' } }, (action) =>
    startPractice(action, plan),
  );
  await expect(practice).rejects.toMatchObject({ reason: { code: 'no-deal' } });
  expect(await helpPages(red)).not.toContain('dealt');
  expect(offers((await red.command('challenge', { opponent: blue })).message, EVEN_MATCH)).toBe(false);
});
