import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import { failureLine } from '../src/cli/failure.js';
import { runChaos } from './chaos/run.js';
import { startPostgres } from './postgres.js';

const USAGE =
  'Usage: npm run chaos -- [--seed TEXT] [--kills 200] [--players 24] [--postgres throwaway|URL_OF_AN_EMPTY_DATABASE]';

function wholeNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${name} must be a whole number from ${least} to ${most}.`);
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: randomBytes(4).toString('hex') },
      kills: { type: 'string', default: '200' },
      players: { type: 'string', default: '24' },
      postgres: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  const { seed, postgres } = values;
  if (values.help) return console.log(USAGE);
  if (postgres !== undefined && !/^(throwaway$|postgres)/.test(postgres))
    throw new Error('--postgres must be throwaway or postgres://…');
  const kills = wholeNumber('kills', values.kills, 1, 2000);
  const players = wholeNumber('players', values.players, 2, 200);

  console.log(`Seed ${seed}: ${players} players and ${kills} kills, on ${postgres ? 'PostgreSQL' : 'SQLite'}.`);
  const onKill = (done: number): void => {
    if (done % 10 === 0) console.log(`Audited ${done} kills in ${Math.round(process.uptime())} s.`);
  };
  const server = postgres === 'throwaway' ? await startPostgres() : undefined;
  const run = runChaos({ seed, kills, players, postgresUrl: server?.url ?? postgres, onKill });
  const { counts, faults, evidence } = await run.finally(() => server?.stop());
  for (const what of Object.keys(counts).sort()) console.log(`${String(counts[what]).padStart(8)}  ${what}`);
  const unreached = Object.keys(counts).filter((what) => counts[what] === 0);
  if (unreached.length > 0) console.log(`Never reached: ${unreached.sort().join('; ')}.`);
  for (const fault of faults) console.log(fault);
  if (evidence) console.log(`The database before and after that round is in ${evidence}`);
  console.log(`Seed ${seed}: ${faults.length === 0 ? 'no faults' : `FAILED, with ${faults.length} faults`}.`);
  if (faults.length > 0) process.exitCode = 1;
}

await main().catch((error: unknown) => {
  console.error(failureLine(error));
  process.exitCode = 1;
});
