import { expect, test } from 'vitest';
import { SHIPPED_PACK } from '../../../src/pack/load.js';
import {
  buttonFor,
  CANCEL,
  DECLINE,
  DUEL_AGAIN,
  offers,
  PICK,
  RANDOM_LINE,
  REPLAY,
  SEAL,
  SEND_AS_DUEL,
} from '../../../scripts/buttons.js';
import { startBattle as startEngineBattle } from '../../../src/engine/battle.js';
import { seededRandom } from '../../../src/engine/random.js';
import { randomLine, sealedSetup } from '../../../src/engine/sealed.js';
import { playOut } from '../../../src/engine/turn.js';
import { openDuelsIn } from '../../../src/game/challenges/open-duels.js';
import { buttonsOf } from '../../../src/playground/stand-in/stand-in.js';
import { allRows, DAY, gameIdOf, gameOf, run, tap, trainerOf } from '../../game/helpers.js';
import { becomes, closes, recordOf } from '../../support/facts.js';
import { bold, t, winsIn } from '../../support/phrases.js';
import { expectRefusal, labels, smallPack, startBattle } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import { answerDuel, HOUR, lineOn, poolOn, sendDuel, startPicking, tapLine } from './helpers.js';

const publicMessages = (member) => member.messages().filter(({ visibleTo }) => visibleTo === undefined);

/** A line for each side, such that the second wins. */
function linesThatLose(pool) {
  for (const random = seededRandom('lines'); ; ) {
    const lines = [randomLine(pool, random), randomLine(pool, random)];
    const battle = startEngineBattle(sealedSetup(pool, lines));
    if (playOut(battle) === 1) return { lines, turns: battle.turns };
  }
}

/** Plays on from the challenger's picker, so that the other wins. */
async function lose(world, challenger, opponent, picker) {
  const { lines } = linesThatLose(await poolOn(world, picker));
  const card = await tap(challenger, await tapLine(challenger, picker, lines[0]), SEAL);
  await world.settled();
  return tap(opponent, await tapLine(opponent, await tap(opponent, card, PICK), lines[1]), SEAL);
}

test('each picks in private, a day apart, and the second seal posts the result', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const picker = await startPicking(red, { opponent: blue });
  const pool = await poolOn(world, picker);
  const { lines, turns } = linesThatLose(pool);
  const names = lines.map((line) => line.map((place) => pool.species[place].name));
  expect(picker).toShow(...pool.species.flatMap(({ name, price }) => [name, price]), pool.budget);
  expect(offers(picker, SEAL)).toBe(false);
  const picked = await tapLine(red, picker, lines[0]);
  expect(publicMessages(green)).toEqual([]);
  await expectRefusal(world, () => blue.command('battle resume'), 'nothing-to-resume');

  const sent = await red.click(picked, SEAL);
  expect([sent.private, sent.pinged, labels(sent.message)]).toEqual([false, [blue.id], ['Pick', 'Decline', 'Cancel']]);
  expect(await closes(world, picked)).toShow(...names[0]);

  await world.passTime(DAY - HOUR);
  const theirs = await blue.click(sent.message, PICK);
  expect([theirs.private, labels(theirs.message)]).toEqual([true, labels(picker)]);
  const result = await blue.click(await tapLine(blue, theirs.message, lines[1]), SEAL);
  expect([result.type, result.private, result.pinged]).toEqual(['reply', false, [red.id]]);
  expect(result).toShow(winsIn('Blue', turns), 'Red', ...names[0], 'Blue', ...names[1]);
  expect([offers(result.message, REPLAY), offers(result.message, DUEL_AGAIN)]).toEqual([true, true]);
  expect(await closes(world, sent.message)).toShow(
    t('duel-played', { challenger: bold('Red'), opponent: bold('Blue') }),
  );
  expect([await recordOf(world, red), await recordOf(world, blue)]).toEqual([
    [0, 1, 0],
    [1, 0, 0],
  ]);
  expect(await trainerOf(world, blue)).toMatchObject({ team: [], pokedex: [] });
  expect((await green.click(result.message, REPLAY)).private).toBe(true);

  await world.passTime(2 * DAY);
  expect(publicMessages(green)).toHaveLength(2);
});

