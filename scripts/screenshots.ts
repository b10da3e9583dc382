// Plays in the playground and saves the README's pictures. Given a folder, it saves every screen there at both widths.
// The machine needs an emoji font, such as Debian's fonts-noto-color-emoji.
import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPlayground } from '../src/cli/playground.js';
import { loadSettings } from '../src/cli/settings.js';
import { PACKAGE_ROOT } from '../src/pack/package-root.js';
import { DESKTOP, launchBrowser, openPlayground, PHONE, type PlaygroundPage } from './browser.js';

const IN_THE_README = ['turn', 'expedition', 'tournament', 'review', 'badges', 'risk'];

/** Chosen for a close battle, which Ash loses by attacking and could have won with one Special. */
const TEAMS = {
  Misty: ['Dratini', 'Machop', 'Oddish', 'Articuno', 'Horsea', 'Jigglypuff'],
  Ash: ['Charmander', 'Snorlax', 'Gastly', 'Pikachu', 'Squirtle', 'Bulbasaur'],
};
const TURNS_BEFORE_THE_PICTURE = 4;

/** Seeds run on from a named start, so that a change to one part of the tour leaves the others as they were. */
const luck = { name: '', drawn: 0 };

function reseed(name: string): void {
  Object.assign(luck, { name, drawn: 0 });
}

function newSeed(): string {
  return createHash('sha256')
    .update(`${luck.name} ${luck.drawn++}`)
    .digest('hex');
}

async function bothPress(page: PlaygroundPage, label: string): Promise<void> {
  for (const member of Object.keys(TEAMS)) {
    await page.switchTo(member);
    await page.click(label);
  }
}

/** The first three, since the starters change every week. */
async function pickStarters(page: PlaygroundPage): Promise<void> {
  await page.lastMessage.getByRole('combobox').click();
  await page.answered(async () => {
    for (const place of [0, 1, 2]) await page.lastMessage.getByRole('option').nth(place).click();
    await page.lastMessage.getByRole('button', { name: 'Done', exact: true }).click();
  });
}

/** Each name that it yields is a screen worth keeping. */
async function* tour(page: PlaygroundPage): AsyncGenerator<string> {
  reseed('battle');
  yield 'welcome';
  for (const [member, team] of Object.entries(TEAMS)) {
    await page.switchTo(member);
    await page.run(`/pick-team ${team.map((name, slot) => `pokemon${slot + 1}:${name}`).join(' ')}`);
  }
  yield 'team';
  await page.run('/challenge opponent:@Misty');
  await page.switchTo('Misty');
  yield 'challenge';
  await page.click('Accept');
  for (let turn = 0; turn < TURNS_BEFORE_THE_PICTURE; turn++) await bothPress(page, 'Attack');
  await page.run('/battle resume');
  yield 'turn';
  await bothPress(page, 'Auto');
  yield 'result';
  for (const button of ['Log', 'Replay', 'Review']) {
    await page.click(button);
    yield button.toLowerCase();
  }

  reseed('tower 9');
  await page.run('/tower climb');
  yield 'climb';
  for (let battle = 0; battle < 2; battle++) await page.click('Next battle');
  await page.run('/tower progress');
  yield 'tower';

  reseed('risk 9');
  await page.run('/risk play:turns');
  await page.click('Roll');
  yield 'risk';
  await page.run('/risk draft:true');
  yield 'draft';
  await page.click('Army 1');
  yield 'risk-instant';

  reseed('expedition');
  await page.run('/expedition');
  yield 'starters';
  await pickStarters(page);
  await page.click('Fight');
  await page.click('Continue');
  yield 'rewards';
  await page.answered(() => page.lastMessage.getByRole('button').first().click());
  yield 'expedition';

  reseed('tournament');
  await page.switchTo('Ash');
  await page.run('/tournament create name:Indigo Cup format:knockout computers:6');
  await bothPress(page, 'Join');
  await page.run('/tournament start');
  await page.run('/tournament status');
  yield 'tournament';

  for (const line of [
    '/badges',
    '/learn',
    '/daily',
    '/trainer',
    '/dex name:Dratini',
    '/pick-team ranked:true',
    '/battle history',
    '/ladder',
    '/settings show',
    '/privacy delete',
    '/help',
    '/practice teams:dealt',
  ]) {
    await page.run(line);
    yield line.slice(1).split(' ')[0]!.replace('battle', 'history');
  }
}

const [everyScreenIn] = process.argv.slice(2);
const target = everyScreenIn ?? join(PACKAGE_ROOT, 'docs', 'images');
await mkdir(target, { recursive: true });
const browser = await launchBrowser();
for (const { width } of everyScreenIn ? [DESKTOP, PHONE] : [PHONE]) {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-screenshots-'));
  const playground = await startPlayground(loadSettings({ PLAYGROUND_PORT: '0' }, folder), folder, {
    newSeed,
    pictureTimeLimitMs: 1000,
  });
  // Tall enough for the longest message to be taken whole.
  const page = await openPlayground(browser, playground.url, { width, height: 1400 });
  for await (const name of tour(page)) {
    if (!everyScreenIn && !IN_THE_README.includes(name)) continue;
    const path = join(target, everyScreenIn ? `${width}-${name}.png` : `${name}.png`);
    await page.screenshot(path, name === 'welcome' ? undefined : page.lastMessage);
  }
  await page.page.close();
  await playground.stop();
  await rm(folder, { recursive: true });
}
await browser.close();
console.log(`Saved the screenshots in ${target}`);
