import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ACCEPT,
  ATTACK,
  AUTO,
  CANCEL,
  CONCEDE,
  DECLINE,
  FORFEIT,
  LOG,
  REMATCH,
  SPECIAL,
  turnOn,
} from '../../scripts/buttons.js';
import { buttonsOf, textOf } from '../../src/playground/stand-in/stand-in.js';
import { recordOf } from '../support/facts.js';
import { t } from '../support/phrases.js';
import { expectRefusal, forfeit, pickTeam, press, smallPack, startBattle, storedRows } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { damagedIds } from '../views/damaged-ids.js';
import { readAsDiscord } from '../views/markdown.js';

test('a command that cannot be carried out says why in private, and changes nothing', async () => {
  const world = await startWorld();
  const { red, blue, green, guild } = world;
  const robot = guild.addMember({ name: 'Robot', bot: true });
  await pickTeam(red, 'Onix');
  const cases = [
    ['pick-team', { pokemon1: 'Abra', pokemon2: 'Pikachoo' }, 'unknown-name', 'Pikachoo', 'Pikachu'],
    ['pick-team', { pokemon1: 'nidoran' }, 'ambiguous-name', 'Nidoran', 'Nidoran'],
    ['pick-team', { method: 'random', pokemon1: 'Abra' }, 'random-with-names'],
    ['dex', { name: '???' }, 'unknown-name'],
    ['dex', { name: 'jolteon' }, 'off-roster', 'Jolteon'],
    ['pick-team', { pokemon1: 'Lucario' }, 'off-roster', 'Lucario'],
    ['challenge', { opponent: red }, 'challenge-self'],
    ['challenge', { opponent: robot }, 'challenge-bot'],
    ['challenge', { opponent: blue, mode: 'set', criterion: 'speed' }, 'criterion-needs-optimise'],
    ['tower progress', {}, 'no-run'],
    ['battle resume', {}, 'nothing-to-resume'],
  ];
  for (const [name, options, ...why] of cases) await expectRefusal(world, () => red.command(name, options), ...why);
  const flood = await expectRefusal(world, () => pickTeam(red, '@everyone'.repeat(600)), 'unknown-name');
  expect(flood.text.length).toBeLessThan(200);

  const waiting = (await green.command('challenge', { opponent: red })).message;
  const battle = await startBattle(world, red, blue);
  const link = `https://discord.com/channels/${guild.id}/${guild.general.id}/${battle.id}`;
  await expectRefusal(world, () => red.command('challenge', { opponent: green }), 'busy', link);
  await expectRefusal(world, () => green.command('challenge', { opponent: blue }), 'busy', 'Blue', link);
  await expectRefusal(world, () => blue.command('tower climb'), 'busy', link);
  await expectRefusal(world, () => red.click(waiting, ACCEPT), 'busy', link);
  await forfeit(world, red, battle);
  expect(turnOn((await red.click(waiting, ACCEPT)).message)).toBe(1);
});