test('a tap is taken back, Random finishes what was begun, and only a legal line is sealed', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const picker = await startPicking(red, { opponent: blue });
  const begun = await tapLine(red, picker, [9, 7, 8, 7]);
  expect(lineOn(begun)).toEqual([9, 8]);
  const full = await tap(red, begun, RANDOM_LINE);
  expect(lineOn(full)).toEqual([9, 8, expect.anything(), expect.anything(), expect.anything()]);
  expect(
    buttonsOf(full)
      .slice(0, 10)
      .filter(({ disabled }) => disabled),
  ).toHaveLength(5);
  // The five dearest, too few, a repeat, and too many.
  for (const taps of ['01234', '9876', '99876', '987654']) {
    const customId = `duel:${gameIdOf(picker)}:seal:${taps}`;
    await expectRefusal(world, () => red.click(picker, { customId }), 'illegal-line');
  }
});

test('a rematch has a new pool, and its score runs on whoever sends it and from whichever result', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const picker = await startPicking(red, { opponent: blue });
  const pool = await poolOn(world, picker);
  const first = await lose(world, red, blue, picker);
  await expectRefusal(world, () => green.click(first, DUEL_AGAIN), 'spectator');
  const again = await tap(red, first, DUEL_AGAIN);
  expect((await poolOn(world, again)).species).not.toEqual(pool.species);
  const score = (first, firstWins, secondWins, second) =>
    t('duel-score', { first: bold(first), firstWins, secondWins, second: bold(second) });
  expect(await lose(world, red, blue, again)).toShow(score('Red', 0, 2, 'Blue'));

  const card = await tap(blue, first, DUEL_AGAIN, RANDOM_LINE, SEAL);
  expect(card).toShow(score('Blue', 2, 0, 'Red'));
  expect(gameIdOf(await tap(red, first, DUEL_AGAIN))).toBe(gameIdOf(card));
});

test('it waits 48 hours with one reminder, blocks no play, and lapses at no cost', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const card = await sendDuel(world, red, { opponent: blue, ranked: true });
  await world.passTime(DAY - HOUR);
  expect(blue.notifications()).toHaveLength(1);
  await world.passTime(DAY);
  const [, reminder, ...more] = blue.notifications();
  expect(more).toEqual([]);
  const picker = await tap(blue, reminder, PICK, RANDOM_LINE);
  expect(await run(blue, 'practice')).toShow('Blue');
  expect(await run(blue, 'battle resume')).toShow(t('duel-resume-yours'), 'Red');

  await world.passTime(2 * HOUR);
  expect(await closes(world, card)).toShow(t('challenge-expired', { challenger: bold('Red'), opponent: bold('Blue') }));
  await expectRefusal(world, () => blue.click(picker, SEAL), 'challenge-gone');
  expect(await trainerOf(world, red)).toBeUndefined();
  expect((await allRows(world)).filter(({ key, value }) => (key + value).includes(red.id))).toEqual([]);
});

test('a member in a live battle can send and answer one', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  await startBattle(world, red, blue);
  const result = await answerDuel(world, blue, await sendDuel(world, red, { opponent: blue }));
  expect(offers(result, DUEL_AGAIN)).toBe(true);
  expect(offers(await sendDuel(world, green, { opponent: red }), PICK)).toBe(true);
});

test('a ranked one is rated, and a token line is judged by the budget of the duel', async () => {
  const world = await startWorld({ settings: { packDir: SHIPPED_PACK } });
  const { red, blue } = world;
  const result = await lose(world, red, blue, await startPicking(red, { opponent: blue, ranked: true }));
  const { ratings } = (await gameOf(world, result)).result;
  expect(ratings[1].after).toBeGreaterThan(ratings[1].before);
  expect(ratings[1].reducedBy).toBeUndefined();

  // Every line then costs under half of the ranked budget.
  const { rules } = world.app.service.pack;
  world.app.service.pack.rules = { ...rules, teamLimit: 40 };
  const second = await lose(world, blue, red, await startPicking(blue, { opponent: red, ranked: true }));
  expect((await gameOf(world, second)).result.ratings[1].reducedBy).toBeUndefined();
});

