import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lacksBrowser, launchBrowser, openPlayground, PHONE } from '../../scripts/browser.js';
import { startPlayground } from '../../src/cli/playground.js';
import { loadSettings } from '../../src/cli/settings.js';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translator.js';
import { withOwnFont } from '../support/font.js';
import { repeatableSeeds } from '../support/seeds.js';

const browserTest = test.skipIf(lacksBrowser());
const SLOW = { timeout: 180_000 };

async function open(viewport?) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-'));
  const playground = await startPlayground(loadSettings({ PLAYGROUND_PORT: '0' }, folder), folder, {
    pictureTimeLimitMs: 60_000,
    newSeed: repeatableSeeds(),
  });
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await playground.stop();
    rmSync(folder, { recursive: true });
  });
  return withOwnFont(await openPlayground(browser, playground.url, viewport));
}

browserTest('one person plays every kind of game in the browser', SLOW, async () => {
  const page = await open();
  const shown = (message = page.lastMessage) => expect.poll(() => message.innerText(), { timeout: 10_000 });

  // Ash picks in the editor, and Misty by name.
  await page.run('/pick-team');
  await page.select(/choose its type/, 'Water');
  await page.select(/Add which Water/, 'Squirtle');
  await page.click('Save');
  await shown().toContain('Trainer Ash Pokedex Completion: 7%');
  await page.switchTo('Misty');
  await page.run('/pick-team pokemon1:charizard');
  await shown().toContain('Charmander');

  await page.run('/challenge opponent:@Ash');
  await page.switchTo('Ash');
  await page.click('Accept');
  const battle = page.messages.filter({ hasText: 'Battle · Rotate' });
  await page.click('Attack');
  await page.switchTo('Misty');
  await shown(battle).toContain('Ash has chosen');
  await page.click('Attack');
  // Attack 50 against defence 43 is ceil(31.25 - 10.75) = 21, doubled to 42, which is under 43 and so halved.
  await shown(battle).toContain('Squirtle hit Charmander for 21');
  const picture = battle.getByRole('img', { name: /Squirtle/ });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth), { timeout: 10_000 }).toBe(800);
  await page.click('Attack');
  await page.switchTo('Ash');
  await page.click('Attack');
  await shown(battle).toContain('Ash wins in 2 turns');
  await shown(battle).toContain('evolved into Wartortle');

  await page.page.setViewportSize(PHONE);
  await page.run('/tower climb play:turns');
  await shown().toContain('Tower floor 1 · Battle 1 · Turn 1');
  await page.click('Auto');
  await shown().toMatch(/wins in|draw after/);

  await page.run('/risk play:turns');
  await shown().toContain('% to win');
  while (await page.lastMessage.getByRole('button', { name: 'Roll' }).isVisible()) await page.click('Roll');
  await shown().toContain('Surviving army');

  await page.run('/trainer');
  await shown().toContain('1W 0L 0D');
  expect(await page.page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(PHONE.width);
  expect(page.errors).toEqual([]);
});

browserTest(
  'a refusal links to the battle, whose fighters, picture and buttons fit a phone together',
  SLOW,
  async () => {
    const page = await open(PHONE);
    const battle = page.messages.filter({ hasText: 'Battle · Rotate' });
    async function followLink() {
      await page.run('/tower climb');
      await page.lastMessage.getByRole('button', { name: 'a battle' }).click();
      await expect.poll(() => battle.evaluate((message) => message === document.activeElement)).toBe(true);
      const log = await page.page.locator('.log').boundingBox();
      const parts = [
        battle.getByText('Turn 2'),
        battle.getByRole('img', { name: /battle, turn/ }),
        battle.getByRole('button', { name: 'Details' }),
      ];
      for (const part of parts) {
        const { y, height } = await part.boundingBox();
        expect(y).toBeGreaterThanOrEqual(log.y);
        expect(y + height).toBeLessThanOrEqual(log.y + log.height);
      }
    }
    await page.run('/challenge opponent:@Misty mode:rotate');
    await page.switchTo('Misty');
    await page.click('Accept');
    await page.click('Attack');
    await page.switchTo('Ash');
    await page.click('Attack');
    await page.run('/help');
    await followLink();
    await page.openChannel('arena');
    await followLink();
    expect(page.errors).toEqual([]);
  },
);

browserTest(
  "in each language, an even match's first turn fits a phone, and its clock is the reader's",
  SLOW,
  async () => {
    const page = await open(PHONE);
    const battle = page.messages.filter({ has: page.page.locator('.embed') }).last();
    for (const language of LANGUAGE_CODES) {
      const t = translator(language);
      await page.switchTo('Ash');
      await page.setLanguage(LANGUAGES[language].discord[0]);
      await page.run('/challenge opponent:@Misty teams:dealt');
      await page.switchTo('Misty');
      await page.click(t('challenge-button-accept'));
      await expect
        .poll(() => battle.locator('.embed img').evaluate((image) => image.naturalWidth), { timeout: 10_000 })
        .toBe(800);
      const top = await battle.locator('.embed').boundingBox();
      const bottom = await battle.getByRole('button', { name: t('details-button') }).boundingBox();
      const log = await page.page.locator('.log').boundingBox();
      expect(bottom.y + bottom.height - top.y, language).toBeLessThanOrEqual(log.height);
      for (const member of ['Ash', 'Misty']) {
        await page.switchTo(member);
        await page.click(t('battle-button-auto'));
      }
    }
    await page.run('/challenge opponent:@Ash');
    const clock = () => page.lastMessage.locator('.embed time').first().innerText();
    expect(await clock()).toMatch(/^in \d minutes$/);
    await page.setLanguage('fr');
    await expect.poll(clock, { timeout: 10_000 }).toMatch(/^dans \d minutes$/);
    expect(page.errors).toEqual([]);
  },
);
