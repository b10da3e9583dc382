import { setTimeout as sleep } from 'node:timers/promises';
import { between, type Random } from '../../src/engine/random.js';
import { days } from '../../src/model/days.js';
import { shardOf } from '../../src/playground/stand-in/ids.js';
import type { BotProcess } from '../bot-process.js';
import { fatesOf, timedIn } from './audit-outage.js';
import { type Crowd, PATIENCE_MS, SHARDS } from './crowd.js';
import { says } from './ledger.js';
import type { Timed } from './mode.js';
import type { State } from './state.js';

/** The bot does not take a silence much shorter than this for an outage. */
const SHORTEST_MS = 15_000;
const LONGEST_EXTRA_MS = 240_000;
const TIME_TO_FAIL_MS = 700;
const LOOK_EVERY_MS = 60;
/** The bot's time that passes between two looks, as a share of the shortest deadline that is being watched. */
const SHARE_A_LOOK = 0.25;
const A_LOOK_MS = { least: 5000, most: 30_000 };

export interface Scene {
  crowd: Crowd;
  bot: BotProcess;
  random: Random;
  read: () => Promise<State>;
}

/** An outage whose time has passed, and that has yet to be ended. */
interface Begun {
  /** By the bot's clock. A deadline before this was not the outage's. */
  start: number;
  /** The only one that is cut off. */
  shard?: number;
  end?: () => void;
}

interface Outage {
  name: string;
  begin(scene: Scene, ms: number): Promise<Begun>;
}

const step = (name: string, direction: 1 | -1): Outage => ({
  name,
  begin: async ({ crowd, bot }, ms) => ({ start: await crowd.clock.shift(bot, { wall: direction * ms, steady: 0 }) }),
});

const SILENCE: Outage = {
  name: 'silent network',
  begin: (scene, ms) => cutOff(scene, ms, scene.crowd.standIn.faults.silenceNetwork()),
};

/** The gateway goes on, and acknowledges heartbeats. */
const API_DOWN: Outage = {
  name: 'API down',
  begin: (scene, ms) => cutOff(scene, ms, scene.crowd.standIn.faults.failRequests({ status: 503, times: Infinity })),
};

const SHARD_AWAY: Outage = {
  name: 'shard away',
  async begin(scene, ms) {
    const { faults } = scene.crowd.standIn;
    const shard = scene.random.below(SHARDS);
    const end = scene.random.below(2) ? faults.takeShardAway(shard) : faults.silenceNetwork({ shard });
    return { shard, ...(await cutOff(scene, ms, end)) };
  },
};

const FREEZE: Outage = {
  name: 'frozen host',
  async begin({ crowd, bot, random }, ms) {
    bot.child.kill('SIGSTOP');
    const woken = crowd.clock.shift(bot, { wall: ms, steady: ms });
    await sleep(between(random, 20, 200));
    bot.child.kill('SIGCONT');
    return { start: await woken };
  },
};

const [STEP_BACK, STEP_FORWARD] = [step('clock stepped back', -1), step('clock stepped forward', 1)];

/** Those in one row are equally long, so a clock that was set back is put right. */
const OUTAGES = [[API_DOWN, SILENCE], [STEP_BACK, STEP_FORWARD], [SHARD_AWAY], [FREEZE], [STEP_FORWARD]];

async function cutOff({ crowd: { clock }, bot }: Scene, ms: number, end: () => void): Promise<Begun> {
  // What was already on its way must arrive first.
  await clock.shift(bot, { wall: 0, steady: 0 });
  const start = await clock.shift(bot, { wall: 0, steady: 0 });
  await clock.pass(bot, SHORTEST_MS);
  // Skipped time leaves a request no chance to fail, which it would have had by now.
  await sleep(TIME_TO_FAIL_MS);
  await clock.pass(bot, ms - SHORTEST_MS);
  return { start, end };
}

/** Brings the next kind of outage, for longer than any running deadline but a duel's, and returns what it did wrong. */
export async function sufferOutage(scene: Scene, count: number): Promise<string[]> {
  const faults: string[] = [];
  let ms: number | undefined;
  for (const outage of OUTAGES[count % OUTAGES.length]!) {
    const all = timedIn(await scene.read());
    const running = all.filter(({ lengthMs }) => lengthMs < days(1));
    const outlasting = all.filter((timed) => !running.includes(timed));
    ms ??=
      Math.max(0, ...running.map(({ lengthMs }) => lengthMs)) + between(scene.random, SHORTEST_MS, LONGEST_EXTRA_MS);
    const found = await suffer(scene, outage.name, running, await outage.begin(scene, ms));
    found.push(...(await spare(scene, outlasting)));
    faults.push(...found.map((fault) => `${fault} (${outage.name} for ${ms} ms)`));
    scene.crowd.count(`outages: ${outage.name}`);
  }
  return faults;
}

