import { describe, expect, test } from 'vitest';
import { ACCEPT, army, ATTACK, AUTO, hasEnded, offers, REMATCH, turnOn } from '../../scripts/buttons.js';
import { installLink } from '../../src/discord/connection/application.js';
import { standings } from '../../src/store/tables/ladder.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { holdKey, PATIENCE } from '../faults/helpers.js';
import { battleOn, closes, gameBehind, recordOf } from '../support/facts.js';
import { t } from '../support/phrases.js';
import { addPlaces, WITHOUT_BOT } from '../support/places.js';
import { expectRefusal, forfeit, press, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

// Every world fails its test if the bot makes a request that needs membership, since the stand-in refuses those.

const TURN = 90;
const HOUR = 3600;

describe.each(WITHOUT_BOT)('%s', (where) => {
  test('solo games and a battle with a friend who has no install are played, and reach no ladder', async () => {
    const world = await startWorld();
    const { red, blue } = addPlaces(world).seatedIn(where);
    expect(hasEnded(await press((await red.command('practice')).message, [red, AUTO]))).toBe(true);
    for (const line of ['tower climb', 'risk']) expect(hasEnded((await red.command(line)).message)).toBe(true);

    const challenge = await red.command('challenge', { opponent: blue });
    expect([challenge.private, challenge.pinged]).toEqual([false, [blue.id]]);
    await world.settled();
    const accepted = await blue.click(challenge.message, ACCEPT);
    const ended = await forfeit(world, blue, await press(accepted.message, [red, ATTACK], [blue, ATTACK]));
    expect(accepted.followUps.map(({ content }) => content)).toEqual([expect.stringContaining(`<@${red.id}>`)]);
    expect(await recordOf(world, red)).toEqual([1, 0, 0]);
    expect((await blue.click(ended, REMATCH)).pinged).toEqual([red.id]);
    await world.settled();
    for await (const id of world.app.service.store.ids(standings)) expect.unreachable(id);
  });

  test('a turn runs out on time while a token lives, and at the next click once it has died', async () => {
    const world = await startWorld();
    const { red, blue } = addPlaces(world).seatedIn(where);
    const battle = await press(await startBattle(world, red, blue, { teams: 'dealt' }), [red, ATTACK]);
    await world.passTime(TURN + 1);
    expect(turnOn(world.standIn.current(battle))).toBe(2);

    // A restart loses the tokens. A timer would now run down turn after turn that nobody can see.
    await press(world.standIn.current(battle), [blue, ATTACK]);
    await world.restart();
    await world.passTime(HOUR / 2);
    expect(await battleOn(world, battle)).toMatchObject({ turns: 1, choosing: ['Red'], onAuto: [] });
    const settled = (await blue.click(world.standIn.current(battle), ATTACK)).message;
    expect(turnOn(settled)).toBe(3);
    expect(await battleOn(world, settled)).toMatchObject({ choosing: ['Blue'], onAuto: ['Red'] });
    expect((await gameBehind(world, settled)).deadline - world.app.service.clock()).toBeGreaterThan((TURN - 10) * 1000);
  });
});

test('a battle that both leave out of reach is void in the end, and holds neither up', async () => {
  const world = await startWorld();
  const { red, blue } = addPlaces(world).seatedIn('group');
  const battle = await press(await startBattle(world, red, blue, { teams: 'dealt' }), [red, ATTACK]);
  await world.settled();
  await world.restart();
  await world.passTime(3 * HOUR);
  expect((await gameBehind(world, battle)).result).toMatchObject({ void: true });
  expect(offers((await world.blue.command('practice')).message, ATTACK)).toBe(true);
  expect(hasEnded((await red.click(battle, ATTACK)).message)).toBe(true);
});

test('a challenge expires on its message, by a timer or by a click', async () => {
  const world = await startWorld();
  const { red, blue } = addPlaces(world).seatedIn('group');
  const timed = (await red.command('challenge', { opponent: blue })).message;
  await world.passTime(301);
  await closes(world, timed);
  const { message } = await red.command('challenge', { opponent: blue });
  await world.settled();
  await world.restart();
  await world.passTime(HOUR / 2);
  expect(await blue.click(message, ACCEPT)).toBeRefused('challenge-expired');
});

test('nothing is ranked without the bot, and Risk does not say that it is', async () => {
  const world = await startWorld();
  const { red, blue } = addPlaces(world).seatedIn('group');
  await expectRefusal(world, () => red.command('challenge', { opponent: blue, ranked: true }), 'server-only');
  const challenge = await red.command('risk', { opponent: blue });
  expect(challenge).toShow(t('place-risk-unrated'));
  let match = await press(challenge.message, [blue, ACCEPT]);
  const { first } = await gameBehind(world, match);
  for (const member of first === 0 ? [red, blue] : [blue, red]) match = await press(match, [member, army(1)]);
  expect((await gameBehind(world, match)).result).not.toHaveProperty('ratings');
});

test('an open challenge and a rematch stay in their own chat, and blocks follow them there', async () => {
  const world = await startWorld();
  const { seatedIn } = addPlaces(world);
  const [group, bare] = [seatedIn('group'), seatedIn('bare')];
  const { message } = await group.red.command('challenge');
  await world.settled();
  const copy = (await bare.red.command('battle resume')).message;
  await expectRefusal(world, () => bare.blue.click(copy, ACCEPT), 'challenge-elsewhere');
  await world.green.command('block', { member: world.red });
  await expectRefusal(world, () => group.green.click(message, ACCEPT), 'you-blocked');
  await group.blue.click(message, ACCEPT);
  const ended = await forfeit(world, bare.red, (await bare.red.command('battle resume')).message);
  await expectRefusal(world, () => bare.red.click(ended, REMATCH), 'rematch-elsewhere');
});

test.each(['UseExternalApps', 'SendMessages'] as const)(
  'without %s a challenge would be private, so none is made, while solo play goes on',
  async (denied) => {
    const world = await startWorld();
    const { bare, seatedIn } = addPlaces(world);
    const { red, blue } = seatedIn('bare');
    bare.overwrite(bare.general, bare, { deny: [denied] });
    await expectRefusal(world, () => red.command('challenge', { opponent: blue }), 'forced-private');
    await expectRefusal(world, () => red.command('challenge'), 'forced-private');
    await expectRefusal(world, () => red.command('risk', { opponent: blue }), 'forced-private');
    expect(hasEnded(await press((await red.command('practice')).message, [red, AUTO]))).toBe(true);
  },
);

test("a turn that a server's AutoMod blocks is shown to its player in private, and the battle goes on there", async () => {
  const world = await startWorld({ expectTrouble: true });
  const { bare, seatedIn } = addPlaces(world);
  const { red, blue } = seatedIn('bare');
  const battle = (await red.command('practice')).message;
  await world.settled();
  world.standIn.faults.blockWords(bare.general, /Red/);
  const moved = await red.click(battle, ATTACK);
  expect([moved.private, turnOn(moved.message)]).toEqual([true, 2]);
  expect(hasEnded(await press(moved.message, [red, AUTO]))).toBe(true);
  await world.settled();
  expect(blue.messages().map(turnOn)).toEqual([1]);
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

test('a slow challenge that AutoMod blocks is withdrawn, and leaves no placeholder', async () => {
  const world = await startWorld({ expectTrouble: true, standIn: { deadlineMs: PATIENCE.timeout } });
  const { bare, seatedIn } = addPlaces(world);
  const { red, blue } = seatedIn('bare');
  world.standIn.faults.blockWords(bare.general, /Red/);
  const release = await holdKey(world, trainers, red.id);
  const challenge = red.command('challenge', { opponent: blue });
  await world.standIn.waitForMessage(({ channel_id }) => channel_id === bare.general.id);
  release();
  await challenge;
  await world.settled();
  expect([blue.messages(), blue.notifications()]).toEqual([[], []]);
  expect(red.messages().at(-1)).toShow(t('refusal-forced-private'));
  expect(await red.command('battle resume')).toBeRefused('nothing-to-resume');
});

test("an account gets the players' commands, and only where the application allows that", async () => {
  const world = await startWorld();
  const { standIn } = world;
  const { red } = addPlaces(world).seatedIn('group');
  const names = (commands) => commands.map(({ name }) => name);
  const onAccount = names([...red.commands(), ...red.userCommands()]);
  const serverOnly = names(standIn.commands()).filter((name) => !onAccount.includes(name));
  expect(serverOnly).toEqual(expect.arrayContaining(['ladder', 'tournament', 'mod', 'settings']));
  expect(names(red.commands())).toEqual(expect.arrayContaining(['challenge', 'practice', 'privacy', 'block']));
  expect(names(red.inDm().commands())).not.toContain('challenge');
  expect(await world.blue.command('help')).toShow(installLink(standIn.bot.id));

  const everything = names(standIn.commands());
  standIn.application.integrationTypes = { 0: {} };
  await world.restart();
  expect([names(standIn.commands()), red.commands()]).toEqual([everything, []]);
  expect(await world.blue.command('help')).not.toShow(installLink(standIn.bot.id));

  standIn.application.integrationTypes = { 1: {} };
  await world.restart();
  expect(names(standIn.commands())).toEqual(everything.filter((name) => !serverOnly.includes(name)));
});

test.each([
  ['first', 0, 1],
  ['by-id', 1, 0],
] as const)('clicks that come by the %s shard have their deadlines kept by shard %i alone', async (way, own, other) => {
  const world = await startWorld({ standIn: { shardCount: 2, shardWithoutBot: way } });
  const guild = world.standIn.addGuild({ install: 'commands', shard: 1 });
  const [red, blue] = ['Red', 'Blue'].map((name) => guild.addMember({ name }));
  await world.restart({ shards: { ids: [own], count: 2 } });
  const battle = await press(await startBattle(world, red, blue, { teams: 'dealt' }), [red, ATTACK]);
  await world.passTime(TURN + 1);
  expect(turnOn(world.standIn.current(battle))).toBe(2);

  // While their own shard is down, the players cannot click, so another must not time them out.
  await world.restart({ shards: { ids: [other], count: 2 } });
  await world.passTime(3 * HOUR);
  await world.restart({ shards: { ids: [own], count: 2 } });
  await red.click(world.standIn.current(battle), ATTACK);
  expect(await battleOn(world, battle)).toMatchObject({ turns: 2, onAuto: ['Blue'] });
});
