import { RESTJSONErrorCodes as Code } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { ATTACK, FORFEIT, hasEnded, offers, SPECIAL, turnOn } from '../../scripts/buttons.js';
import { type Answer, textOf } from '../../src/playground/stand-in/stand-in.js';
import { games } from '../../src/store/tables/game.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { gameIdOf, tap, trainerOf } from '../game/helpers.js';
import { ends } from '../support/facts.js';
import { record, t } from '../support/phrases.js';
import { press, startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';
import { holdKey, PATIENCE } from './helpers.js';

const standIn = { deadlineMs: PATIENCE.timeout };
const isCallback = ({ route }: { route: string }) => route.endsWith('/callback');
const refusedCodes = (world: World) => world.standIn.refusals.map(({ code }) => code);

describe('at a deadline', () => {
  /** The bot's timer keeps firing, but finds the deadline passed only once the game's clock is moved. */
  async function abandonedBattle() {
    const world = await startWorld({ standIn, settings: { turnSeconds: 1 }, tickMs: 0, expectTrouble: true });
    const battle = await startBattle(world, world.red, world.blue);
    await world.settled();
    async function passDeadline() {
      world.skip(1);
      await vi.waitUntil(async () => (await trainerOf(world, world.red)).liveBattles.length === 0, PATIENCE);
    }
    return { world, battle, passDeadline };
  }

  test('an expired token gives way to the channel route', async () => {
    const { world, battle, passDeadline } = await abandonedBattle();
    world.standIn.faults.expireTokens();
    await passDeadline();
    await ends(world, battle);
    expect(refusedCodes(world)).toEqual([Code.InvalidWebhookToken]);
  });

  test('a deleted message is asked for once, and the result is in the history', async () => {
    const { world, battle, passDeadline } = await abandonedBattle();
    world.standIn.faults.deleteMessage(battle);
    await passDeadline();
    expect((await world.red.command('battle history')).text).toContain('Blue');
    await world.stop();
    expect(refusedCodes(world)).toEqual([Code.UnknownMessage]);
  });

  test('with no token and no permission the result is saved, and the next click redraws', async () => {
    const { world, battle, passDeadline } = await abandonedBattle();
    world.standIn.faults.expireTokens();
    world.standIn.faults.denyPermissions(world.guild.general);
    await passDeadline();
    await vi.waitFor(
      () => expect(refusedCodes(world)).toEqual([Code.InvalidWebhookToken, Code.MissingAccess]),
      PATIENCE,
    );
    expect(turnOn(world.standIn.current(battle)!)).toBe(1);
    expect(hasEnded(await tap(world.blue, battle, ATTACK))).toBe(true);
  });
});

test('a message that is out of reach is not asked for again with every move', async () => {
  const world = await startWorld({ standIn, expectTrouble: true });
  const { red, blue } = world;
  await startBattle(world, red, blue);
  await world.restart();
  world.standIn.faults.denyPermissions(world.guild.general);
  const copy = await press((await red.command('battle resume')).message!, [red, ATTACK]);
  await vi.waitUntil(() => world.logs.some(({ msg }) => String(msg).includes('could not be redrawn')), PATIENCE);
  await press(copy, [blue, ATTACK], [red, SPECIAL], [blue, SPECIAL]);
  await world.stop();
  expect(refusedCodes(world)).toEqual([Code.MissingAccess]);
});

test('a click on a message that has just been deleted posts the game again', async () => {
  const world = await startWorld({ standIn, expectTrouble: true });
  const { red } = world;
  const [battle, puzzle] = [(await red.command('practice')).message!, (await red.command('daily')).message!];
  for (const message of [battle, puzzle]) world.standIn.faults.deleteMessage(message);
  const [again, privately] = [await red.click(battle, SPECIAL), await red.click(puzzle, SPECIAL)];
  expect([again.private, turnOn(again.message)]).toEqual([false, 2]);
  expect([privately.private, turnOn(privately.message)]).toEqual([true, 2]);
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

describe('a 5xx', () => {
  test.each(['commands', 'gateway'])('from the %s route stops the start with the cause and the fix', async (part) => {
    const world = await startWorld();
    world.standIn.faults.failRequests({ status: 503, times: Infinity, match: ({ route }) => route.includes(part) });
    await expect(world.restart()).rejects.toThrow('Discord is failing (HTTP 503). Try again in a few minutes.');
  });

  test('after the callback landed leaves one message, which is kept up to date', async () => {
    const world = await startWorld({ standIn, expectTrouble: true });
    const { red } = world;
    world.standIn.faults.failRequests({ status: 502, when: 'after', match: isCallback });
    const battle = (await red.command('practice')).message!;
    await world.restart();
    expect(refusedCodes(world)).toEqual([Code.InteractionHasAlreadyBeenAcknowledged]);
    expect(red.messages().map(({ id }) => id)).toEqual([battle.id]);
    expect(await world.app.service.store.get(games, gameIdOf(battle))).toMatchObject({
      messages: [{ messageId: battle.id }],
    });
  });

  test('on every retry after it landed does not let the apology overwrite the game', async () => {
    const world = await startWorld({ standIn, expectTrouble: true });
    const { red, standIn: discord } = world;
    discord.faults.failRequests({ status: 502, when: 'after', match: isCallback });
    discord.faults.failRequests({ status: 502, times: 3, match: isCallback });
    const battle = (await red.command('practice')).message!;
    const apology = await discord.waitForMessage((message) => textOf(message).includes(t('failure-undelivered')));
    expect(apology.visibleTo).toBe(red.id);
    expect(offers(discord.current(battle), ATTACK)).toBe(true);
  });

  test('that loses an answer tells the player that it was saved, and not to try again', async () => {
    const world = await startWorld({ standIn, expectTrouble: true });
    const match = ({ body }: { body: unknown }) => JSON.stringify(body).includes('"log:');
    world.standIn.faults.failRequests({ status: 500, times: 4, match });
    const answer = await world.red.command('tower climb');
    await world.restart();
    expect(world.red.messages().map(textOf)).toEqual([expect.stringContaining(t('failure-undelivered'))]);
    expect(answer.text).not.toMatch(/try again/i);
    expect((await trainerOf(world, world.red)).tower.battles).toBe(1);
  });
});

test('an answer that misses the three seconds is saved, and not followed by an apology', async () => {
  const world = await startWorld({ standIn: { deadlineMs: 0 }, expectTrouble: true });
  expect((await world.red.command('tower climb')).type).toBe('none');
  await vi.waitUntil(() => world.logs.some(({ level }) => level === 'warn'), PATIENCE);
  expect(refusedCodes(world)).toEqual([Code.UnknownInteraction]);
  expect((await trainerOf(world, world.red)).tower.battles).toBe(1);

  await world.red.autocomplete('dex', 'name', 'o');
  await vi.waitUntil(() => refusedCodes(world).length === 2, PATIENCE);
  await world.stop();
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

test('slow answers are deferred, and each ends up as public or private as it should be', async () => {
  const world = await startWorld({ standIn });
  const { red } = world;
  const battle = (await red.command('practice')).message!;
  await world.settled();
  const release = await holdKey(world, trainers, red.id);
  const releaseGame = await holdKey(world, games, gameIdOf(battle));
  let deferrals = 0;
  world.standIn.onRequest((request) => isCallback(request) && deferrals++);
  const sent: Promise<Answer>[] = [
    red.command('trainer'),
    red.command('privacy export'),
    red.command('pick-team', { method: 'random', ranked: true }),
    red.click(battle, SPECIAL),
    red.click(battle, FORFEIT),
  ];
  await vi.waitUntil(() => deferrals === sent.length, PATIENCE);
  release();
  releaseGame();
  const [trainer, file, , move, question] = await Promise.all(sent);
  await world.settled();

  expect(trainer).toMatchObject({ type: 'deferReply', private: false, text: expect.stringContaining(record(0, 0, 0)) });
  expect(file).toMatchObject({
    type: 'deferReply',
    private: true,
    text: expect.stringContaining(t('privacy-exported')),
  });
  expect(move).toMatchObject({ type: 'deferUpdate', message: { id: battle.id } });
  expect(turnOn(move.message)).toBe(2);
  expect(question).toMatchObject({
    type: 'deferUpdate',
    private: true,
    text: expect.stringContaining(t('forfeit-question')),
  });
  // The ranked team's public placeholder is gone, and the team itself was shown to its owner alone.
  expect(red.messages().filter((message) => textOf(message).includes(t('team-ranked-saved')))).toHaveLength(1);
  expect(world.blue.messages().map(({ id }) => id)).toEqual([battle.id, trainer!.message!.id]);
});

test('a click made while the gateway is down is answered once the bot has resumed', async () => {
  const world = await startWorld({ standIn });
  const battle = (await world.red.command('practice')).message!;
  world.standIn.faults.dropGateways();
  expect(turnOn((await world.red.click(battle, SPECIAL)).message)).toBe(2);
  expect(world.standIn.identifies).toBe(1);
});
