import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type BotProcess, startBot } from '../../scripts/bot-process.js';
import { seededRandom } from '../../src/engine/random.js';
import { bothSides } from '../../src/engine/sides.js';
import { type Guild, startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { Crowd } from './crowd.js';
import { basicMix, type Mix } from './mix.js';
import { populate, userId } from './population.js';

export const BARE_BOT = fileURLToPath(new URL('bare-bot.js', import.meta.url));

const PLAYERS = 1000;
const SMALL_SERVERS = { count: 50, channels: 1, roles: 0 };
const MS_A_CLOCK_TICK = 10;
/** Discord takes one login in this time. */
const BETWEEN_LOGINS_MS = 5000;

export interface RigOptions {
  /** Another program, in place of today's bot. It starts with an empty database. */
  entry?: string;
  mix?: Mix;
  pictures?: boolean;
  backups?: boolean;
  players?: number;
  storedTrainers?: number;
  servers?: typeof SMALL_SERVERS;
  /** In place of SQLite. Each process has one shard. */
  postgres?: { url: string; processes: number };
}

/** CPU time so far on all threads, and resident memory now and at its peak. */
export interface Usage {
  cpuMs: number;
  megabytes: number;
  peakMegabytes: number;
}

/** A bot in a process of its own, with a stand-in and a crowd of players in this one. */
export interface Rig {
  crowd: Crowd;
  /** From starting the bot until it could be played. */
  startMs: number;
  /** Summed over the bot's processes. Linux only. */
  usage(): Promise<Usage>;
  close(): Promise<void>;
}

export async function startRig({
  entry,
  mix = basicMix,
  pictures = false,
  backups = true,
  players = PLAYERS,
  storedTrainers = entry ? 0 : players,
  servers: { count, ...size } = SMALL_SERVERS,
  postgres,
}: RigOptions = {}): Promise<Rig> {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const databaseUrl = postgres?.url ?? `sqlite://${join(folder, 'bench.sqlite')}`;
  if (storedTrainers > 0) await populate(databaseUrl, storedTrainers);

  const processes = postgres?.processes ?? 1;
  const standIn = await startStandIn({ shardCount: processes });
  const servers = Array.from({ length: count }, (_, index) => standIn.addGuild({ shard: index % processes, ...size }));
  const crowd = crowdOn(servers, mix, players);

  const env = {
    DATABASE_URL: databaseUrl,
    PICTURES: pictures ? 'on' : 'off',
    ...(!backups && { BACKUP_DIR: 'off' }),
    // Players sit idle while the other bots of a comparison run, and must not time out meanwhile.
    TURN_SECONDS: '840',
    CHALLENGE_SECONDS: '840',
  };
  const children: BotProcess[] = [];
  const start = performance.now();
  for (let shard = 0; shard < processes; shard++) {
    if (shard > 0) await sleep(BETWEEN_LOGINS_MS);
    const shards = processes > 1 && { DISCORD_SHARD_COUNT: String(processes), DISCORD_SHARD_IDS: String(shard) };
    children.push(await startBot({ standIn, folder, entry, env: { ...env, ...shards } }));
  }

  return {
    crowd,
    startMs: performance.now() - start,
    async usage() {
      const each = await Promise.all(children.map(usageOf));
      const sum = (field: keyof Usage): number => each.reduce((total, usage) => total + usage[field], 0);
      return { cpuMs: sum('cpuMs'), megabytes: sum('megabytes'), peakMegabytes: sum('peakMegabytes') };
    },
    async close() {
      await Promise.all(children.map((child) => child.stop()));
      await standIn.close();
      await rm(folder, { recursive: true });
    },
  };
}

/** Pairs of players, spread evenly over the servers. */
export function crowdOn(servers: Guild[], mix: Mix, players = PLAYERS): Crowd {
  return new Crowd(
    Array.from({ length: players / 2 }, (_, pair) => {
      const server = servers[pair % servers.length]!;
      const members = bothSides((side) =>
        server.addMember({ name: `Player ${pair * 2 + side}`, id: userId(pair * 2 + side) }),
      );
      return mix(members, seededRandom('load', pair));
    }),
  );
}

async function usageOf({ pid }: BotProcess): Promise<Usage> {
  const stat = (await readFile(`/proc/${pid}/stat`, 'utf8')).split(') ')[1]!.split(' ');
  const status = await readFile(`/proc/${pid}/status`, 'utf8');
  const megabytes = (name: string): number => (Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)![1]) * 1024) / 1e6;
  return {
    cpuMs: (Number(stat[11]) + Number(stat[12])) * MS_A_CLOCK_TICK,
    megabytes: megabytes('VmRSS'),
    peakMegabytes: megabytes('VmHWM'),
  };
}
