// Plays in the playground and saves the manual's pictures. Given a folder, it saves every screen there at both widths.
// The machine needs an emoji font, such as Debian's fonts-noto-color-emoji.
import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { runInSlices } from '../src/ai/scheduler.js';
import { dayOf, days } from '../src/model/days.js';
import { dailyPuzzle } from '../src/modes/daily/ai/puzzle.js';
import { loadPack } from '../src/pack/load.js';
import { PACKAGE_ROOT } from '../src/pack/package-root.js';
import { DESKTOP, PHONE, type PlaygroundPage, play } from './browser.js';

const IN_THE_MANUAL = [
  'duel',
  'duel-picker',
  'gyms',
  'home',
  'turn',
  'review',
  'album',
  'expedition',
  'tournament',
  'badges',
  'risk',
];

/** Chosen for a close battle, which Ash loses by attacking and could have won with Special. */
const TEAMS = {
  Misty: ['Dratini', 'Machop', 'Oddish', 'Articuno', 'Horsea', 'Jigglypuff'],
  Ash: ['Charmander', 'Snorlax', 'Gastly', 'Pikachu', 'Squirtle', 'Bulbasaur'],
};
const TURNS_BEFORE_THE_PICTURE = 7;
const DAYS_APART = 10;
/** Seeded so that each member takes a gym, and the last two challenges fail. */
const GYM_FIGHTS = [
  { day: 0, member: 'Misty', gym: 'Rotate', seed: 'gyms' },
  { day: 3, member: 'Brock', gym: 'Optimise', seed: 'gym 2' },
  { day: 6, member: 'Ash', gym: 'Set', seed: 'third gym' },
  { day: 7, member: 'Ash', gym: 'Optimise', seed: 'gym 1' },
  { day: 8, member: 'Brock', gym: 'Rotate', seed: 'gym 3' },
];
const STREAKS = { Misty: 2, Ash: 3 };
const MOST_BATTLES_FOR_A_CATCH = 20;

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

function offers(page: PlaygroundPage, label: string | RegExp): Promise<boolean> {
  return page.lastMessage.getByRole('button', { name: label, exact: true, disabled: false }).first().isVisible();
}

function pressNth(page: PlaygroundPage, place: number): Promise<void> {
  return page.answered(() => page.lastMessage.getByRole('button', { disabled: false }).nth(place).click());
}

async function sealAtRandom(page: PlaygroundPage): Promise<void> {
  await page.click('Random');
  await page.click('Seal');
}

async function challengeGym(page: PlaygroundPage, { member, gym, seed }: (typeof GYM_FIGHTS)[number]): Promise<void> {
  reseed(seed);
  await page.switchTo(member);
  await page.run('/gym');
  await page.click(gym);
  while (await offers(page, /^\+ /)) await pressNth(page, 0);
  await page.click('Fight');
}

async function solvePuzzle(page: PlaygroundPage, member: string, daysOn: number): Promise<void> {
  const puzzle = await runInSlices(dailyPuzzle(loadPack(), dayOf(Date.now() + days(daysOn))));
  await page.switchTo(member);
  await page.run('/daily');
  for (const choice of puzzle!.solution) await page.click(choice === 'S' ? 'Special' : 'Attack');
}

/** Fights and takes the first reward, until the run has no lives left. */
async function finishExpedition(page: PlaygroundPage): Promise<void> {
  while (!(await offers(page, 'Share'))) {
    if (await offers(page, 'Fight')) await page.click('Fight');
    else if (await offers(page, 'Continue')) await page.click('Continue');
    else await pressNth(page, 0);
  }
}

/** Climbs the tower until a win offers Catch, and takes all that the day allows. */
async function catchSome(page: PlaygroundPage): Promise<void> {
  await page.run('/tower climb');
  for (let battles = 1; !(await offers(page, 'Catch')); battles++) {
    if (battles === MOST_BATTLES_FOR_A_CATCH) throw new Error(`No Catch was offered:\n${await page.text()}`);
    await page.run('/tower climb');
  }
  await page.click('Catch');
  while ((await page.lastMessage.getByRole('button').first().innerText()) !== 'My album') await pressNth(page, 0);
}

/** A few days on a server whose members come at different times. Each name that a tour yields is a screen to keep. */
async function* daysApart(page: PlaygroundPage): AsyncGenerator<string> {
  reseed('duel');
  await page.run('/challenge opponent:@Misty play:sealed');
  await sealAtRandom(page);
  yield 'duel-challenge';
  await page.switchTo('Misty');
  await page.click('Pick');
  for (const place of [1, 4]) await pressNth(page, place);
  yield 'duel-picker';
  await sealAtRandom(page);
  await page.click('Rematch');
  await sealAtRandom(page);
  await page.switchTo('Ash');
  await page.click('Pick');
  await sealAtRandom(page);
  yield 'duel';

  await page.addMember('Brock');
  for (let day = 0; day < DAYS_APART; day++) {
    if (day > 0) await page.passTime('day');
    for (const fight of GYM_FIGHTS) if (fight.day === day) await challengeGym(page, fight);
    for (const [member, streak] of Object.entries(STREAKS)) {
      if (day >= DAYS_APART - streak) await solvePuzzle(page, member, day);
    }
    reseed(`day ${day}`);
    await page.switchTo('Ash');
    await catchSome(page);
  }
  await page.run('/album');
  yield 'album';
  await page.run('/gym');
  yield 'gyms';

  await page.run('/settings home hour:0');
  await page.click('Ping me');
  await page.run('/tournament create name:Weekend Cup format:swiss round-minutes:1440 starts-in:4320');
  for (const member of ['Misty', 'Brock']) {
    await page.switchTo(member);
    await page.run('/expedition');
    await pickStarters(page);
    await finishExpedition(page);
  }
  await page.run('/challenge play:sealed');
  await sealAtRandom(page);
  await page.passTime('day');
  yield 'home';
}

/** Two members who are both online. */
async function* oneSitting(page: PlaygroundPage): AsyncGenerator<string> {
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
  await pressNth(page, 0);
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

/** The newest message, but for the whole page at the start, and the daily post, which a duel's reminder may follow. */
function partFor(name: string, page: PlaygroundPage): Locator | undefined {
  if (name === 'welcome') return undefined;
  return name === 'home' ? page.messages.filter({ hasText: 'Ping me' }).last() : page.lastMessage;
}

const [everyScreenIn] = process.argv.slice(2);
const target = everyScreenIn ?? join(PACKAGE_ROOT, 'docs', 'images');
await mkdir(target, { recursive: true });
for (const { width } of everyScreenIn ? [DESKTOP, PHONE] : [PHONE]) {
  // Tall enough for the longest message to be taken whole.
  const options = { viewport: { width, height: 1400 }, newSeed };
  for (const tour of [oneSitting, daysApart]) {
    await play(async (page) => {
      for await (const name of tour(page)) {
        if (!everyScreenIn && !IN_THE_MANUAL.includes(name)) continue;
        const path = join(target, everyScreenIn ? `${width}-${name}.png` : `${name}.png`);
        // Otherwise the button under the pointer is lit.
        await page.page.mouse.move(0, 0);
        await page.screenshot(path, partFor(name, page));
      }
    }, options);
  }
}
console.log(`Saved the screenshots in ${target}`);