/** The host is away for days, which outlasts the duels too. */
export async function sufferWeek(scene: Scene, count: number, ms: number): Promise<string[]> {
  const outage = count % 2 === 0 ? FREEZE : STEP_FORWARD;
  const name = `${outage.name}, for a week`;
  const running = timedIn(await scene.read());
  const found = await suffer(scene, name, running, await outage.begin(scene, ms));
  scene.crowd.count(`outages: ${name}`);
  return found.map((fault) => `${fault} (${name})`);
}

/** Whatever is not yet due must still be waiting. */
async function spare({ crowd, read }: Scene, outlasting: Timed[]): Promise<string[]> {
  const state = await read();
  const notDue = outlasting.filter(({ at }) => at > state.readAt);
  const current = new Map(timedIn(state).map(({ id, progress }) => [id, progress]));
  const decided = notDue.filter(({ id, progress }) => current.get(id) !== progress);
  crowd.count('duels that outlasted an outage', notDue.length - decided.length);
  return decided.map(({ kind, id }) => `Decided by an outage: the ${kind} ${id}`);
}

async function suffer(scene: Scene, name: string, running: Timed[], { start, shard, end }: Begun): Promise<string[]> {
  const { crowd } = scene;
  const isCutOff = (timed: Timed): boolean =>
    shard === undefined || (timed.shard ?? shardOf(timed.serverId, SHARDS)) === shard;
  const passed = running.filter((timed) => timed.at > start && isCutOff(timed));

  const elsewhere = running.filter((timed) => !isCutOff(timed));
  const faults = await watch(scene, elsewhere, 'Held up by another shard', (left, state) => {
    const current = timedIn(state);
    return left.filter((was) => current.some(({ id, progress }) => id === was.id && progress === was.progress));
  });
  crowd.count('deadlines kept while another shard was away', elsewhere.length);

  // A silent network keeps these until it ends, and a failing API must be back before it can take their answers.
  const looks = lookAt(crowd, passed);
  const endedAt = crowd.clock.now();
  end?.();
  faults.push(...(await looks));

  const stuck = await watch(scene, passed, 'Not given its time again', (left, state) =>
    fatesOf(left, endedAt, state).flatMap(([timed, fate]) => {
      if (fate === 'decided') faults.push(`Decided by an outage: the ${timed.kind} ${timed.id}`);
      if (fate === 'ran out') crowd.count('deadlines too short to check after an outage');
      if (fate === 'given again') for (const by of [timed.kind, name]) crowd.count(`deadlines given again: ${by}`);
      return fate === 'waiting' && !timed.awaitsLook ? timed : [];
    }),
  );
  return [...faults, ...stuck];
}

/** One player of each game asks for it, which enforces its deadline. The others are left to the bot's timers. */
async function lookAt(crowd: Crowd, passed: Timed[]): Promise<string[]> {
  const looks = crowd.playing.map(async ({ id, name, seats }) => {
    const own = passed.find(({ userIds }) => userIds[0] === id);
    if (!own) return [];
    const member = seats.find(({ channel }) => channel.guild!.id === own.serverId) ?? seats[0]!;
    const answer = await crowd.tally(member.command('battle resume'));
    const isLockedOut = answer.type === 'none' || says(answer.text, 'refusal-too-fast');
    return isLockedOut ? `Locked out: ${name} got "${answer.text}" (${answer.type})` : [];
  });
  return (await Promise.all(looks)).flat();
}

/** Lets time pass until `sift` leaves none of them. Those that it still leaves in the end are faults. */
async function watch(
  { crowd, bot, read }: Scene,
  all: Timed[],
  fault: string,
  sift: (left: Timed[], state: State) => Timed[],
): Promise<string[]> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  let left = all;
  while (left.length > 0 && (left = sift(left, await read())).length > 0 && Date.now() < giveUpAt) {
    const shortest = Math.min(...left.map(({ lengthMs, againMs = lengthMs }) => againMs));
    await crowd.clock.pass(bot, Math.min(A_LOOK_MS.most, Math.max(A_LOOK_MS.least, shortest * SHARE_A_LOOK)));
    await sleep(LOOK_EVERY_MS);
  }
  return left.map(({ kind, id }) => `${fault}: the ${kind} ${id}`);
}
