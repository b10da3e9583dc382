import { expect, test } from 'vitest';
import { AUTO, hasEnded, LOG } from '../../scripts/buttons.js';
import { menusOf, textOf } from '../../src/playground/stand-in/stand-in.js';
import { gameIdOf, run } from '../game/helpers.js';
import { becomes, ends, gameBehind } from '../support/facts.js';
import { caption, level, outcome, record, t, winsIn } from '../support/phrases.js';
import { labels, pickTeam, press, smallPack, startBattle, storedRows } from '../support/play.js';
import { helpPages } from '../support/help.js';
import { startWorld } from '../support/world.js';

test('/dex, /trainer and /help answer a newcomer, and store nothing', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue } = world;
  const before = await storedRows(world);
  const { text } = await red.command('dex', { name: 'blaze' });
  expect(text).toShow(t('dex-line', { forms: 'Cinder → Blaze' }));
  expect(text).toShow('Cinder', level(1), 20, t('stat-line', { attack: 22, defence: 10, speed: 8 }));
  expect(text).toShow('Blaze', level(2), 30, t('stat-line', { attack: 33, defence: 15, speed: 12 }));
  expect(text).toShow(t('dex-deals'), '×2', 'Grass', '×0.5', 'Fire', 'Water', t('dex-takes'));
  expect(text).toShow(t('dex-takes'), '×2', 'Water', '×0.5', 'Fire', 'Grass');
  expect(await red.command('dex', { name: 'Pebble' })).toShow(t('dex-no-line'), t('dex-neutral'));
  expect((await red.autocomplete('dex', 'name', 'lag')).choices.map(({ value }) => value)).toEqual(['Puddle']);

  const trainer = await red.command('trainer', { member: blue });
  expect(trainer).toShow(caption('Blue', 0), record(0, 0, 0), t('trainer-no-team'));
  expect(trainer.pinged).toEqual([]);
  expect(await red.command('trainer', { member: world.standIn.bot })).toBeRefused('trainer-bot');

  const help = await red.command('help');
  expect(help.private).toBe(true);
  const others = world.standIn.commands().filter(({ name, type }) => type === 1 && name !== 'help');
  const pages = await helpPages(red);
  expect(others.filter(({ name }) => !pages.includes(`\`/${name}`))).toEqual([]);
  expect(await red.command('battle history')).toShow(t('history-empty'));
  expect(await storedRows(world)).toEqual(before);
});

test('/battle resume posts a copy that stays in step, and history opens recent logs', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue } = world;
  await pickTeam(red, 'Cinder');
  await pickTeam(blue, 'Puddle');
  const original = await startBattle(world, red, blue);
  const copy = (await red.in(world.guild.addChannel({ name: 'arena' })).command('battle resume')).message;
  await world.settled();
  await press(copy, [red, AUTO]);
  await press(await becomes(world, original, (edited) => textOf(edited) !== textOf(original)), [blue, AUTO]);
  expect(await ends(world, copy)).toShow(winsIn('Blue', 5));

  await red.command('risk');
  const history = await red.command('battle history');
  expect(history.private).toBe(true);
  expect(history).toShow('▶ 1', t('character-computer'), t('risk-name'), 2, outcome('lost', 'Blue'));
  expect(await red.click(history.message, LOG)).toShow(t('risk-log-title'));
  const older = await red.select(history.message, menusOf(history.message)[0].options[1].value);
  expect(await red.click(older.message, LOG)).toShow(winsIn('Blue', 5));
  expect(await blue.command('battle history')).toShow(1, outcome('won', 'Red'));
});

test('a trainer is the same in a DM and on another server', async () => {
  const world = await startWorld({ settings: smallPack() });
  const dm = world.red.inDm();
  const offered = dm.commands().map(({ name }) => name);
  expect(offered).toEqual(expect.arrayContaining(['pick-team', 'tower', 'risk', 'trainer', 'dex', 'battle', 'help']));
  expect(offered).not.toContain('challenge');
  await pickTeam(dm, 'Shell');
  expect(labels((await dm.command('risk')).message)).toEqual(['Rematch', 'Log', 'Details']);
  const battle = (await dm.command('tower climb', { play: 'turns' })).message;
  await world.settled();

  const elsewhere = world.standIn.addGuild({ name: 'Cerulean' }).addMember({ name: 'Red', id: dm.id, nick: 'Ash' });
  expect(await elsewhere.command('trainer')).toShow(caption('Ash', 25), 'Shell');
  expect((await gameBehind(world, await run(elsewhere, 'tower climb'))).id).toBe(gameIdOf(battle));
  expect(hasEnded(await press(battle, [dm, AUTO]))).toBe(true);
});

test('commands are registered only when they have changed, globally or on one server', async () => {
  const world = await startWorld();
  const { standIn, guild } = world;
  let registrations = 0;
  standIn.onCommands(() => registrations++);
  const slots = (guildId?) =>
    standIn
      .commands(guildId)
      .find(({ name }) => name === 'pick-team')
      .options.filter(({ name }) => name.startsWith('pokemon')).length;
  await world.restart();
  expect([registrations, slots()]).toEqual([0, 6]);
  await world.restart(smallPack({ rules: { teamLimit: 2 } }));
  expect([registrations, slots()]).toEqual([1, 2]);
  await world.restart({ guildId: guild.id });
  expect(slots(guild.id)).toBe(6);
  registrations = 0;
  await world.restart({ guildId: guild.id });
  expect(registrations).toBe(0);
});
