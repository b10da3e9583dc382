import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ATTACK, turnOn } from '../../scripts/buttons.js';
import { startPlayground } from '../../src/cli/playground.js';
import { loadSettings } from '../../src/cli/settings.js';
import { buttonsOf, textOf } from '../../src/playground/stand-in/stand-in.js';
import { folderWith } from '../pack/folders.js';

async function open(folder) {
  const { url, stop } = await startPlayground(loadSettings({ PLAYGROUND_PORT: '0' }, folder), folder, {
    pictureTimeLimitMs: 30_000,
  });
  let stopping;
  const close = () => (stopping ??= stop());
  onTestFinished(close);
  async function everything() {
    let text = '';
    for await (const chunk of (await fetch(`${url}/events`)).body.pipeThrough(new TextDecoderStream())) {
      if ((text += chunk).includes('\n\n')) break;
    }
    return JSON.parse(/^data: (.*)$/m.exec(text)[1]);
  }
  const [ash] = (await everything()).setting.people;
  const act = (deed) =>
    fetch(`${url}/act`, { method: 'POST', body: JSON.stringify({ personId: ash.id, roomId: ash.rooms[0].id, deed }) });
  return { url, close, everything, act, ash };
}

test('after a restart the chat is back, with its pictures and languages, and its game plays on', async () => {
  const folder = folderWith();
  const before = await open(folder);
  await before.act({ kind: 'command', name: 'practice', values: {} });
  await before.act({ kind: 'language', locale: 'fr' });
  await before.close();

  const { url, everything, act, ash } = await open(folder);
  const [battle] = (await everything()).messages;
  const picture = await fetch(url + new URL(battle.attachments[0].url).pathname);
  expect([ash.locale, (await picture.arrayBuffer()).byteLength]).toEqual(['fr', battle.attachments[0].size]);
  const customId = buttonsOf(battle).find(({ custom_id }) => ATTACK.test(custom_id)).custom_id;
  await act({ kind: 'click', messageId: battle.id, customId });
  expect(turnOn((await everything()).messages[0])).toBe(turnOn(battle) + 1);
});

test('after a restart the members and the moved clock are back, for the bot too', async () => {
  const folder = folderWith();
  const before = await open(folder);
  await before.act({ kind: 'pass-time', span: 'week' });
  await before.act({ kind: 'add-member', name: 'Alt', isNewAccount: true, isStaff: true, hasApp: false });
  const { setting } = await before.everything();
  await before.close();

  const { everything, act } = await open(folder);
  const summary = ({ people }) => people.map(({ id, name, roleIds, hasApp }) => [id, name, roleIds, hasApp]);
  expect(summary((await everything()).setting)).toEqual(summary(setting));
  await act({ kind: 'command', name: 'challenge', values: { opponent: setting.people[1].id } });
  const [challenge] = (await everything()).messages;
  const expiresAt = 1000 * /<t:(\d+)/.exec(textOf(challenge))[1];
  const daysAhead = (time) => Math.round((time - Date.now()) / 86_400_000);
  expect([setting.people[2].createdAt, Date.parse(challenge.timestamp), expiresAt].map(daysAhead)).toEqual([7, 7, 7]);
});

test('a damaged chat is named, and the playground starts without it', async () => {
  const folder = folderWith();
  writeFileSync(join(folder, 'playground-chat.json'), '{"format":1,"messages":[{"id":');
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  expect((await (await open(folder)).everything()).messages).toEqual([]);
  expect(said).toHaveBeenCalledWith(expect.stringMatching(/playground-chat\.json cannot be read.*\/battle resume/));
});
