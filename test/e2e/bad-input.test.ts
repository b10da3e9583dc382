import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/playground/stand-in/stand-in.js';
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
    ['pick-team', { pokemon1: 'Abra', pokemon2: 'Pikachoo' }, /called \*\*Pikachoo\*\*.*Did you mean \*\*Pikachu\*\*/],
    ['pick-team', { pokemon1: 'nidoran' }, /could be \*\*Nidoran.+\*\* or \*\*Nidoran.+\*\*/],
    ['pick-team', { pokemon1: '@everyone'.repeat(600) }, /^There's no Pokémon called .{50,80}, so nothing changed/],
    ['pick-team', { method: 'random', pokemon1: 'Abra' }, "can't include named Pokémon"],
    ['dex', { name: '???' }, 'pick from the list'],
    ['challenge', { opponent: red }, "can't challenge yourself"],
    ['challenge', { opponent: robot }, "Bots can't accept"],
    ['challenge', { opponent: blue, mode: 'set', criterion: 'speed' }, 'only applies in Optimise'],
    ['tower progress', {}, '/tower climb'],
    ['battle resume', {}, "You're not in a battle"],
  ];
  for (const [name, options, why] of cases) await expectRefusal(world, () => red.command(name, options), why);

  const waiting = (await green.command('challenge', { opponent: red })).message;
  const battle = await startBattle(world, red, blue);
  const link = `already in [a battle](https://discord.com/channels/${guild.id}/${guild.general.id}/${battle.id})`;
  await expectRefusal(world, () => red.command('challenge', { opponent: green }), `You're ${link}`);
  await expectRefusal(world, () => green.command('challenge', { opponent: blue }), `**Blue** is ${link}`);
  await expectRefusal(world, () => blue.command('tower climb'), `You're ${link}`);
  await expectRefusal(world, () => red.click(waiting, 'Accept'), `You're ${link}`);
  await forfeit(world, red, battle);
  expect((await red.click(waiting, 'Accept')).text).toContain('Turn 1');
});

test("a spectator's, stale, doubled or orphaned click says why in private, and changes nothing", async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue, green } = world;
  const refused = (member, message, label, why) => expectRefusal(world, () => member.click(message, label), why);
  const challenge = (await red.command('challenge', { opponent: blue })).message;
  for (const label of ['Accept', 'Decline', 'Cancel']) await refused(green, challenge, label, "isn't your game");
  await refused(red, challenge, 'Accept', 'Only **Blue** can answer');
  await refused(blue, challenge, 'Cancel', 'Only the challenger can cancel');

  const first = await press(challenge, [blue, 'Accept']);
  await refused(blue, challenge, 'Accept', 'already been accepted');
  await refused(red, challenge, 'Cancel', 'already been accepted');
  for (const label of ['Attack', 'Special', 'Auto', 'Forfeit']) await refused(green, first, label, "isn't your game");
  await press(first, [red, 'Special']);
  await refused(red, first, 'Special', "You've already chosen **Special**");
  await refused(red, first, 'Attack', "You've already chosen **Special**");
  const second = await press(first, [blue, 'Special'], [blue, 'Auto']);
  expect((await refused(red, first, 'Attack', 'out of date')).text).toContain('Turn 2');
  await refused(blue, second, 'Auto', 'already on Auto');

  const question = (await blue.click(second, 'Forfeit')).message;
  const ended = await forfeit(world, red, second);
  await refused(red, second, 'Attack', 'already over');
  await refused(red, second, 'Forfeit', 'already over');
  expect((await blue.click(question, 'Yes, forfeit')).text).toContain('already over');
  expect((await blue.command('trainer')).text).toContain('1W 0L 0D');
  await refused(green, ended, 'Rematch', "isn't your game");
  const rematch = await press(ended, [red, 'Rematch']);
  await refused(red, ended, 'Rematch', 'already waiting');
  await refused(blue, ended, 'Rematch', 'already waiting');
  await press(rematch, [blue, 'Decline']);
  await refused(blue, rematch, 'Accept', 'That challenge is gone');

  world.databaseFile = join(world.folder, 'empty.sqlite');
  await world.restart({ databaseUrl: `sqlite://${world.databaseFile}` });
  for (const label of ['Rematch', 'Log']) await refused(red, ended, label, 'That game is gone');
  await refused(red, second, 'Attack', 'That game is gone');
});

test('a nickname full of markdown, mentions or links stays text wherever it is shown', async () => {
  const world = await startWorld({ settings: smallPack() });
  const nicks = ['@everyone **b** ||s|| `c` ~~x~~\\', `<@${world.green.id}> [a](b)`, '# http://a.bc :fire: __u__ *i*'];
  const [one, two, three] = nicks.map((nick, index) => world.guild.addMember({ name: `Member${index}`, nick }));
  const pinged = [];
  world.standIn.onMessage(({ message }) => pinged.push(...message.pinged));
  const challenge = (await one.command('challenge', { opponent: two })).message;
  const live = await press(challenge, [two, 'Accept']);
  const busy = (await three.command('challenge', { opponent: one })).message;
  const ended = await forfeit(world, one, live);
  const shown = [
    [challenge, 0],
    [live, 0, 1],
    [busy, 0],
    [ended, 0, 1],
    [await press(ended, [three, 'Log']), 0, 1],
    [(await one.command('battle history')).message, 1],
    [await press((await three.command('challenge', { opponent: two })).message, [two, 'Decline']), 1, 2],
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
    expect(answer.text, customId).not.toContain('Reference');
  }
  expect(await storedRows(world)).toEqual(before);
});
