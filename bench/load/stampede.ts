import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../../scripts/bot-process.js';
import { JOIN, offers, PLAY } from '../../scripts/buttons.js';
import { type Member, type StandIn, startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { percentile } from './crowd.js';

const SERVERS = 500;
const AT_ONCE = 25;
const QUIET_MS = 3000;
const GIVE_UP_AFTER_MS = 300_000;

/** Many servers start a round together. Each needs a ping, and its announcement redrawn. */
export async function benchStampede(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const standIn = await startStandIn({ deadlineMs: GIVE_UP_AFTER_MS });
  const organisers = Array.from({ length: SERVERS }, () =>
    standIn.addGuild().addMember({ name: 'Organiser', manageServer: true }),
  );
  const env = { DATABASE_URL: `sqlite://${join(folder, 'bench.sqlite')}`, PICTURES: 'off' };
  const bot = await startBot({ standIn, folder, env });
  try {
    await measure(standIn, organisers);
  } finally {
    await bot.stop();
    await standIn.close();
    await rm(folder, { recursive: true });
  }
}

async function measure(standIn: StandIn, organisers: Member[]): Promise<void> {
  let requests = 0;
  standIn.onRequest(({ route }) => {
    if (!/^\/(interactions|webhooks)\//.test(route)) requests++;
  });
  async function untilQuiet(): Promise<void> {
    for (let seen = -1; seen !== requests; await sleep(QUIET_MS)) seen = requests;
  }

  await inBatches(organisers, (organiser) =>
    organiser.command('tournament create', { name: 'Cup', format: 'knockout', teams: 'ranked', computers: 1 }),
  );
  await untilQuiet();
  await inBatches(organisers, (organiser) =>
    organiser.click(organiser.messages().findLast((message) => offers(message, JOIN))!, JOIN),
  );
  await untilQuiet();

  const [pings, redraws]: [number[], number[]] = [[], []];
  const start = performance.now();
  standIn.onMessage(({ message }) => {
    if (offers(message, PLAY)) (message.embeds.length > 0 ? redraws : pings).push((performance.now() - start) / 1000);
  });
  requests = 0;
  await Promise.all(organisers.map((organiser) => organiser.command('tournament start')));
  await Promise.race([untilQuiet(), sleep(GIVE_UP_AFTER_MS, undefined, { ref: false })]);

  const seconds = (times: number[], share: number): string => `${percentile(times, share).toFixed(1)} s`;
  console.log(`${SERVERS} servers: ${pings.length} pings and ${redraws.length} redraws took ${requests} requests`);
  console.log(`${(requests / (pings.length + redraws.length)).toFixed(2)} requests a post`);
  console.log(`Pings: median ${seconds(pings, 0.5)}, last ${Math.max(...pings).toFixed(1)} s`);
  console.log(`Redraws: median ${seconds(redraws, 0.5)}, last ${Math.max(...redraws).toFixed(1)} s`);
}

async function inBatches(members: Member[], act: (member: Member) => Promise<unknown>): Promise<void> {
  for (let first = 0; first < members.length; first += AT_ONCE)
    await Promise.all(members.slice(first, first + AT_ONCE).map(act));
}
