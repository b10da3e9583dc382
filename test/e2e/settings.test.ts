import { expect, test } from 'vitest';
import { ATTACK, AUTO, hasEnded, offers, REMATCH, REVIEW } from '../../scripts/buttons.js';
import { run, tap } from '../game/helpers.js';
import { battleOn } from '../support/facts.js';
import { t } from '../support/phrases.js';
import { expectRefusal, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

test('only a manager chooses the channels, and elsewhere the bot privately points to them', async () => {
  const world = await startWorld();
  const { red, blue, guild, standIn } = world;
  const arena = guild.addChannel({ name: 'arena' });
  expect(blue.commands().map(({ name }) => name)).not.toContain('settings');
  const underWay = await run(blue, 'practice', { difficulty: 'easy' });

  const settings = await red.command('settings channels');
  expect(settings).toMatchObject({ private: true, text: expect.stringContaining(t('settings-every-channel')) });
  const limited = (await red.select(settings.message!, arena)).message!;
  await world.restart();
  const pointsAway = (act) => expectRefusal(world, act, 'wrong-channel', `<#${arena.id}>`);
  for (const name of ['risk', 'daily', 'tower climb', 'ladder']) await pointsAway(() => blue.command(name));
  const finished = await tap(blue, underWay, AUTO);
  expect(offers(finished, REVIEW)).toBe(true);
  await pointsAway(() => blue.click(finished, REMATCH));
  expect((await blue.command('privacy export')).message!.attachments).toHaveLength(1);
  expect((await red.command('settings show')).text).toContain(`<#${arena.id}>`);
  for (const member of [blue.in(arena), blue.inDm(), standIn.addGuild().addMember({ name: 'Blue', id: blue.id })]) {
    expect(hasEnded(await run(member, 'risk', { budget: 1 }))).toBe(true);
  }

  guild.addMember({ name: 'Red', id: red.id, manageServer: false });
  expect(await red.click(limited, /^channels:all$/)).toBeRefused('needs-manage-server');
  await pointsAway(() => blue.command('risk'));
  guild.addMember({ name: 'Red', id: red.id, manageServer: true });
  await red.click(limited, /^channels:all$/);
  expect(hasEnded(await run(blue, 'risk', { budget: 1 }))).toBe(true);
});

test('the turn time applies to new games, and goes back to the default', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  expect(await red.command('settings turn-time', { seconds: 300 })).toShow(t('settings-seconds', { seconds: 300 }));
  await expect(red.command('settings turn-time', { seconds: 841 })).rejects.toThrow('at most 840');
  const battle = await startBattle(world, red, blue);
  expect(await red.command('settings turn-time')).toShow(t('settings-default-seconds', { seconds: 90 }));

  world.skip(280);
  expect(await battleOn(world, await tap(red, battle, ATTACK))).toMatchObject({ turns: 0, choosing: ['Blue'] });
  world.skip(30);
  expect(await battleOn(world, await run(red, 'battle resume'))).toMatchObject({ turns: 1, onAuto: ['Blue'] });
});

test('every released button that starts a game or posts obeys the allowed channels', async () => {
  const world = await startWorld();
  const { red, guild } = world;
  const message = await run(red, 'risk', { budget: 1 });
  await red.select(await run(red, 'settings channels'), guild.addChannel({ name: 'arena' }));
  for (const customId of [
    'rematch:a',
    'retry:a:1',
    `climb:${red.id}:a:1:false:true`,
    'restart:a:3:0',
    'practice:easy:set:hp',
    'share:2026-03-02',
  ]) {
    expect(await red.click(message, { customId }), customId).toBeRefused('wrong-channel');
  }
});
