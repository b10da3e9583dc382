import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startBot } from '../../scripts/bot-process.js';
import { seededRandom } from '../../src/engine/random.js';
import { bothSides } from '../../src/engine/sides.js';
import { startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { Crowd } from './crowd.js';
import { pings, realisticMix } from './mix.js';
import { populate, userId } from './population.js';

const PLAYERS = 1000;
const SMALL_SERVERS = { count: 50, channels: 1, roles: 0 };
const MS_A_CLOCK_TICK = 10;

export interface RigOptions {
  bot: 'bare' | 'tallgrass';
  pictures?: boolean;
  searches?: boolean;
  storedTrainers?: number;
  servers?: typeof SMALL_SERVERS;
}

/** A bot in a process of its own, with a stand-in and a crowd of players in this one. */
export interface Rig {
  crowd: Crowd;
  /** The bot's CPU time so far, on all threads, and its resident memory now and at its peak. Linux only. */
  usage(): Promise<{ cpuMs: number; megabytes: number; peakMegabytes: number }>;
  close(): Promise<void>;
}

export async function startRig({
  bot,
  pictures = false,
  searches = true,
  storedTrainers = PLAYERS,
  servers: { count, ...size } = SMALL_SERVERS,
}: RigOptions): Promise<Rig> {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const databaseUrl = `sqlite://${join(folder, 'bench.sqlite')}`;
  if (bot === 'tallgrass') await populate(databaseUrl, storedTrainers);

  const standIn = await startStandIn();
  const servers = Array.from({ length: count }, () => standIn.addGuild(size));
  const scripts = Array.from({ length: PLAYERS / 2 }, (_, pair) => {
    const server = servers[pair % count]!;
    const players = bothSides((side) =>
      server.addMember({ name: `Player ${pair * 2 + side}`, id: userId(pair * 2 + side) }),
    );
    return bot === 'bare' ? pings(players) : realisticMix(players, seededRandom('load', pair), searches);
  });
  const child = await startBot({
    standIn,
    folder,
    entry: bot === 'bare' ? fileURLToPath(new URL('bare-bot.js', import.meta.url)) : undefined,
    // Players sit idle while the other bot of a comparison runs, and must not time out meanwhile.
    env: {
      DATABASE_URL: databaseUrl,
      PICTURES: pictures ? 'on' : 'off',
      TURN_SECONDS: '840',
      CHALLENGE_SECONDS: '840',
    },
  });

  return {
    crowd: new Crowd(scripts),
    async usage() {
      const stat = (await readFile(`/proc/${child.pid}/stat`, 'utf8')).split(') ')[1]!.split(' ');
      const status = await readFile(`/proc/${child.pid}/status`, 'utf8');
      const megabytes = (name: string): number =>
        (Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)![1]) * 1024) / 1e6;
      return {
        cpuMs: (Number(stat[11]) + Number(stat[12])) * MS_A_CLOCK_TICK,
        megabytes: megabytes('VmRSS'),
        peakMegabytes: megabytes('VmHWM'),
      };
    },
    async close() {
      await child.stop();
      await standIn.close();
      await rm(folder, { recursive: true });
    },
  };
}
