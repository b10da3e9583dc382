import { expect, test } from 'vitest';
import { AUTO, LOG } from '../../scripts/buttons.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { labels, pickTeam, press, shows, smallPack, startBattle, storedRows } from '../support/play.js';
import { gameIdOf } from '../game/helpers.js';
import { startWorld } from '../support/world.js';

test('/dex, /trainer and /help answer a newcomer, and store nothing', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue } = world;
  const before = await storedRows(world);
  const { text } = await red.command('dex', { name: 'blaze' });
  expect(text).toContain('Line: Cinder → Blaze');
  expect(text).toContain('**Cinder** · Lv 1 · 20 HP\n-# Atk 22 · Def 10 · Spd 8');
  expect(text).toContain('**Blaze** · Lv 2 · 30 HP\n-# Atk 33 · Def 15 · Spd 12');
  expect(text).toContain('Damage it deals\n**×2** Grass\n**×0.5** Fire, Water');
  expect(text).toContain('Damage it takes\n**×2** Water\n**×0.5** Fire, Grass');
  expect((await red.command('dex', { name: 'Pebble' })).text).toMatch(/does not evolve[^]*same for every type/);
  expect((await red.autocomplete('dex', 'name', 'lag')).choices.map(({ value }) => value)).toEqual(['Puddle']);

  const trainer = await red.command('trainer', { member: blue });
  expect(trainer.text).toMatch(/^Trainer Blue Pokedex Completion: 0%\n.*0W 0L 0D.*\nNo team yet/);
  expect(trainer.pinged).toEqual([]);
  expect(await red.command('trainer', { member: world.standIn.bot })).toBeRefused('trainer-bot');

  const help = await red.command('help');
  expect(help.private).toBe(true);
  const others = world.standIn.commands().filter(({ name }) => name !== 'help');
  expect(others.filter(({ name }) => !help.text.includes(`\`/${name}`))).toEqual([]);
  expect((await red.command('battle history')).text).toContain('no finished games yet');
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
  await press(await shows(world, original, '**Red** has chosen'), [blue, AUTO]);
  await shows(world, copy, '**Blue** wins in 5 turns');

  await red.command('risk');
  const history = await red.command('battle history');
  expect(history.private).toBe(true);
  expect(history.text).toMatch(
    /▶ 1 · (Beat|Lost to) \*\*Computer\*\*\n-# Risk.*\n2 · Lost to \*\*Blue\*\*\n-# Battle · Set/,
  );
  expect((await red.click(history.message, LOG)).text).toContain('Risk log');
  const older = await red.select(history.message, '2 · Lost to Blue');
  expect((await red.click(older.message, LOG)).text).toContain('**Blue** wins in 5 turns');
  expect((await blue.command('battle history')).text).toContain('1 · Beat **Red**');
});

test('a trainer is the same in a DM and on another server', async () => {
  const world = await startWorld({ settings: smallPack() });
  const dm = world.red.inDm();
  const offered = dm.commands().map(({ name }) => name);
  expect(offered).toEqual(expect.arrayContaining(['pick-team', 'tower', 'risk', 'trainer', 'dex', 'battle', 'help']));
  expect(offered).not.toContain('challenge');
  await pickTeam(dm, 'Shell');
  expect(labels((await dm.command('risk')).message)).toEqual(['Rematch', 'Log']);
  const battle = (await dm.command('tower climb', { play: 'turns' })).message;
  await world.settled();

  const elsewhere = world.standIn.addGuild({ name: 'Cerulean' }).addMember({ name: 'Red', id: dm.id, nick: 'Ash' });
  expect((await elsewhere.command('trainer')).text).toMatch(/Trainer Ash[^]*Shell/);
  expect(gameIdOf((await elsewhere.command('tower climb')).message)).toBe(gameIdOf(battle));
  expect(textOf(await press(battle, [dm, AUTO]))).toMatch(/wins|draw/);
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
