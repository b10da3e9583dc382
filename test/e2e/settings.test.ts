import { expect, test } from 'vitest';
import { ATTACK, AUTO, offers, REMATCH, REVIEW } from '../../scripts/buttons.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { run, tap } from '../game/helpers.js';
import { startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

test('only a manager chooses the channels, and elsewhere the bot privately points to them', async () => {
  const world = await startWorld();
  const { red, blue, guild, standIn } = world;
  const arena = guild.addChannel({ name: 'arena' });
  expect(blue.commands().map(({ name }) => name)).not.toContain('settings');
  const underWay = await run(blue, 'practice', { difficulty: 'easy' });

  const settings = await red.command('settings channels');
  expect(settings).toMatchObject({ private: true, text: expect.stringContaining('Every channel') });
  const limited = (await red.select(settings.message!, arena)).message!;
  await world.restart();
  const pointer = { private: true, text: expect.stringContaining(`Head to <#${arena.id}>`) };
  for (const name of ['risk', 'daily', 'tower climb', 'ladder'])
    expect(await blue.command(name)).toMatchObject(pointer);
  const finished = await tap(blue, underWay, AUTO);
  expect(offers(finished, REVIEW)).toBe(true);
  expect(await blue.click(finished, REMATCH)).toMatchObject(pointer);
  expect((await blue.command('privacy export')).message!.attachments).toHaveLength(1);
  expect((await red.command('settings show')).text).toContain(`<#${arena.id}>`);
  for (const member of [blue.in(arena), blue.inDm(), standIn.addGuild().addMember({ name: 'Blue', id: blue.id })]) {
    expect((await member.command('risk', { budget: 1 })).text).toContain('wins');
  }

  guild.addMember({ name: 'Red', id: red.id, manageServer: false });
  expect(await red.click(limited, /^channels:all$/)).toBeRefused('needs-manage-server');
  expect(await blue.command('risk')).toMatchObject(pointer);
  guild.addMember({ name: 'Red', id: red.id, manageServer: true });
  await red.click(limited, /^channels:all$/);
  expect((await blue.command('risk', { budget: 1 })).text).toContain('wins');
});

test('the turn time applies to new games, and goes back to the default', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  expect((await red.command('settings turn-time', { seconds: 300 })).text).toContain('300 seconds\n');
  await expect(red.command('settings turn-time', { seconds: 841 })).rejects.toThrow('at most 840');
  const battle = await startBattle(world, red, blue);
  expect((await red.command('settings turn-time')).text).toContain('90 seconds (the default)');

  world.skip(280);
  expect(textOf(await tap(red, battle, ATTACK))).toMatch(/Turn 1[^]*\*\*Blue\*\* is choosing/);
  world.skip(30);
  expect((await red.command('battle resume')).text).toMatch(/Turn 2[^]*\*\*Blue\*\* is on Auto/);
});
