import { setTimeout as sleep } from 'node:timers/promises';
import { between, seededRandom, shuffled } from '../../src/engine/random.js';
import type { BotProcess } from '../bot-process.js';
import type { Crowd } from './crowd.js';
import { inflict, MISCHIEF, type Mischief, type Target } from './mischief.js';
import type { Player } from './player.js';

/** Few enough that no game is both started and pushed off its game index between two audits. */
const MOST_ACTIONS = 9;
const LEAST_ACTIONS = 5;
const FAULTS_A_ROUND = 3;
const PATIENCE_MS = 3000;
const LONGEST_PAUSE_MS = 60;

/** Something that was made ready in the calm, to happen amid the faults. */
export interface Climax {
  run: () => Promise<unknown>;
  /** It comes late, and the bot is killed the moment that it resolves. */
  endsInKill?: boolean;
}

/** Every kind comes once before any comes again, in a new order each time, so that all kinds meet. */
function nthMischief(seed: string, count: number): Mischief {
  const order = shuffled(seededRandom(seed, `mischief ${Math.floor(count / MISCHIEF.length)}`), MISCHIEF);
  return order[count % MISCHIEF.length]!;
}

/** Everyone plays at once while things go wrong, until the bot is killed with actions in flight. */
export async function storm(
  crowd: Crowd,
  bot: BotProcess,
  round: number,
  surroundings: Pick<Target, 'random' | 'database'>,
  climax?: Climax,
): Promise<void> {
  const { random } = surroundings;
  const { standIn, channels, players, playing } = crowd;
  const over = new AbortController();
  const end = (): void => over.abort();
  const killAt = between(random, playing.length * LEAST_ACTIONS, playing.length * (MOST_ACTIONS - 1));
  // By then the last fault has begun.
  const late = Math.ceil((killAt * FAULTS_A_ROUND) / (FAULTS_A_ROUND + 1));
  const climaxAt = climax?.endsInKill ? late : between(random, 1, late);
  let climaxed: Promise<unknown> | undefined;
  const inflicted: Promise<void>[] = [];
  let actions = 0;

  async function doMischief(): Promise<void> {
    const mischief = nthMischief(crowd.seed, round * FAULTS_A_ROUND + inflicted.length);
    const messages = players.flatMap((player) => player.pressing());
    const target = { ...surroundings, standIn, channels, messages, botPid: bot.pid };
    if (await inflict(mischief, target, over.signal)) crowd.count(mischief.name);
  }

  async function play(player: Player): Promise<void> {
    for (let done = 0; done < MOST_ACTIONS; done++) {
      await sleep(player.random.below(LONGEST_PAUSE_MS));
      if (over.signal.aborted) return;
      const action = player.act();
      if (++actions === climaxAt) climaxed = climax?.run();
      if (actions === climaxAt && climax?.endsInKill) void climaxed!.then(end, end);
      if (actions === killAt && !climax?.endsInKill) setTimeout(end, random.below(LONGEST_PAUSE_MS));
      const faultsDue = Math.min(FAULTS_A_ROUND, Math.floor((actions * (FAULTS_A_ROUND + 1)) / killAt));
      if (inflicted.length < faultsDue) inflicted.push(doMischief());
      await Promise.race([action, sleep(PATIENCE_MS, undefined, { ref: false })]);
    }
  }

  for (const player of players) if (!playing.includes(player)) void player.erase();
  const aborted = new Promise((resolve) => over.signal.addEventListener('abort', resolve));
  try {
    await Promise.race([aborted, Promise.all(playing.map(play))]);
    if (climax?.endsInKill) await climaxed;
  } finally {
    const killed = bot.stop('SIGKILL');
    over.abort();
    await Promise.all([killed, ...inflicted]);
    standIn.faults.abandonInteractions();
  }
}
