import { expect, test } from 'vitest';
import {
  ATTACK,
  AUTO,
  FIRST,
  LAST,
  NEXT,
  offers,
  PREVIOUS,
  REMATCH,
  REPLAY,
  RETRY,
  REVIEW,
  SPECIAL,
  turnOn,
} from '../../../scripts/buttons.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { games } from '../../../src/store/tables/game.js';
import { bothPress, gameIdOf, gameOf, playOut, run, tap, trainerOf } from '../../game/helpers.js';
import { battleOn, recordOf } from '../../support/facts.js';
import { bold, gift, t, winsIn } from '../../support/phrases.js';
import { forfeit, labels, pickTeam, startBattle } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

test('a newcomer practises at every level and in every mode, and their record against members stays empty', async () => {
  const world = await startWorld();
  const { red } = world;
  const rounds = [
    [{}, 'normal', { mode: 'rotate' }],
    [{ difficulty: 'easy', mode: 'set' }, 'easy', { mode: 'set' }],
    [{ difficulty: 'hard', criterion: 'speed' }, 'hard', { mode: 'optimise', criterion: 'speed' }],
  ] as const;
  for (const [index, [options, difficulty, setup]] of rounds.entries()) {
    const battle = await run(red, 'practice', options);
    expect(await gameOf(world, battle)).toMatchObject({ setup, seats: [{}, { ai: { difficulty } }] });
    expect(textOf(battle).includes(gift('Red'))).toBe(index === 0);
    const finished = await tap(red, battle, ATTACK, AUTO);
    expect(labels(finished)).toEqual(expect.arrayContaining(['Rematch', 'Log', 'Review', 'Replay']));
  }
  expect(await recordOf(world, red)).toEqual([0, 0, 0]);
  expect(await red.command('practice', { mode: 'set', criterion: 'hp' })).toBeRefused('criterion-needs-optimise');

  const offer = await red.command('challenge', { opponent: world.standIn.bot, mode: 'rotate' });
  expect(offer.private).toBe(true);
  const battle = await red.click(offer.message!, /^practice:hard:/);
  expect(battle.private).toBe(false);
  expect(await gameOf(world, battle.message)).toMatchObject({
    setup: { mode: 'rotate' },
    seats: [{}, { ai: { difficulty: 'hard' } }],
  });
  expect(gameIdOf(await run(red, 'practice'))).toBe(gameIdOf(battle.message));
});

test("the computer's Pokédex starts no fuller than the player's", async () => {
  const world = await startWorld();
  const { red } = world;
  await pickTeam(red, 'Charmander', 'Vulpix', 'Growlithe', 'Ponyta', 'Magmar', 'Squirtle');
  // Two types of fifteen.
  expect(await battleOn(world, await run(red, 'practice'))).toMatchObject({ pokedex: [13, 13] });
});

test('a rival lends their team, and is not pinged, changed or held up', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  expect(await red.command('practice', { rival: blue })).toBeRefused('rival-has-no-team');
  expect(await red.command('practice', { rival: world.standIn.bot })).toBeRefused('rival-bot');
  await pickTeam(red, 'Mewtwo');
  await pickTeam(blue, 'Magikarp', 'Weedle');
  const before = await trainerOf(world, blue);

  const battle = await red.command('practice', { rival: blue });
  expect(battle).toShow(t('battle-borrowed-team', { rival: bold('Blue') }), 'Magikarp');
  expect(await blue.click(battle.message!, ATTACK)).toBeRefused('spectator');
  expect((await blue.command('challenge', { opponent: green })).pinged).toEqual([green.id]);
  const finished = await playOut(red, battle.message!);
  expect(finished).toShow(winsIn('Red', 2));
  expect(await red.click(finished, REMATCH)).toShow(t('battle-borrowed-team', { rival: bold('Blue') }));

  expect(blue.messages().flatMap(({ pinged }) => pinged)).not.toContain(blue.id);
  expect(await trainerOf(world, blue)).toEqual(before);
  expect(await blue.command('battle history')).toShow(t('history-empty'));
});

test('the computer makes the same choice whatever the player has just chosen', async () => {
  const world = await startWorld();
  const { red } = world;
  let battle = await run(red, 'practice', { difficulty: 'hard', mode: 'rotate' });
  let replies = '';
  while (offers(battle, ATTACK)) {
    const before = await gameOf(world, battle);
    const ifSpecial = (await gameOf(world, await tap(red, battle, SPECIAL))).choices[1];
    await world.app.service.store.transact(async (transaction) => transaction.set(games, before.id, before));
    battle = await tap(red, battle, ATTACK);
    replies = (await gameOf(world, battle)).choices[1];
    expect(replies).toBe(ifSpecial);
  }
  expect(replies).toMatch(/A.*S|S.*A/);
});

