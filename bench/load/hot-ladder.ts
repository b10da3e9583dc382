import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../../scripts/bot-process.js';
import { ACCEPT, AUTO, hasEnded } from '../../scripts/buttons.js';
import { translator } from '../../src/i18n/translator.js';
import { type Guild, type Member, startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { percentile } from './crowd.js';
import { startDistantPostgres } from './distant-database.js';

const ROUND_TRIP_MS = 5;
const BATTLES = 200;
const LOOK_EVERY_MS = 50;
const QUIET_LOOKS = 60;
/** They take turns, so that none meets the rate limit. */
const BYSTANDERS = 20;

/** Times `/trainer` on one server, first in peace and then while another's ranked battles all end at once. */
export async function benchHotLadder(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const [postgres, standIn] = [await startDistantPostgres(ROUND_TRIP_MS), await startStandIn()];
  const [hot, calm] = [standIn.addGuild(), standIn.addGuild()];
  const env = { DATABASE_URL: postgres.url, PICTURES: 'off', TURN_SECONDS: '840' };
  const bot = await startBot({ standIn, folder, env });
  try {
    await compare(hot, calm);
  } finally {
    await bot.stop();
    await standIn.close();
    await postgres.stop();
    await rm(folder, { recursive: true });
  }
}

async function compare(hot: Guild, calm: Guild): Promise<void> {
  const bystanders = Array.from({ length: BYSTANDERS }, (_, index) => calm.addMember({ name: `Bystander ${index}` }));
  const endings = [];
  while (endings.length < BATTLES) {
    endings.push(...(await Promise.all(Array.from({ length: 10 }, () => nearlyFinishedBattle(hot)))));
  }
  const quiet = await latenciesDuring(bystanders, sleep(QUIET_LOOKS * LOOK_EVERY_MS));

  const start = performance.now();
  const ending = Promise.all(endings.map((end) => end()));
  const busy = await latenciesDuring(bystanders, ending);
  const endedAfter = performance.now() - start;
  const failed = (await ending).filter((ended) => !ended).length;
  const lastPage = translator('en')('page-of', { page: 1, pages: (2 * BATTLES) / 10 });
  const reader = hot.addMember({ name: 'Reader' });
  const isListed = (await reader.command('ladder')).text.includes(lastPage);

  const [before, during] = [percentile(quiet, 0.5), percentile(busy, 0.5)];
  console.log(`${BATTLES} battles ended in ${(endedAfter / 1000).toFixed(1)} s, and ${failed} failed`);
  console.log(`The next /ladder ${isListed ? 'had every page' : 'was still catching up'}`);
  console.log(
    `A bystander's median: ${before.toFixed(0)} ms in peace, ${during.toFixed(0)} ms meanwhile, over ${busy.length} looks: ` +
      `${(during / before).toFixed(1)} times`,
  );
}

/** Returns the click that ends it, which says whether it did. */
async function nearlyFinishedBattle(server: Guild): Promise<() => Promise<boolean>> {
  const [first, second] = [server.addMember({ name: 'First' }), server.addMember({ name: 'Second' })];
  const challenge = await first.command('challenge', { opponent: second, ranked: true });
  const battle = await second.click(challenge.message!, ACCEPT);
  const waiting = await first.click(battle.message!, AUTO);
  return async () => hasEnded((await second.click(waiting.message!, AUTO)).message!);
}

/** Looks on a fixed timetable, so that slow answers are not under-counted. */
async function latenciesDuring(bystanders: Member[], event: Promise<unknown>): Promise<number[]> {
  async function look(bystander: Member): Promise<number> {
    const start = performance.now();
    const answer = await bystander.command('trainer');
    if (answer.private) throw new Error(`A bystander was turned away: ${answer.text}`);
    return performance.now() - start;
  }
  const looks: Promise<number>[] = [];
  const timer = setInterval(() => looks.push(look(bystanders[looks.length % bystanders.length]!)), LOOK_EVERY_MS);
  await event.finally(() => clearInterval(timer));
  return Promise.all(looks);
}
