import { startPostgres } from '../../scripts/postgres.js';
import { pings } from './mix.js';
import { fullMix } from './full-mix.js';
import { race } from './race.js';
import { BARE_BOT, startRig } from './rig.js';

export async function benchThroughput(): Promise<void> {
  const entrants = [
    { name: 'Bare discord.js', rig: await startRig({ entry: BARE_BOT, mix: pings }) },
    { name: 'Basic mix', rig: await startRig() },
    { name: 'Full mix', rig: await startRig({ mix: fullMix }) },
  ];
  await race(entrants, { warmUp: 20_000, rounds: 9, secondsARound: 3 });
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
