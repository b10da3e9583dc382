import { expect, test, vi } from 'vitest';
import { hasEnded, LOG, ROLL } from '../../scripts/buttons.js';
import { gameBehind } from '../support/facts.js';
import { t } from '../support/phrases.js';
import { smallPack } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { PATIENCE } from './helpers.js';

/** While `held` is a list, jobs wait in it and do not reach the real search thread. */
const thread = vi.hoisted(() => ({ held: undefined as (() => void)[] | undefined }));
vi.mock('node:worker_threads', async (original) => {
  const real = await original<typeof import('node:worker_threads')>();
  class Worker extends real.Worker {
    postMessage(call) {
      if (thread.held) thread.held.push(() => super.postMessage(call));
      else super.postMessage(call);
    }
  }
  return { ...real, Worker };
});

/** A smaller match's odds are worked out without the thread. */
const LARGE = { budget: 100 };

function letThrough() {
  for (const post of thread.held.splice(0)) post();
  thread.held = undefined;
}

test('a user with too many searches waiting is refused politely, and nobody else is', async () => {
  const { red, blue } = await startWorld({ standIn: { deadlineMs: PATIENCE.timeout } });
  thread.held = [];
  // An eighth of the 227 places that are then free is under 29.
  const waiting = Array.from({ length: 29 }, () => red.command('risk', LARGE));
  await vi.waitUntil(() => thread.held.length === 29, PATIENCE);
  expect(await red.command('risk', LARGE)).toBeRefused('searches-full');
  waiting.push(blue.command('risk', LARGE));
  await vi.waitUntil(() => thread.held.length === 30, PATIENCE);
  letThrough();
  expect((await Promise.all(waiting)).filter(({ message }) => hasEnded(message))).toHaveLength(30);
});

test('a match at the default budget is played, at once or by rounds, while the thread answers nothing', async () => {
  const { red } = await startWorld();
  thread.held = [];
  expect(hasEnded((await red.command('risk')).message)).toBe(true);
  const { message } = await red.command('risk', { play: 'turns' });
  expect(await red.click(message, ROLL)).toShow(t('risk-round', { round: 1 }));
  expect(thread.held).toEqual([]);
  letThrough();
});

test('dear requests reach the rate limit sooner than cheap ones', async () => {
  const riskUnits = [{ name: 'Slug', cost: 1, health: 6, hitsOn: 6, dice: 1 }];
  const { red, blue } = await startWorld({ tickMs: 0, settings: smallPack({ rules: { riskUnits } }) });
  async function playedBeforeRefusal(member, budget) {
    for (let played = 0; ; played++) {
      const answer = await member.command('risk', { budget });
      if (!hasEnded(answer.message)) return (expect(answer).toBeRefused('too-fast'), played);
    }
  }
  const [cheap, dear] = [await playedBeforeRefusal(red, 1), await playedBeforeRefusal(blue, 300)];
  expect(cheap).toBeGreaterThan(24);
  expect(dear).toBeLessThan(cheap - 5);
});

test('a shutdown apologises for every search that does not finish in time', async () => {
  const world = await startWorld({ standIn: { deadlineMs: PATIENCE.timeout } });
  thread.held = [];
  const answers = [world.red, world.blue, world.green].map((member) => member.command('risk', LARGE));
  await vi.waitUntil(() => thread.held.length === 3, PATIENCE);
  const stopped = world.stop();
  thread.held.shift()();
  await stopped;
  letThrough();
  const [finished, ...abandoned] = await Promise.all(answers);
  expect(hasEnded(finished.message)).toBe(true);
  for (const answer of abandoned) {
    expect(answer.type).toBe('deferReply');
    expect(answer.followUps.map(({ content }) => content)).toEqual([t('refusal-restarting')]);
  }
});

test('an instant match works out only the odds that it shows, and its log the rest', async () => {
  const world = await startWorld();
  const { message } = await world.red.command('risk', { budget: 100 });
  const { odds, rounds } = await gameBehind(world, message);
  expect(odds).toHaveLength(rounds + 1);
  expect(odds.filter((chance) => chance !== null).length).toBeLessThanOrEqual(3);
  expect(odds).toContain(null);

  const log = await world.blue.click(message, LOG);
  const completed = (await gameBehind(world, message)).odds;
  expect(completed).toEqual(odds.map((chance) => chance ?? expect.any(Number)));
  expect(log.message.embeds[0].title).toMatch(/\d+%/);
});
