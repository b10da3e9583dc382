import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { lacksBrowser, launchBrowser, openPlayground, PHONE } from '../../scripts/browser.js';
import { withOwnFont } from '../support/font.js';
import { startDemo } from './demo-bot.js';

const soon = (read) => expect.poll(read, { timeout: 10_000 });

describe.skipIf(lacksBrowser())('the playground page', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open(viewport?, options?) {
    const demo = await startDemo(options);
    const ui = await withOwnFont(await openPlayground(browser, demo.server.url, viewport));
    onTestFinished(async () => {
      await ui.page.close();
      expect([ui.errors, demo.standIn.refusals]).toEqual([[], []]);
    });
    const said = () => ui.lastMessage.locator('.content').innerText();
    return { ...demo, ui, page: ui.page, keys: ui.page.keyboard, said };
  }

  test('commands are pasted whole, or built by keyboard, and mistakes are explained', async () => {
    const { ui, page, keys, said } = await open();
    const options = () => page.getByRole('listbox').getByRole('option').locator('b').allInnerTexts();
    await ui.run('/team first:mr mime second:Type: Null');
    expect(await said()).toBe('first=mr mime;second=Type: Null');
    await ui.run('/Tower start enemies: 3 mode:ROTATE fast:true where:#arena');
    expect(await said()).toBe('enemies=3;mode=rotate;fast=true;where=arena');

    await keys.type('/te');
    await keys.press('Tab');
    await soon(options).toEqual(['first', 'second']);
    await keys.press('Tab');
    await keys.type('pi');
    await soon(options).toEqual(['Pidgey', 'Pikachu']);
    for (const key of ['ArrowUp', 'Enter']) await keys.press(key);
    await ui.answered(() => keys.press('Enter'));
    expect(await said()).toBe('first=Pikachu');

    await keys.type('/du');
    await keys.press('Enter');
    await soon(options).toEqual(['@Ash', '@Misty', '@Tallgrass']);
    for (const [line, problem] of [
      ['/duel opponent:Green', 'must be one of: @Ash, @Misty'],
      ['/tower start enemies:11', 'at most 10'],
      ['/tower start enemies:many', 'must be a number'],
      ['/team pikachu', 'first: second:'],
      ['hello', 'Type /'],
    ]) {
      await ui.input.fill(line);
      await keys.press('Enter');
      await soon(() => page.getByRole('alert').innerText()).toContain(problem);
      expect(await ui.input.inputValue()).toBe(line);
    }
  });

  test('markdown is drawn, and markup stays text', async () => {
    const { ui, page, standIn, said } = await open();
    const lines = [
      '# Head¶> quote¶-# small¶- one¶2. two¶**1. bold** *it* ~~gone~~ `a*b*` ||hidden|| \\*plain\\*',
      `\`\`\`¶# block¶\`\`\`<@${standIn.bot.id}> </tower start:${standIn.bot.id}> <t:0:R>`,
      '[site](http://localhost/a) [bad](javascript:alert(1)) <img src=x onerror=alert(1)>',
    ];
    await ui.run(`/say ${lines.join('¶')}`);
    const content = ui.lastMessage.locator('.content');
    for (const [selector, texts] of Object.entries({
      h3: ['Head'],
      blockquote: ['quote'],
      small: ['small'],
      '.list-item': ['one', 'two'],
      strong: ['1. bold'],
      em: ['it'],
      s: ['gone'],
      code: ['a*b*'],
      pre: ['# block'],
      '.mention': ['@Tallgrass', '/tower start'],
      time: [expect.stringMatching(/^\d+ years ago$/)],
      a: ['site'],
      img: [],
    })) {
      expect(
        (await content.locator(selector).allTextContents()).map((each) => each.trim()),
        selector,
      ).toEqual(texts);
    }
    expect(await said()).toMatch(/\*plain\*[^]*<img src=x onerror=alert\(1\)>$/);
    expect(await said()).not.toContain('hidden');
    await page.getByRole('button', { name: 'Spoiler' }).click();
    expect(await said()).toContain('hidden');
    await content.getByText('/tower start').click();
    expect(await ui.input.inputValue()).toBe('/tower start ');
  });

  test('a suggestion starts a duel that pings Misty, and edits keep the focus and the scroll', async () => {
    const { ui, page, keys } = await open({ width: 1000, height: 700 });
    await ui.answered(() => page.getByRole('button', { name: '/duel opponent:@Misty' }).click());
    await page.getByRole('img', { name: 'Unread pings: 1' }).waitFor();
    expect(await page.locator('.pinged').count()).toBe(0);
    await ui.switchTo('Misty');
    expect([await page.locator('.pinged').count(), await page.locator('.badge').count()]).toEqual([1, 0]);
    await soon(() => page.getByAltText('Two fighters').evaluate((image) => image.naturalWidth)).toBe(800);
    const countdown = page.locator('.embed time');
    await soon(() => countdown.innerText()).not.toBe(await countdown.innerText());

    await ui.run(`/say ${'filler¶'.repeat(30)}end`);
    const duel = ui.messages.first();
    await duel.evaluate((element) => element.scrollIntoView());
    await duel.getByRole('button', { name: 'Attack' }).focus();
    const { y } = await duel.boundingBox();
    for (const turn of [2, 3]) {
      await ui.answered(() => keys.press('Enter'));
      expect(await duel.innerText()).toContain(`Turn ${turn}`);
    }
    expect(Math.abs((await duel.boundingBox()).y - y)).toBeLessThan(2);
    expect(await duel.getByRole('button', { name: 'Special' }).isDisabled()).toBe(true);
    await ui.click('Forfeit');
    expect(await duel.evaluate((element) => element === document.activeElement)).toBe(true);
  });

  test('on a phone: a private editor with menus, a form and a file, which survives a reload', async () => {
    const { ui, page, keys, said } = await open(PHONE);
    await ui.run('/duel @Misty');
    await ui.run('/editor');
    expect(await ui.lastMessage.innerText()).toContain('Only you can see this');
    expect(
      await page.locator('html, .log').evaluateAll((all) => all.map((each) => each.scrollWidth <= each.clientWidth)),
    ).toEqual([true, true]);
    await ui.select('Channels', 'general', 'arena');
    expect(await said()).toBe('Picked general,arena');
    await page.getByRole('combobox', { name: 'Add by type' }).press('ArrowDown');
    await keys.press('ArrowDown');
    await ui.answered(() => keys.press('Enter'));
    expect(await said()).toBe('Picked water');
    await ui.click('Rename');
    await page.getByLabel('Team name').fill('Embers');
    await ui.answered(() => keys.press('Enter'));
    expect(await said()).toBe('Named Embers');
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('team.json').click()]);
    expect(await text(await download.createReadStream())).toBe('{"team":[]}');

    await ui.switchTo('Misty');
    await page.reload();
    await withOwnFont(ui);
    await soon(() => ui.messages.count()).toBe(1);
    await ui.switchTo('Ash');
    expect(await said()).toBe('Named Embers');
    await page.getByText('Dismiss message').click();
    expect(await ui.messages.count()).toBe(1);
    await ui.openChannel('Tallgrass');
    expect([await ui.messages.count(), await page.getByText('/duel opponent').count()]).toEqual([0, 0]);
  });

  test('a double tap is one tap', async () => {
    const { ui } = await open(PHONE);
    await ui.run('/duel @Misty');
    // Timed in the page, so that a busy machine cannot stretch the gap past a double tap.
    await ui.answered(() =>
      ui.lastMessage.evaluate(async (message) => {
        const tap = () => [...message.querySelectorAll('button')].find((each) => /Attack/.test(each.innerText)).click();
        const late = new Promise((resolve) => setTimeout(resolve, 250));
        tap();
        await late;
        tap();
      }),
    );
    expect(await ui.lastMessage.innerText()).toContain('Turn 2');
    await ui.click('Attack');
    expect(await ui.lastMessage.innerText()).toContain('Turn 3');
  });

  test("each person's client has a language, and a role can be picked", async () => {
    const { ui, page, keys, said } = await open(PHONE);
    await ui.run('/crown role:@champion');
    expect(await said()).toBe('@Champion in en-GB');
    await ui.answered(() => page.getByLabel('Client language').selectOption('es-419'));
    await ui.input.focus();
    await keys.type('/cro');
    await page.getByText('Corona a alguien').waitFor();
    await ui.run('/crown role:Gym Leader');
    expect(await said()).toBe('@Gym Leader in es-419');
    await ui.switchTo('Misty');
    expect(await page.getByLabel('Client language').inputValue()).toBe('en-GB');
  });

  test('members are added, old or new, and their roles are shown as the bot gives them', async () => {
    const { ui, page, client, said } = await open(PHONE);
    await ui.addMember('Brock', { isStaff: true });
    await ui.addMember('<b>Alt</b>', { isNewAccount: true });
    await expect(ui.addMember('misty')).rejects.toThrow('already here');
    const users = [];
    client.on('interactionCreate', ({ user }) => users.push(user));
    for (const name of ['Brock', '<b>Alt</b>']) {
      await ui.switchTo(name);
      await ui.run('/duel @Brock');
    }
    expect(await said()).toBe('@Brock, fight!');
    expect(users.map(({ createdTimestamp }) => Date.now() - createdTimestamp > 7 * 86_400_000)).toEqual([true, false]);
    await expect(ui.run('/settings')).rejects.toThrow('no such command');

    const guild = client.guilds.cache.first();
    await guild.members.addRole({ user: users[0].id, role: guild.roles.cache.find(({ name }) => name === 'Champion') });
    await soon(() => ui.rolesOf('Brock')).toEqual(['Champion', 'Gym Leader']);
    expect(await ui.rolesOf('Misty')).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
  });

  test.each(['Friends', 'no-bot'])(
    'in %s, Ash uses a user command, and Misty needs no install to press',
    async (place) => {
      const { ui, page, said } = await open(PHONE);
      await ui.openChannel(place);
      await ui.runOn('Misty', 'Duel');
      expect([await said(), await page.locator('.cause').innerText()]).toEqual(['@Misty, fight!', 'Ash used Duel']);
      await ui.switchTo('Misty');
      await expect(ui.run('/duel @Ash')).rejects.toThrow('no such command');
      await ui.click('Attack');
      expect(await ui.text()).toContain('Turn 2');
    },
  );

  test("the client's own words follow the language, and its times follow the clock", async () => {
    const { ui, page } = await open(PHONE);
    await ui.setLanguage('fr');
    await ui.runOn('Misty', 'Défier');
    await ui.click('Attack');
    await ui.run('/editor');
    expect(await ui.text()).toMatch(/^Ash a utilisé \/editor[^]*Visible par toi uniquement/);
    const duel = ui.messages.first();
    expect(await ui.text(duel)).toContain('(modifié)');
    await ui.passTime('day', 2);
    await ui.passTime('hour');
    expect(await duel.locator('.embed time').innerText()).toBe('il y a 2 jours');
    await ui.run('/say bonjour');
    const times = await page.locator('.byline time').allInnerTexts();
    expect(times.map((time) => /\d{4}/.test(time))).toEqual([true, true, false]);
  });

  test('a bot that stays silent is reported, and the line is kept', async () => {
    const { ui, page } = await open(undefined, { deadlineMs: 200 });
    await ui.run('/silence');
    expect(await page.getByRole('alert').innerText()).toBe('The application did not respond');
    expect(await ui.input.inputValue()).toBe('/silence');
  });
});