test("a spectator's, stale, doubled or orphaned click says why in private, and changes nothing", async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue, green } = world;
  const refused = (member, message, button, ...why) =>
    expectRefusal(world, () => member.click(message, button), ...why);
  const challenge = (await red.command('challenge', { opponent: blue })).message;
  for (const button of [ACCEPT, DECLINE, CANCEL]) await refused(green, challenge, button, 'spectator');
  await refused(red, challenge, ACCEPT, 'only-opponent-answers', 'Blue');
  await refused(blue, challenge, CANCEL, 'only-challenger-cancels');

  const first = await press(challenge, [blue, ACCEPT]);
  await refused(blue, challenge, ACCEPT, 'challenge-started');
  await refused(red, challenge, CANCEL, 'challenge-started');
  for (const button of [ATTACK, SPECIAL, AUTO, FORFEIT]) await refused(green, first, button, 'spectator');
  await press(first, [red, SPECIAL]);
  await refused(red, first, SPECIAL, 'already-chosen', t('choice-special'));
  await refused(red, first, ATTACK, 'already-chosen', t('choice-special'));
  const second = await press(first, [blue, SPECIAL], [blue, AUTO]);
  expect(turnOn((await refused(red, first, ATTACK, 'stale')).message)).toBe(2);
  await refused(blue, second, AUTO, 'already-auto');

  const question = (await blue.click(second, FORFEIT)).message;
  const ended = await forfeit(world, red, second);
  await refused(red, second, ATTACK, 'game-over');
  await refused(red, second, FORFEIT, 'game-over');
  const over = await storedRows(world);
  await blue.click(question, CONCEDE);
  expect(await storedRows(world)).toEqual(over);
  expect(await recordOf(world, blue)).toEqual([1, 0, 0]);
  await refused(green, ended, REMATCH, 'spectator');
  const rematch = await press(ended, [red, REMATCH]);
  await refused(red, ended, REMATCH, 'rematch-pending');
  await refused(blue, ended, REMATCH, 'rematch-pending');
  await press(rematch, [blue, DECLINE]);
  await refused(blue, rematch, ACCEPT, 'challenge-gone');

  world.databaseFile = join(world.folder, 'empty.sqlite');
  await world.restart({
    databaseUrl: `sqlite://${world.databaseFile}`,
    startAfreshOn: new Date().toISOString().slice(0, 10),
  });
  for (const button of [REMATCH, LOG]) await refused(red, ended, button, 'game-gone');
  await refused(red, second, ATTACK, 'game-gone');
});

test('a nickname full of markdown, mentions or links stays text wherever it is shown', async () => {
  const world = await startWorld({ settings: smallPack() });
  const nicks = ['@everyone **b** ||s|| `c` ~~x~~\\', `<@${world.green.id}> [a](b)`, '# http://a.bc :fire: __u__ *i*'];
  const [one, two, three] = nicks.map((nick, index) => world.guild.addMember({ name: `Member${index}`, nick }));
  const pinged = [];
  world.standIn.onMessage(({ message }) => pinged.push(...message.pinged));
  const challenge = (await one.command('challenge', { opponent: two })).message;
  const live = await press(challenge, [two, ACCEPT]);
  const busy = (await three.command('challenge', { opponent: one })).message;
  const ended = await forfeit(world, one, live);
  const shown = [
    [challenge, 0],
    [live, 0, 1],
    [busy, 0],
    [ended, 0, 1],
    [await press(ended, [three, LOG]), 0, 1],
    [(await one.command('battle history')).message, 1],
    [await press((await three.command('challenge', { opponent: two })).message, [two, DECLINE]), 1, 2],
  ];
  for (const command of ['trainer', 'tower start', 'tower climb', 'risk']) {
    shown.push([(await three.command(command)).message, 2]);
  }
  for (const [message, ...named] of shown) {
    for (const index of named) expect(readAsDiscord(textOf(message))).toContain(nicks[index]);
  }
  await world.settled();
  expect(pinged).toEqual([two.id, one.id, two.id]);
});

test('damaged button ids are all answered, and change nothing', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue, green } = world;
  const messages = [
    (await blue.command('tower climb')).message,
    (await red.command('risk', { play: 'turns' })).message,
    (await red.command('challenge', { opponent: blue })).message,
    await startBattle(world, red, blue),
  ];
  const ids = messages.flatMap(buttonsOf).map(({ custom_id }) => custom_id);
  const before = await storedRows(world);
  for (const customId of fc.sample(damagedIds(ids), { seed: 2, numRuns: 150 })) {
    // A player's damaged id could be another of their real buttons, which a spectator's never is.
    const isPlayable = /^(answer|move|climb|roll|rematch|retry|concede):/.test(customId);
    const answer = await (isPlayable ? green : red).click(messages[0], { customId });
    expect(answer.private, customId).toBe(true);
  }
  expect(await storedRows(world)).toEqual(before);
});