test('only the right member picks, declines or cancels, and one duel waits for each opponent', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const card = await sendDuel(world, red, { opponent: blue });
  await expectRefusal(world, () => red.click(card, PICK), 'duel-sealed');
  await expectRefusal(world, () => green.click(card, PICK), 'duel-not-yours', 'Blue');
  await expectRefusal(world, () => blue.click(card, CANCEL), 'only-challenger-cancels');
  await expectRefusal(
    world,
    () => blue.click(card, { customId: `answer:${gameIdOf(card)}:accept` }),
    'unknown-control',
  );
  const sealed = { opponent: blue, play: 'sealed' };
  await expectRefusal(world, () => red.command('challenge', sealed), 'duel-waiting', 'Blue');
  await expectRefusal(world, () => blue.command('challenge', sealed), 'challenge-self');
  for (const options of [{ mode: 'set' }, { criterion: 'hp' }, { teams: 'own' }])
    await expectRefusal(world, () => green.command('challenge', { ...sealed, ...options }), 'duel-options');

  expect(labels(await tap(blue, card, DECLINE))).toEqual([]);
  await expectRefusal(world, () => red.command('challenge', sealed), 'lately-declined');
  expect(labels(await tap(green, await sendDuel(world, green), CANCEL))).toEqual([]);
});

test('a block closes it, and a ban or a new account stops it', async () => {
  const world = await startWorld();
  const { red, blue, green, guild } = world;
  const card = await sendDuel(world, green, { opponent: blue });
  await blue.command('block', { member: green });
  await closes(world, card);
  await expectRefusal(world, () => green.command('challenge', { opponent: blue, play: 'sealed' }), 'unavailable');

  const open = await sendDuel(world, green, { ranked: true });
  await expectRefusal(world, () => blue.click(open, PICK), 'you-blocked');
  const newcomer = guild.addMember({ name: 'New', createdAt: world.app.service.clock() });
  const mod = guild.addMember({ name: 'Mod', permissions: ['ModerateMembers'] });
  await expectRefusal(world, () => newcomer.click(open, PICK), 'account-too-new');
  const picker = await tap(red, open, PICK, RANDOM_LINE);
  const listed = async () =>
    (await world.app.service.run((action) => openDuelsIn(action, guild.id))).value.map(({ id }) => id);
  expect(await listed()).toEqual([gameIdOf(open)]);
  await mod.command('mod ban', { member: green, length: 'hour' });
  await expectRefusal(world, () => red.click(picker, SEAL), 'unavailable');
  expect(await listed()).toEqual([]);
  await mod.command('mod unban', { member: green });
  expect(await listed()).toHaveLength(1);
  await red.click(picker, SEAL);
  expect(await listed()).toEqual([]);
});

test('one that is answered in a DM is rated on its own server, where the challenger hears of it', async () => {
  const world = await startWorld();
  const { red, blue, guild } = world;
  await sendDuel(world, red, { opponent: blue, ranked: true });
  const result = await answerDuel(world, blue.inDm(), await run(blue.inDm(), 'battle resume'));
  expect(await gameOf(world, result)).toMatchObject({ serverId: guild.id, result: { ratings: expect.any(Array) } });
  const news = await world.standIn.waitForMessage(({ mentions }) => mentions[0]?.id === red.id);
  expect([news.channel_id, offers(news, DUEL_AGAIN)]).toEqual([red.channel.id, true]);
  expect(red.notifications()).toHaveLength(1);
});

test('a live challenge that nobody answers offers its challenger a sealed duel', async () => {
  const world = await startWorld();
  const { red, guild } = world;
  const colon = guild.addMember({ name: 'a:b'.repeat(10) });
  for (const opponent of [colon, undefined]) {
    const challenge = await run(red, 'challenge', { ...(opponent && { opponent }), ranked: true });
    expect(buttonFor(challenge, SEND_AS_DUEL)).toBeUndefined();
    await world.passTime(HOUR);
    const expired = await becomes(world, challenge, (message) => offers(message, SEND_AS_DUEL));
    await expectRefusal(world, () => colon.click(expired, SEND_AS_DUEL), 'duel-not-your-challenge');
    const sent = await red.click(await tap(red, expired, SEND_AS_DUEL, RANDOM_LINE), SEAL);
    expect(sent.pinged).toEqual(opponent ? [colon.id] : []);
    expect((await gameOf(world, sent.message)).terms).toMatchObject({ game: 'duel', ranked: true });
  }
});

test('a pack that allows no duel says so', async () => {
  const world = await startWorld({ settings: smallPack() });
  await expectRefusal(world, () => world.red.command('challenge', { play: 'sealed' }), 'no-pool');
});