test.each(['challenger', 'opponent'])(
  'the %s follows "would have won" through a retry, and wins nothing by it',
  async (role) => {
    const world = await startWorld();
    const { red, blue, green } = world;
    // Attacking sends each of Red's Pokémon against the type that beats it.
    await pickTeam(red, 'Squirtle', 'Ponyta');
    await pickTeam(blue, 'Bulbasaur', 'Geodude');
    const [first, second] = role === 'challenger' ? [red, blue] : [blue, red];
    const lost = await startBattle(world, first, second, { mode: 'rotate', play: 'instant' });
    expect(await battleOn(world, lost)).toMatchObject({ winner: 'Blue' });
    expect(await green.click(lost, REVIEW)).toBeRefused('spectator');
    expect(await blue.click(lost, REVIEW)).toShow(t('review-won'));

    const review = await red.click(await run(red, 'battle history'), REVIEW);
    expect(review.private).toBe(true);
    expect(review).toShow(t('review-assumption'));
    const specials = [...review.text.matchAll(/Turn (\d+):\*\* Special|Special on turn (\d+)/g)].map(
      ([, first, later]) => Number(first ?? later),
    );
    const before = [await trainerOf(world, red), await trainerOf(world, blue)];
    const retry = await tap(red, review.message!, RETRY);
    expect(turnOn(retry)).toBe(specials[0]);
    const line = Array.from({ length: 60 }, (_, index) => (specials.includes(specials[0]! + index) ? 'S' : 'A'));
    expect(await battleOn(world, await playOut(red, retry, line.join('')))).toMatchObject({ winner: 'Red' });
    expect([await trainerOf(world, red), await trainerOf(world, blue)]).toEqual(before);
  },
);

test('a hopeless battle names its matchup, anyone can replay it, and reviews close during a live one', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  await pickTeam(red, 'Magikarp', 'Pidgey');
  await pickTeam(blue, 'Zapdos');
  const lost = await startBattle(world, red, blue, { play: 'instant' });
  const review = await red.click(lost, REVIEW);
  expect(review).toShow(
    t('review-hopeless'),
    'Zapdos',
    '×2',
    t('review-score', { pokemon: bold('Zapdos'), knockouts: 2 }),
  );

  let replay = await tap(green, lost, REPLAY);
  expect(replay.visibleTo).toBe(green.id);
  expect(offers(replay, RETRY)).toBe(false);
  for (const [button, ...shown] of [
    [NEXT, 'Pidgey', t('replay-after', { turn: 1, turns: 2 })],
    [LAST, winsIn('Blue', 2), t('replay-after', { turn: 2, turns: 2 })],
    [PREVIOUS, t('replay-after', { turn: 1, turns: 2 })],
    [FIRST, 'Pidgey', 40, 'Zapdos', '90/90', t('replay-before', { turns: 2 })],
  ] as const) {
    replay = await tap(green, replay, button);
    expect(replay).toShow(...shown);
  }

  const live = await startBattle(world, red, blue);
  const { id } = await gameOf(world, live);
  for (const member of [red, blue]) expect(await member.click(lost, REVIEW)).toBeRefused('no-advice-now');
  expect(await red.click(review.message!, RETRY)).toBeRefused('busy');
  expect(await green.click(live, { customId: `review:${id}` })).toBeRefused('still-playing');
  await forfeit(world, red, live);
  expect(await red.click(lost, REVIEW)).toShow(t('review-hopeless'));
});

test('a battle given up too soon is retried from where it stopped, and so is its rematch', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await pickTeam(red, 'Mewtwo');
  await pickTeam(blue, ...Array(5).fill('Weedle'));
  let battle = await startBattle(world, red, blue);
  for (let turn = 0; turn < 3; turn++) battle = await bothPress(red, blue, battle, ATTACK);
  const review = await tap(red, await forfeit(world, red, battle), REVIEW);
  expect(review).toShow(t('review-stopped-early', { turn: 4, turns: 2 }), t('review-footer', { turn: 4 }));

  const retry = await tap(red, review, RETRY);
  expect(turnOn(retry)).toBe(4);
  const again = await tap(red, await forfeit(world, red, retry), REMATCH);
  expect(turnOn(again)).toBe(4);
  expect(await playOut(red, again)).toShow(winsIn('Red', 5));
});
