import { expect, test, vi } from 'vitest';
import { ACCEPT, ATTACK, hasEnded, offers, REMATCH } from '../../scripts/buttons.js';
import { translator } from '../../src/i18n/translator.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { ends } from '../support/facts.js';
import { forfeit, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { holdKey, PATIENCE } from './helpers.js';

const t = translator('en');
const standIn = { deadlineMs: PATIENCE.timeout };
const isNewMessage = ({ method, route }) => method === 'POST' && !route.endsWith('/callback');

/** Holds an action of Red's, or against Red, until its answer has been deferred. */
async function slowly(world, act) {
  const release = await holdKey(world, trainers, world.red.id);
  const stop = world.standIn.onRequest(({ route }) => route.endsWith('/callback') && release());
  return act().finally(stop);
}

test.each([false, true])('a challenge and its acceptance each ping once (deferred: %s)', async (isSlow) => {
  const world = await startWorld({ standIn });
  const { red, blue } = world;
  const perform = (act) => (isSlow ? slowly(world, act) : act());
  const challenge = await perform(() => red.command('challenge', { opponent: blue }));
  await world.settled();
  await red.command('battle resume');
  const accepted = await perform(() => blue.click(challenge.message, ACCEPT));
  await world.settled();
  expect([challenge.type, accepted.type]).toEqual(isSlow ? ['deferReply', 'deferUpdate'] : ['reply', 'update']);
  expect([blue.notifications().length, red.notifications().length]).toEqual([1, 1]);
  if (isSlow) expect(blue.notifications()[0].content).toContain(`/${challenge.message.id}`);
});

test.each([false, true])(
  'a ping whose answer is lost on the way back is not repeated (deferred: %s)',
  async (isSlow) => {
    const world = await startWorld({ standIn });
    const { red, blue } = world;
    const loseAnswer = () => world.standIn.faults.failRequests({ status: 502, when: 'after', match: isNewMessage });
    const perform = (act) => (isSlow ? slowly(world, act) : act());
    const challenge = (await red.command('challenge', { opponent: blue })).message;
    await world.settled();
    loseAnswer();
    const battle = (await perform(() => blue.click(challenge, ACCEPT))).message;
    await world.settled();
    expect(red.notifications()).toHaveLength(1);

    const finished = await forfeit(world, blue, battle);
    await world.settled();
    loseAnswer();
    await perform(() => red.click(finished, REMATCH));
    await world.settled();
    expect(blue.notifications()).toHaveLength(2);
  },
);

test.each(['forbidden', 'failing'])('a ping arrives where posting is %s', async (posting) => {
  const world = await startWorld({ standIn });
  const { faults } = world.standIn;
  if (posting === 'forbidden') faults.denyPermissions(world.guild.general);
  else faults.failRequests({ status: 503, times: Infinity, match: ({ route }) => route.startsWith('/channels') });
  await startBattle(world, world.red, world.blue);
  await world.settled();
  expect(world.red.notifications()).toHaveLength(1);
});

test('a ping in a private thread arrives without a forbidden request', async () => {
  const world = await startWorld({ standIn });
  const thread = world.guild.addThread({ name: 'Secret base', private: true });
  const routes: string[] = [];
  world.standIn.onRequest(({ route }) => routes.push(route));
  const red = world.red.in(thread);
  await startBattle(world, red, world.blue.in(thread));
  await world.settled();
  expect(red.notifications()).toHaveLength(1);
  expect(routes.filter((route) => route.startsWith('/channels'))).toEqual([]);
});

test("a picture's alt text is on the embed that shows it", async () => {
  const { red } = await startWorld({ standIn, settings: { pictures: true } });
  // A busy machine leaves a picture out.
  const { embeds, attachments } = await vi.waitUntil(
    async () => {
      const { message } = await red.command('practice');
      return message.attachments.length > 0 && message;
    },
    { ...PATIENCE, interval: 300 },
  );
  expect(embeds[0].image.description).toMatch(/\w+ \w+/);
  expect(embeds[0].image.description).toBe(attachments[0].description);
});

/** After the restart the bot has no token for the first message, so a click on a copy is shown there by its own. */
async function restartedBattle(options = {}) {
  const world = await startWorld({ standIn, ...options });
  const battle = await startBattle(world, world.red, world.blue);
  await world.settled();
  await world.restart();
  const copy = (await world.red.command('battle resume')).message;
  await world.settled();
  return { world, battle, copy };
}

test.each([
  ['EmbedLinks', 0],
  ['SendMessages', 0],
  ['AttachFiles', 1],
])("without %s a game's message keeps its words and buttons", async (denied, embeds) => {
  const { world, battle, copy } = await restartedBattle({ settings: { pictures: true } });
  world.standIn.faults.denyPermissions(world.guild.general, [denied]);
  const versions = [];
  world.standIn.onMessage(({ message }) => message.id === battle.id && versions.push(message));
  const shown = (await world.red.click(copy, ATTACK)).message;
  await vi.waitUntil(() => versions.length > 0, PATIENCE);
  await world.stop();
  for (const version of versions) {
    expect([version.embeds.length, version.attachments, offers(version, ATTACK)]).toEqual([embeds, [], true]);
    for (const line of textOf(shown).split('\n')) expect(textOf(version)).toContain(line);
    // The picture showed the fighters, so now the words must.
    expect([shown, version].map((message) => /\d+\/\d+ HP/.test(textOf(message)))).toEqual([false, true]);
  }
});

test("the cap on editing old messages holds up no click, and the game's last state arrives", async () => {
  const { world, battle, copy } = await restartedBattle({
    standIn: { ...standIn, oldEditWindowMs: 3000 },
    expectTrouble: true,
  });
  const players = [world.red, world.blue];
  world.standIn.faults.ageMessages();
  let shown = copy;
  for (let click = 0; !hasEnded(shown); click++) shown = (await players[click % 2].click(shown, ATTACK)).message;
  expect(textOf(await ends(world, battle))).toBe(textOf(shown));
  expect(new Set(world.standIn.refusals.map(({ code }) => code))).toEqual(new Set([30046]));
});

async function limitedTo(...names) {
  const world = await startWorld({ standIn, expectTrouble: true });
  const channels = names.map((name) => world.guild.addChannel({ name }));
  await world.red.select((await world.red.command('settings channels')).message, channels);
  const play = (channel) => world.blue.in(channel).command('risk', { budget: 1 });
  return { ...world, world, channels, play };
}

test('a private thread that the bot is not in counts as its channel', async () => {
  const { guild, channels, play } = await limitedTo('arena');
  const thread = (parent) => guild.addThread({ name: 'Secret base', parent, private: true });
  expect(await play(thread(channels[0]))).toMatchObject({ type: 'reply', private: false });
  expect(await play(thread(guild.general))).toBeRefused('wrong-channel');
});

test('deleted channels are dropped, hidden ones are not, and a manager is told until they choose again', async () => {
  const {
    standIn: discord,
    guild,
    red,
    channels: [arena, gym],
    play,
    world,
  } = await limitedTo('arena', 'gym');
  discord.faults.denyPermissions(gym);
  guild.deleteChannel(arena);
  const refusal = await play(guild.general);
  expect(refusal.text.match(/<#\d+>/g)).toEqual([`<#${gym.id}>`]);
  expect((await red.command('settings show')).text).toContain(t('settings-channels-dropped', { count: 1 }));

  guild.deleteChannel(gym);
  // A hidden channel is not asked about again for a while.
  await world.restart();
  const mend = discord.faults.failRequests({ status: 503, times: Infinity, match: ({ method }) => method === 'GET' });
  expect(await play(guild.general)).toBeRefused('wrong-channel');
  mend();
  expect(await play(guild.general)).toMatchObject({ private: false });
  const settings = await red.command('settings show');
  expect(settings.text).toContain(t('settings-channels-dropped', { count: 2 }));
  expect((await red.select(settings.message, guild.general)).text).not.toContain('⚠️');
});

test('each allowed channel that the bot cannot see draws one 403, however many commands are refused', async () => {
  const { standIn, guild, channels, play } = await limitedTo(...Array.from({ length: 25 }, (_, n) => `room-${n}`));
  for (const channel of channels) standIn.faults.denyPermissions(channel);
  let forbidden = 0;
  standIn.onRequest(({ status }) => (forbidden += Number(status === 403)));
  for (let command = 0; command < 10; command++) expect(await play(guild.general)).toBeRefused('wrong-channel');
  expect(forbidden).toBe(25);
});
