// Plays in the playground and saves the README's pictures. Given a folder, it saves every screen there at both widths.
import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPlayground } from '../src/cli/playground.js';
import { loadSettings } from '../src/cli/settings.js';
import { PACKAGE_ROOT } from '../src/pack/package-root.js';
import { DESKTOP, launchBrowser, openPlayground, PHONE, type PlaygroundPage } from './browser.js';

const IN_THE_README = ['playground', 'battle', 'review', 'tower', 'risk'];

/** Each name that it yields is a screen worth keeping. */
async function* tour(page: PlaygroundPage): AsyncGenerator<string> {
  yield 'welcome';
  await page.run(
    '/pick-team pokemon1:Snorlax pokemon2:Gastly pokemon3:Squirtle pokemon4:Bulbasaur pokemon5:Pikachu pokemon6:Charmander',
  );
  yield 'team';
  await page.run('/challenge opponent:@Misty');
  await page.switchTo('Misty');
  yield 'challenge';
  await page.click('Accept');
  for (let turn = 0; turn < 3; turn++) {
    for (const member of ['Misty', 'Ash']) {
      await page.switchTo(member);
      await page.click('Attack');
    }
  }
  await page.run('/battle resume');
  yield 'battle';
  yield 'playground';
  for (const member of ['Misty', 'Ash']) {
    await page.switchTo(member);
    await page.click('Auto');
  }
  yield 'result';
  const mistyWon = (await page.lastMessage.innerText()).includes('Misty wins');
  await page.switchTo(mistyWon ? 'Ash' : 'Misty');
  for (const button of ['Log', 'Replay', 'Review']) {
    await page.click(button);
    yield button.toLowerCase();
  }
  await page.switchTo('Ash');
  const commands = {
    climb: '/tower climb',
    tower: '/tower progress',
    'risk-instant': '/risk',
    draft: '/risk draft:true play:turns',
  };
  for (const [name, line] of Object.entries(commands)) {
    await page.run(line);
    yield name;
  }
  await page.click('Army 1');
  await page.click('Roll');
  yield 'risk';
  for (const line of [
    '/daily',
    '/trainer',
    '/dex name:Dratini',
    '/pick-team ranked:true',
    '/battle history',
    '/ladder',
    '/settings show',
    '/privacy delete',
    '/help',
    '/practice',
  ]) {
    await page.run(line);
    yield line.slice(1).split(' ')[0]!.replace('battle', 'history');
  }
}

const [everyScreenIn] = process.argv.slice(2);
const target = everyScreenIn ?? join(PACKAGE_ROOT, 'docs', 'images');
await mkdir(target, { recursive: true });
const browser = await launchBrowser();
for (const { width } of everyScreenIn ? [DESKTOP, PHONE] : [DESKTOP]) {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-screenshots-'));
  let seeds = 0;
  const newSeed = (): string => createHash('sha256').update(`screenshots ${seeds++}`).digest('hex');
  const playground = await startPlayground(loadSettings({ PLAYGROUND_PORT: '0' }, folder), folder, {
    newSeed,
    pictureTimeLimitMs: 1000,
  });
  // Tall enough for the longest message to be taken whole.
  const page = await openPlayground(browser, playground.url, { width, height: 1400 });
  for await (const name of tour(page)) {
    if (!everyScreenIn && !IN_THE_README.includes(name)) continue;
    const path = join(target, everyScreenIn ? `${width}-${name}.png` : `${name}.png`);
    if (name === 'welcome' || name === 'playground') {
      await page.page.setViewportSize({ width, height: 900 });
      await page.lastMessage.or(page.input).first().scrollIntoViewIfNeeded();
      await page.screenshot(path);
      await page.page.setViewportSize({ width, height: 1400 });
    } else await page.screenshot(path, page.lastMessage);
  }
  await page.page.close();
  await playground.stop();
  await rm(folder, { recursive: true });
}
await browser.close();
console.log(`Saved the screenshots in ${target}`);
