import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../scripts/bot-process.js';
import { type Answer, startStandIn } from '../src/playground/stand-in/stand-in.js';
import { percentile } from './load/crowd.js';

const FLOODERS = 12;
/** Five a second, which is the rate limit for cheap requests. */
const FLOOD_EVERY_MS = 200;
/** Not a multiple of the flood's beat, so that the bystander meets every part of it. */
const BYSTANDER_EVERY_MS = 230;
/** They take turns, since one member at that pace would meet their own rate limit. */
const BYSTANDERS = 4;
/** Just large enough for its odds to go through the queue. */
const BYSTANDER_MATCH = { budget: 60 };
const SECONDS_A_SPELL = 6;
const ROUNDS = 2;

/** A bystander's `/risk`, alone and while twelve members flood the search queue. Quiet and busy spells take turns. */
export async function benchSearches(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const standIn = await startStandIn();
  const elsewhere = standIn.addGuild();
  const bystanders = Array.from({ length: BYSTANDERS }, (_, index) =>
    elsewhere.addMember({ name: `Bystander ${index}` }),
  );
  const server = standIn.addGuild();
  const flooders = Array.from({ length: FLOODERS }, (_, index) => server.addMember({ name: `Flooder ${index}` }));
  const bot = await startBot({ standIn, folder, env: { PICTURES: 'off' } });
  const flood = async (): Promise<Timed[]> =>
    (
      await Promise.all(flooders.map((one) => repeat(FLOOD_EVERY_MS, () => one.command('risk', { budget: 300 }))))
    ).flat();
  let turn = 0;
  const standBy = (): Promise<Timed[]> =>
    repeat(BYSTANDER_EVERY_MS, () => bystanders[turn++ % BYSTANDERS]!.command('risk', BYSTANDER_MATCH));

  await flood();
  const [quiet, busy, flooded]: [Timed[], Timed[], Timed[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    quiet.push(...(await standBy()));
    const [beside, flooding] = await Promise.all([standBy(), flood()]);
    // A refusal is quick, and is no answer for a bystander.
    busy.push(...beside.map((answer) => (answer.isPlayed ? answer : { ...answer, milliseconds: Infinity })));
    flooded.push(...flooding);
  }
  for (const [name, answers] of Object.entries({
    'Bystander, quiet': quiet,
    'Bystander, busy': busy,
    Flooders: flooded,
  })) {
    const played = `${answers.filter(({ isPlayed }) => isPlayed).length} of ${answers.length} played`;
    console.log(`${name}: ${played}, median ${at(answers, 0.5).toFixed(1)} ms, p95 ${at(answers, 0.95).toFixed(1)} ms`);
  }
  const ratio = (share: number): string => (at(busy, share) / at(quiet, share)).toFixed(1);
  console.log(`Busy against quiet: ${ratio(0.5)} times at the median, ${ratio(0.95)} at p95`);
  await bot.stop();
  await standIn.close();
  await rm(folder, { recursive: true });
}

interface Timed {
  /** To the answer itself, and not to a deferral. */
  milliseconds: number;
  isPlayed: boolean;
}

/** Sends on a fixed timetable for one spell, however slowly the bot answers. */
async function repeat(everyMs: number, send: () => Promise<Answer>): Promise<Timed[]> {
  const answers: Promise<Timed>[] = [];
  for (let elapsed = 0; elapsed < SECONDS_A_SPELL * 1000; elapsed += everyMs) {
    const sent = performance.now();
    answers.push(
      send().then(({ message }) => ({
        milliseconds: performance.now() - sent,
        isPlayed: Boolean(message?.embeds.length),
      })),
    );
    await sleep(everyMs);
  }
  return Promise.all(answers);
}

function at(answers: Timed[], share: number): number {
  return percentile(
    answers.map(({ milliseconds }) => milliseconds),
    share,
  );
}
