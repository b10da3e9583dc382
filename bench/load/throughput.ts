import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startPostgres } from '../../scripts/postgres.js';
import { buildFirstRelease } from '../release.js';
import { percentile } from './crowd.js';
import { pings } from './mix.js';
import { fullMix } from './new-modes.js';
import { race } from './race.js';
import { startRig, type Usage } from './rig.js';

const BARE_BOT = fileURLToPath(new URL('bare-bot.js', import.meta.url));
const STARTS = 5;

export async function benchThroughput(): Promise<void> {
  const entrants = [
    { name: 'Bare discord.js', rig: await startRig({ entry: BARE_BOT, mix: pings }) },
    { name: "The first release's mix", rig: await startRig() },
    { name: 'With the new modes', rig: await startRig({ mix: fullMix }) },
  ];
  await race(entrants, { warmUp: 20_000, rounds: 5, secondsARound: 3 });
  console.log("Target: 35% on the first release's mix");
}

/** The CPU that is reported is the bot's alone, though PostgreSQL shares the machine. */
export async function benchPostgres(): Promise<void> {
  const postgres = await startPostgres();
  const rigOf = async (processes: number) =>
    startRig({ postgres: { url: await postgres.createDatabase(), processes } });
  try {
    const entrants = [
      { name: 'One process', rig: await rigOf(1) },
      { name: 'Two processes', rig: await rigOf(2) },
    ];
    await race(entrants, { warmUp: 8000, rounds: 3, secondsARound: 3 });
  } finally {
    await postgres.stop();
  }
}

/** Today's bot beside version 1.0, each from an empty database. */
export async function benchRelease(): Promise<void> {
  const versions = [
    { name: 'Version 1.0', entry: join(buildFirstRelease(), 'src/cli/main.js') },
    { name: 'Today', entry: undefined },
  ].map((version) => ({ ...version, starts: [] as (Usage & { startMs: number })[] }));
  for (let start = 0; start < STARTS; start++) {
    for (const { entry, starts } of versions) {
      const rig = await startRig({ entry, pictures: true, storedTrainers: 0 });
      starts.push({ ...(await rig.usage()), startMs: rig.startMs });
      await rig.close();
    }
  }
  const entrants = [];
  for (const { name, entry, starts } of versions) {
    const [time, cpu, size] = (['startMs', 'cpuMs', 'megabytes'] as const).map((field) =>
      percentile(
        starts.map((start) => start[field]),
        0.5,
      ).toFixed(0),
    );
    console.log(`${name}, pictures on: live after ${time} ms and ${cpu} ms of CPU, in ${size} MB`);
    entrants.push({ name: `${name}, pictures off`, rig: await startRig({ entry, storedTrainers: 0 }) });
  }
  await race(entrants, { warmUp: 15_000, rounds: 3, secondsARound: 3 });
}
