import { expect, onTestFinished, test, vi } from 'vitest';
import { installLink, inviteLink } from '../../src/discord/connection/application.js';
import { createBotRest } from '../../src/discord/connection/client.js';
import { registerCommands } from '../../src/discord/connection/registration.js';
import { startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { startHost, tallgrassIn } from '../faults/helpers.js';

async function doctor(host) {
  const { status, stdout } = await tallgrassIn(host)('doctor');
  return { code: status, stdout };
}

test('an Interactions Endpoint URL stops the start before a login, and fails the doctor', async () => {
  const host = await startHost();
  host.standIn.application.interactionsEndpointUrl = 'https://example.com/interactions';
  const advice = /Interactions Endpoint URL.*Empty that field on the General Information page/;
  await expect(host.start()).rejects.toThrow(advice);
  expect([await doctor(host), host.standIn.identifies]).toEqual([
    { code: 1, stdout: expect.stringMatching(advice) },
    0,
  ]);
});

test('a required code grant is named beside the invite, and fails the doctor', async () => {
  const host = await startHost();
  host.standIn.application.requiresCodeGrant = true;
  const advice = /Requires OAuth2 Code Grant.*Turn it off on the Bot page/;
  expect((await host.start()).errorLines.join()).toMatch(advice);
  expect(await doctor(host)).toEqual({ code: 1, stdout: expect.stringMatching(advice) });
});

test('the doctor names a server that was invited with the old link, and what it lacks', async () => {
  const host = await startHost();
  host.standIn.addGuild({ name: 'Pewter' });
  host.standIn.addGuild({ name: 'Viridian', invitedWith: ['ViewChannel'] });
  const { code, stdout } = await doctor(host);
  expect([code, stdout.match(/^ {2}".*/gm)]).toEqual([0, ['  "Viridian": Manage Roles']]);
});

test('registering keeps an Entry Point, notices a changed translation, and otherwise does not repeat', async () => {
  const standIn = await startStandIn();
  onTestFinished(() => standIn.close());
  standIn.enableActivities();
  const [launch] = standIn.commands();
  const register = (fr, choiceInFrench) => {
    const choices = [{ name: 'Set', value: 'set', name_localizations: { fr: choiceInFrench, de: 'Set' } }];
    const options = [
      { type: 3, name: 'mode', description: 'Mode', description_localizations: { fr: 'Mode' }, choices },
    ];
    const go = {
      type: 1,
      name: 'go',
      description: 'Play',
      description_localizations: { fr },
      options,
      integration_types: [0],
    };
    return registerCommands(createBotRest(standIn), standIn.bot.id, undefined, [go]);
  };
  const registered = [];
  for (const texts of [
    ['Jouer', 'Fixe'],
    ['Jouer', 'Fixe'],
    ['Joue', 'Fixe'],
    ['Joue', 'Set'],
    ['Joue', 'Set'],
  ])
    registered.push(await register(...texts));
  expect(registered).toEqual([true, false, true, true, false]);
  expect(standIn.commands()).toMatchObject([{ name: 'go' }, { id: launch.id, type: 4, handler: 2 }]);
});

test('start and the doctor print both links, and the doctor names the settings that keep either from working', async () => {
  const host = await startHost();
  const { application, bot } = host.standIn;
  const links = [inviteLink(bot.id), installLink(bot.id)];
  const { errorLines } = await host.start();
  await vi.waitFor(() => expect(errorLines.join('\n')).toShow(...links));
  const asNew = await doctor(host);
  expect(asNew.code).toBe(0);
  expect(asNew.stdout).toShow('Add App', 'Default Install Settings', ...links);

  application.integrationTypes = { 0: { oauth2_install_params: { scopes: ['bot'], permissions: '0' } } };
  const { stdout } = await doctor(host);
  expect(stdout).toShow(links[0], 'User Install');
  expect(stdout).not.toMatch(/Add App|integration_type/);

  application.integrationTypes = { 1: {} };
  expect(await doctor(host)).toEqual({ code: 1, stdout: expect.stringContaining('Guild Install off') });
});
